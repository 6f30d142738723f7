import json

import pytest
from click.testing import CliRunner
from wikis import build_database

from eval.cli import disambig_eval


@pytest.fixture(scope="session")
def evaluate():
    """Runs `disambig-eval`. The result also has `.tables`: the JSON Lines, by table."""

    def run(db, *args, stdin=None):
        arguments = [*map(str, args), "--db", str(db)]
        result = CliRunner().invoke(disambig_eval, arguments, stdin, catch_exceptions=False)
        result.tables = {}
        for line in result.stdout.split("\n"):
            if line.startswith('{"table"'):
                row = json.loads(line)
                result.tables.setdefault(row.pop("table"), []).append(row)
        return result

    return run


@pytest.fixture(scope="session")
def pages():
    return {
        "ラム": "{{Aimai}}\n* [[ラム酒]] - サトウキビの蒸留酒。\n* [[子羊]] - 若い羊の肉。\n"
        "* 軍艦の船首、体当たり用の武装。\n* [[楽曲 〜ラム〜]] - 歌手のシングル。",
        "バス": "{{Aimai}}\n* [[乗合自動車]] - 停留所で客を乗せる車。\n* [[低音]] - 合唱の男声。",
        "ラム酒": "ラム酒は糖蜜から作る酒である。カクテルの材料になり、樽で熟成させる。",
        "ラム・リキュール": "#REDIRECT [[ラム酒]]",
        "子羊": "子羊は牧場の家畜である。ジンギスカンやステーキにして食べる。",
        "乗合自動車": "乗合自動車は路線を走る車両である。運転手が運賃を受け取る。",
        "低音": "低音は声域の一つである。オペラでは王の役を歌う。",
    }


@pytest.fixture(scope="session")
def wiki_db(tmp_path_factory, pages):
    return build_database(tmp_path_factory.mktemp("evaluation"), pages)


@pytest.fixture(scope="session")
def labelled():
    rows = [
        ("ラム", "サトウキビのラムを飲んだ", ["ラム#2"]),
        ("ラム", "カクテルに合うラムは？", ["ラム#2"]),
        ("ラム", "ラムの肉は臭いですか", ["ラム#3"]),
        ("ラム", "ジンギスカンのラムが好き", ["ラム#3"]),
        ("ラム", "軍艦のラムとは", ["ラム#4"]),
        ("ラム", "うちの猫のラムが寝ない", []),
        ("バス", "停留所にバスが来ない", ["バス#2"]),
        ("バス", "バスの運賃はいくら", ["バス#2"]),
        ("バス", "合唱でバスになった", ["バス#3"]),
        ("バス", "湖でバスを釣りたい", []),
    ]
    return [dict(zip(("word", "text", "gold"), row, strict=True)) for row in rows]
