"""A user's file of labelled questions."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from disambig.api import Disambiguator
from disambig.files.reader import Row, read_rows
from disambig.files.source import Source
from disambig.senses.inventory import Headwords, Inventory, spelling_of
from eval.questions.columns import FIELDS
from eval.questions.labels import Labels, Reading, is_sense_id
from eval.questions.question import Question
from extract.database import sql_text
from extract.errors import UserError


@dataclass(frozen=True)
class Labelled:
    questions: list[Question]
    skipped: Counter[str]  # rows, by reason


def read_questions(source: Source, wsd: Disambiguator, report: Callable[[str], None]) -> Labelled:
    """The rows that can be scored. Each labelled row that cannot is passed to `report`."""
    rows = list(read_rows(source, FIELDS))
    if not rows:
        raise UserError(f"{source} has no rows.")
    labelled = [row for row in rows if row.values["gold"] is not None]
    spellings = Inventory(wsd.connection).spellings()
    found = [spellings.get(spelling_of(row.values["word"]), ()) for row in labelled]
    labels = _labels(wsd, sorted(set(found) - {()}))
    questions = []
    skipped = Counter({"unlabelled": len(rows) - len(labelled), "unusable": 0})
    for row, headwords in zip(labelled, found, strict=True):
        word, text, start = (row.values[name] for name in ("word", "text", "start"))
        if start is not None and not _stands_at(word, text, start) and _uses(word, text) == 1:
            start = None  # saving a file can shift offsets, but only one place can be meant
        fault = _fault(word, text, start, headwords)
        gold, problems = Reading(None, [fault]) if fault else _gold(row, labels[headwords])
        outcome = "The row is left out." if gold is None else "Its other labels count."
        for problem in problems:
            report(str(source.error(row.number, f"{word[:40]}: {problem}. {outcome}")))
        if gold is None:
            skipped["unusable"] += 1
        else:
            questions.append(Question(row.values["id"], word, text, start, headwords, gold))
    if not questions:
        counts = f"{skipped['unlabelled']} not labelled yet, {skipped['unusable']} unusable"
        raise UserError(f"{source} has no row to score: {counts}.")
    if absent := sum(not _uses(question.word, question.text) for question in questions):
        report(f"{source}: {absent} texts do not hold their word. They are scored all the same.")
    return Labelled(questions, skipped)


def _fault(word: str, text: str, start: int | None, headwords: Headwords) -> str | None:
    if not headwords:
        return "the database has no such word" if word else "the word is empty"
    if not text.strip():
        return "the text is empty"
    if start is not None and not _stands_at(word, text, start):
        return f"the text does not have the word at {start}"
    return None


def _stands_at(word: str, text: str, start: int) -> bool:
    rest = text[start:]
    return not rest[:1].isspace() and spelling_of(rest).startswith(spelling_of(word))


def _uses(word: str, text: str) -> int:
    return spelling_of(text).count(spelling_of(word))


def _gold(row: Row, labels: Labels) -> Reading:
    """A sense id holds for one revision of its page, so a key that comes with it overrules it."""
    values = row.values
    keys = values["gold_key"] or (values["stage"] is None and values["sense_key"])
    if keys and values["gold"] and all(map(is_sense_id, values["gold"])):
        return labels.read(keys)
    return labels.read(values["gold"], values["candidate_keys"])


def _labels(wsd: Disambiguator, wanted: list[Headwords]) -> dict[Headwords, Labels]:
    headwords = "\n".join(headword for entry in wanted for headword in entry)
    titles = dict(wsd.connection.execute(sql_text("evaluation/titles"), [headwords]).fetchall())
    return {
        entry.headwords: Labels([sense.record for sense in entry.senses], titles)
        for entry in Inventory(wsd.connection).entries(wanted)
    }
