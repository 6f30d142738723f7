import duckdb
import pyarrow.parquet as pq
import pytest
from commands import QUESTIONS, json_lines, run
from wikis import build_database

import disambig
from disambig.queries import named_queries, query, register
from extract.errors import UserError

PAGES = {
    "タイ": "'''タイ'''\n* [[タイ王国]] - 国。\n* [[鯛]] - 魚。\n* [[タイ川]] - 川。\n"
    "; 人と物\n: [[タイ・カッブ]] - 野球選手。\n: [[ネクタイ]]の略。\n{{Aimai}}",
    "タイ王国": "{{基礎情報 国\n|首都 = バンコク\n|公用語 = タイ語\n}}\n"
    "'''タイ王国'''（タイおうこく）、通称タイは、国である。",
    "タイ・カッブ": "'''タイ・カッブ'''は、野球選手である。{{謎}}",
    "ネクタイ": "'''ネクタイ'''は、布である。",
    "鯛": "'''鯛'''は、魚である。",
    "旅": "旅で[[タイ王国|タイ]]へ行き、[[タイ王国|タイ]]と[[タイ王国|タイ]]で[[鯛|タイ]]を見た。",
    "魚類": "* [[鯛]] - 赤い魚。\n* 魚の総称。\n{{Aimai}}",
    "Thailand, Kingdom of": "#REDIRECT [[タイ王国]]",
}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return build_database(tmp_path_factory.mktemp("it's"), PAGES)


ANSWERS = {
    ("inventory", "ﾀｲ"): ("article", ["タイ王国", "鯛", None, "タイ・カッブ", "ネクタイ"]),
    ("bullet-tree", "タイ"): ("depth", [0, 0, 0, 0, 1, 1]),
    ("most-ambiguous", "1"): ("senses", [5]),
    ("senses-without-article",): ("sense_id", ["タイ#4", "魚類#2"]),
    ("link-patterns",): ("links", [5, 1]),
    ("link-counts", "タイ"): ("share", [0.75, 0.25, 0, 0]),
    ("link-contexts", "タイ王国", 2): ("before", ["旅で", "旅でタイへ行き、"]),
    ("infobox", "首都", "バン%"): ("title", ["タイ王国"]),
    ("shared-senses",): ("headwords", [["タイ", "魚類"]]),
    ("query-expansion", "0.5"): ("surface", ["Thailand, Kingdom of", "タイ", "魚類"]),
    ("dropped-templates",): ("template", ["謎"]),
    ("summary",): ("rows", [4, 5, 2, 1, 0, 7]),
}


@pytest.mark.parametrize("arguments", ANSWERS, ids=lambda arguments: arguments[0])
def test_named_query(db, arguments):
    column, values = ANSWERS[arguments]
    assert query(db, *arguments).arrow()[column].to_pylist() == values


def test_every_named_query_is_listed_and_tested(db):
    listed = {row["name"] for row in json_lines(run(db, "sql").stdout)}
    assert listed == set(named_queries()) == {name for name, *_ in ANSWERS} | {"diff"}


def test_diff_follows_sense_keys(db, tmp_path):
    edited = "* 新しい意味の説明。\n* [[鯛]] - 赤い魚。\n{{Aimai}}"
    pages = PAGES | {"魚類": edited, "タイ": PAGES["タイ"].replace("- 国。", "- 王国。")}
    rows = query(build_database(tmp_path, pages), "diff", db).rows()
    assert {(row["change"], row["old_sense_id"], row["new_sense_id"]) for row in rows} == {
        ("reworded", "タイ#2", "タイ#2"),
        ("added", None, "魚類#1"),
        ("moved", "魚類#1", "魚類#2"),
        ("removed", "魚類#2", None),
    }


def test_aliases_are_told_from_partial_names(db):
    rows = query(db, "SELECT name, relation FROM expansions WHERE surface = ?", "タイ").df()
    relations = {
        "タイ王国": "alias",
        "ネクタイ": "alias",
        "タイ・カッブ": "partial",
        "鯛": "related",
    }
    assert dict(rows.to_numpy().tolist()) == relations
    assert run(db, "sql", "query-expansion", "--format", "solr").stdout.splitlines() == [
        r"Thailand\, Kingdom of => Thailand\, Kingdom of, タイ王国",
        "タイ => タイ, タイ王国, ネクタイ",
    ]


def test_views_and_their_columns_have_comments(db):
    views = query(db, "SELECT comment FROM duckdb_views() WHERE NOT internal").rows()
    columns = query(db, "SELECT comment FROM duckdb_columns() WHERE NOT internal").rows()
    assert views
    assert all(row["comment"] for row in views + columns)


def test_any_query_in_each_format(db, tmp_path):
    sql = "SELECT ? AS x, sum(2) AS x, -1.5 AS y, [1] AS z"
    assert run(db, "sql", sql, "=a'").stdout == '{"x":"=a\'","x_":2,"y":-1.5,"z":[1]}\n'
    assert run(db, "sql", sql, "=a", "--format", "csv").stdout == "x,x_,y,z\n'=a,2,-1.5,[1]\n"
    run(db, "sql", "FROM pages", "-o", tmp_path / "pages.parquet")
    assert pq.read_table(tmp_path / "pages.parquet")["title"].to_pylist() == list(PAGES)
    for sql in ("DESCRIBE senses", "EXPLAIN FROM pages", "PIVOT pages ON kind USING count(*)"):
        assert run(db, "sql", sql).stdout


def test_values_that_json_has_no_type_for(db, tmp_path):
    sql = "-- odd\nSELECT interval 1 day AS a, 'infinity'::date AS a, ?::int AS n"
    assert run(db, "sql", sql, "-3").stdout == '{"a":"1 day","a_":"infinity","n":-3}\n'
    with pytest.raises(UserError, match="Cast that column"):
        run(db, "sql", "SELECT union_value(a := 1)", "-o", tmp_path / "out.parquet")
    assert not list(tmp_path.iterdir())


def test_a_query_only_reads_the_database(db, tmp_path):
    (secret := tmp_path / "secret.csv").write_text("a\n1\n")
    before, own = db.read_bytes(), str(db).replace("'", "''")
    for sql in (
        f"FROM '{secret}'",
        f"COPY pages TO '{tmp_path / 'copy.csv'}'",
        f"COPY pages TO '{own}' (FORMAT csv)",
        f"EXPLAIN ANALYZE COPY pages TO '{own}' (FORMAT csv)",
        f"WITH copied AS (COPY pages TO '{own}.wal' (FORMAT csv, USE_TMP_FILE false)) SELECT 1",
        "DELETE FROM pages",
        "CREATE TABLE mine AS SELECT 1; FROM mine",
        "SET enable_external_access = true",
    ):
        with pytest.raises(UserError, match=r"not allowed|other files|attached database"):
            query(db, sql).arrow()
    assert db.read_bytes() == before
    assert list(tmp_path.iterdir()) == [secret]


def test_a_query_leaves_other_connections_as_they_were(db, tmp_path):
    with duckdb.connect(db, read_only=True) as mine:
        query(db, "summary").arrow()
        mine.execute(f"COPY pages TO '{tmp_path / 'copy.csv'}'")
    assert (tmp_path / "copy.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["inventry"], "Try: inventory"),
        (["inventory"], "takes WORD"),
        (["most-ambiguous", "many"], "many"),
        (["SELEC 1"], "syntax error"),
        (["SELECT ?"], "parameter"),
        (["diff", "nowhere.duckdb"], "does not exist"),
        (["SELECT if(range < 900000, 1, error('late')) FROM range(1000000)"], "late"),
    ],
)
def test_mistakes_are_plain_errors(db, arguments, message):
    with pytest.raises(UserError, match=message):
        query(db, *arguments).arrow()


def test_resolve_as_a_sql_function(sample_db):
    rows = [*QUESTIONS, {"id": "d", "word": "ぬぬ", "text": "ぬぬ"}]
    with disambig.open(sample_db) as wsd, duckdb.connect() as mine:
        register(wsd, mine, method="staged")
        register(wsd, mine)
        mine.execute("CREATE TABLE q AS SELECT unnest(?, recursive := true)", [rows])
        results = mine.sql("SELECT id, unnest(resolve(word, text)) FROM q").to_arrow_table()
        assert results.to_pylist() == [{"error": None} | row for row in wsd.resolve_many(rows)]
        sql = "SELECT resolve(NULL, 'ラム'), resolve('ラム', 'ラムとラム', 3).start"
        assert mine.sql(sql).fetchall() == [(None, 3)]

        register(wsd, wsd.connection)
        sql = "SELECT resolve('サンバ', lead).article FROM articles WHERE title = 'Samba'"
        assert wsd.connection.sql(sql).fetchall() == [("Samba",)]
