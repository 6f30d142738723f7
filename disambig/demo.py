"""`disambig demo`: the whole product on the sample wiki that ships in the package."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import disambig
from disambig.batch import display
from disambig.files.terminal import BOLD, DIM, Screen
from disambig.training import train
from extract.errors import UserError
from extract.pipeline import extract

_SAMPLE_WIKI = Path(__file__).parent / "sample" / "wiki.xml"

# Each is answered by the paper's staged method.
_QUESTIONS = {
    "Stage 1: the gloss alone decides": ("タイ", "刺身にするならタイがいい。"),
    "Stage 2: the link flag is added": ("ドライバー", "ドライバーでねじを回す。"),
    "Stage 3: the lead and the infobox are added": ("コート", "テニスのコートを予約した。"),
    "Stage 4: the full text is added": ("ラム", "ジンギスカンにはラムを使う。"),
    "No listed sense fits": ("ピッチ", "ピッチという黒い樹脂で屋根を防水する。"),
}
_TEXT = "バスで駅まで行き、タイの刺身を食べて、ラムのカクテルを飲んだ。"


def demo(screen: Screen, keep: Path | None = None) -> Iterator[str]:
    """The lines to show. The files are made in the folder `keep`, or else thrown away."""
    if keep is None:
        with TemporaryDirectory() as folder:
            yield from _tour(screen, Path(folder))
        yield from ("", "To try the commands yourself, keep the files: disambig demo --keep sample")
        return
    keep.mkdir(parents=True, exist_ok=True)
    if any(keep.iterdir()):
        raise UserError(f"{keep} is not empty. Give --keep a new folder.")
    yield from _tour(screen, keep)
    yield from ("", f"The files are in {keep}. Run any command there.")


def _tour(screen: Screen, folder: Path) -> Iterator[str]:
    def heading(title: str, command: str) -> tuple[str, ...]:
        return "", screen.paint(title, BOLD), screen.paint(f"$ {command}", DIM)

    dump, db = Path(shutil.copy(_SAMPLE_WIKI, folder)), folder / "jawiki.duckdb"
    yield from heading("From a dump to a database", f"extract {dump.name}")[1:]
    yield from str(extract(dump, db, workers=1)).replace(str(db), db.name).splitlines()

    with disambig.open(db) as wsd:
        for title, (word, text) in _QUESTIONS.items():
            yield from heading(title, f'disambig resolve {word} "{text}" --method staged --explain')
            answer = wsd.resolve(word, text, method="staged", explain=True)
            yield from display.resolutions(screen, [answer], [{}])

    yield from heading("Concepts, and an index of every sense", "disambig train")
    yield from str(train(db, workers=1)).replace(str(db), db.name).splitlines()

    with disambig.open(db) as wsd:
        yield from heading("Every word of a text", f'disambig tag "{_TEXT}"')
        yield from display.document(screen, wsd.tag(_TEXT), {})
