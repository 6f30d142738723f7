"""Results laid out for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from disambig.files.terminal import plain, render, table

Result = Mapping[str, Any]

NO_SENSE = "(no listed sense)"
_SENSE_COLUMNS = ("word", "at", "sense", "article", "confidence", "stage", "gloss")
_GLOSS_CHARACTERS = 50
_CANDIDATES = 8
_DECIDING_WORDS = 5


def resolutions(results: Sequence[Result], kept: Sequence[Result]) -> bytes:
    if not any("explanation" in result for result in results):
        return render(_sense_table(results, kept))
    parts: list[RenderableType] = []
    for result, more in zip(results, kept, strict=True):
        parts += [_sense_table([result], [more]), *_explanation(result), ""]
    return render(*parts[: None if "id" in results[0] else -1])


def documents(results: Sequence[Result], kept: Sequence[Result]) -> bytes:
    return render(*(part for pair in zip(results, kept, strict=True) for part in _document(*pair)))


def _document(tagged: Result, kept: Result) -> Iterator[RenderableType]:
    mentions = tagged["mentions"]
    concepts = [token for token in tagged.get("tokens", ()) if token["concept"]]
    if "id" in tagged:
        about = ({"id": tagged["id"]} | dict(kept)).items()
        yield plain("  ".join(f"{name}: {value}" for name, value in about), "dim")
    yield _marked(tagged["text"], [mention for mention in mentions if mention["sense"]])
    if mentions:
        yield from ("", _sense_table(mentions, [{}] * len(mentions)))
        yield from (part for mention in mentions for part in _explanation(mention))
    if concepts:
        yield from ("", _concept_table(concepts))
    if not (mentions or concepts):
        yield Text("(nothing to tag)", "dim")
    if "id" in tagged:
        yield ""


def _marked(text: str, mentions: Sequence[Result]) -> Text:
    marked, done = Text(), 0
    for mention in mentions:
        marked.append(plain(text[done : mention["start"]]))
        marked.append(plain(f"[{text[mention['start'] : mention['end']]}]", "bold cyan"))
        done = mention["end"]
    return marked.append(plain(text[done:]))


def _sense_table(results: Sequence[Result], kept: Sequence[Result]) -> RenderableType:
    ids = ["id"] if "id" in results[0] else []
    others = list(dict.fromkeys(name for more in kept for name in more))
    rows = (
        [
            *(result[key] for key in ids),
            plain(result["word"], "bold cyan"),
            result["start"],
            result["sense"] or Text("(no answer)" if "error" in result else NO_SENSE, "dim"),
            plain(_article(result), "bold"),
            result["confidence"],
            result["stage"],
            result.get("error") or _short(result["gloss"]),
            *map(more.get, others),
        ]
        for result, more in zip(results, kept, strict=True)
    )
    return table([*ids, *_SENSE_COLUMNS, *others], rows)


def _explanation(result: Result) -> Iterator[RenderableType]:
    if "explanation" not in result:
        return
    candidates = result["explanation"]["candidates"]
    stages = max((len(candidate["scores"]) for candidate in candidates), default=0)
    rows = (
        [
            plain(each["sense"], "bold green" if each["sense"] == result["sense"] else ""),
            each["article"] or _short(each["gloss"]),
            *(each["scores"] + [None] * stages)[:stages],
            each["words"][:_DECIDING_WORDS],
        ]
        for each in candidates[:_CANDIDATES]
    )
    columns = ["candidate", "article or gloss", *(f"stage {n + 1}" for n in range(stages)), "words"]
    reason = plain(f"{result['word']}: {result['explanation']['reason']}")
    parts: list[RenderableType] = [reason, table(columns, rows)]
    if len(candidates) > _CANDIDATES:
        parts.append(Text(f"and {len(candidates) - _CANDIDATES} more, in --format jsonl", "dim"))
    if candidates and (evidence := candidates[0]["evidence"]):
        terms = ", ".join(f"{name} {value:+.2f}" for name, value in evidence.items() if value)
        parts.append(plain(f"Evidence for {candidates[0]['sense']}: {terms or 'none'}", "dim"))
    yield ""
    yield from (Padding(part, (0, 0, 0, 2), expand=False) for part in parts)


def _concept_table(tokens: Sequence[Result]) -> RenderableType:
    keys = ["surface", "start", "lemma", "concept", "concept_label", "confidence"]
    columns = ["token", "at", "lemma", "concept", "label", "confidence"]
    rows = [[token[key] for key in keys] for token in tokens]
    if any("candidates" in token for token in tokens):
        columns.append("candidates")
        for row, token in zip(rows, tokens, strict=True):
            scored = (
                plain(f"{each['concept']} {each['concept_label']} {each['score']:.2f}")
                for each in token.get("candidates", ())
            )
            row.append(Text("\n").join(scored))
    return table(columns, rows)


def _article(result: Result) -> str:
    return "#".join(filter(None, (result["article"], result["link_section"])))


def _short(gloss: str | None) -> str | None:
    if gloss and len(gloss) > _GLOSS_CHARACTERS:
        return gloss[: _GLOSS_CHARACTERS - 1] + "…"
    return gloss
