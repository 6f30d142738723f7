"""Results laid out for a terminal, as lines."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from disambig.files.terminal import BOLD, CYAN, DIM, GREEN, Screen, Styled, plain

Result = Mapping[str, Any]

_SENSE_COLUMNS = ("word", "at", "sense", "article", "conf.", "stage", "gloss")
_TOKEN_COLUMNS = {
    "token": "surface",
    "at": "start",
    "lemma": "lemma",
    "concept": "concept",
    "label": "concept_label",
    "conf.": "confidence",
}
_GLOSS_CHARACTERS = 50
_CANDIDATES = 8
_INDENT = "  "


def resolutions(screen: Screen, results: Sequence[Result], kept: Sequence[Result]) -> Iterator[str]:
    if not any("explanation" in result for result in results):
        yield from _sense_table(screen, results, kept)
        return
    for result, more in zip(results, kept, strict=True):
        yield from _sense_table(screen, [result], [more])
        yield from _explanation(screen, result)
        if "id" in result:
            yield ""


def document(screen: Screen, tagged: Result, kept: Result) -> Iterator[str]:
    mentions = tagged["mentions"]
    concepts = [token for token in tagged.get("tokens", ()) if token["concept"]]
    if "id" in tagged:
        about = {"id": tagged["id"], **kept}
        yield screen.paint("  ".join(f"{name}: {value}" for name, value in about.items()), DIM)
    yield _marked(screen, tagged["text"], [mention for mention in mentions if mention["sense"]])
    if mentions:
        yield from ("", *_sense_table(screen, mentions, [{}] * len(mentions)))
        yield from (line for mention in mentions for line in _explanation(screen, mention))
    if concepts:
        yield from ("", *_concept_table(screen, concepts))
    if not (mentions or concepts):
        yield screen.paint("(nothing to tag)", DIM)
    if "id" in tagged:
        yield ""


def _marked(screen: Screen, text: str, mentions: Sequence[Result]) -> str:
    parts: list[str] = []
    done = 0
    for mention in mentions:
        parts += plain(text[done : mention["start"]]), screen.paint(f"[{mention['word']}]", CYAN)
        done = mention["end"]
    return "".join(parts) + plain(text[done:])


def _sense_table(screen: Screen, results: Sequence[Result], kept: Sequence[Result]) -> list[str]:
    ids = ["id"] if "id" in results[0] else []
    others = list(dict.fromkeys(name for more in kept for name in more))
    rows = (
        [
            *(result[key] for key in ids),
            Styled(result["word"], CYAN),
            result["start"],
            result["sense"] or Styled("(no answer)" if "error" in result else "(none)", DIM),
            Styled("#".join(filter(None, (result["article"], result["link_section"]))), BOLD),
            result["confidence"],
            result["stage"],
            result.get("error") or _short(result["gloss"] or "No listed sense fits."),
            *map(more.get, others),
        ]
        for result, more in zip(results, kept, strict=True)
    )
    return screen.table([*ids, *_SENSE_COLUMNS, *others], rows)


def _explanation(screen: Screen, result: Result) -> Iterator[str]:
    if "explanation" not in result:
        return
    candidates = result["explanation"]["candidates"]
    stages = max((len(candidate["scores"]) for candidate in candidates), default=0)
    rows = (
        [
            Styled(each["sense"], GREEN if each["sense"] == result["sense"] else ""),
            each["article"] or _short(each["gloss"]),
            *(each["scores"] + [None] * stages)[:stages],
            each["words"],
        ]
        for each in candidates[:_CANDIDATES]
    )
    columns = ["candidate", "article or gloss", *(f"stage {n + 1}" for n in range(stages)), "words"]
    yield ""
    yield _INDENT + plain(f"{result['word']}: {result['explanation']['reason']}")
    yield from screen.table(columns, rows, _INDENT)
    if len(candidates) > _CANDIDATES:
        more = f"and {len(candidates) - _CANDIDATES} more, in --format jsonl"
        yield _INDENT + screen.paint(more, DIM)
    if candidates and (evidence := candidates[0]["evidence"]):
        terms = ", ".join(f"{name} {value:+.2f}" for name, value in evidence.items() if value)
        summary = f"Evidence for {candidates[0]['sense']}: {terms or 'none'}"
        yield _INDENT + screen.paint(summary, DIM)


def _concept_table(screen: Screen, tokens: Sequence[Result]) -> list[str]:
    columns = list(_TOKEN_COLUMNS)
    rows = [[token[key] for key in _TOKEN_COLUMNS.values()] for token in tokens]
    if any("candidates" in token for token in tokens):
        columns.append("candidates")
        for row, token in zip(rows, tokens, strict=True):
            scored = token.get("candidates", ())
            row.append([f"{c['concept']} {c['concept_label']} {c['score']:.2f}" for c in scored])
    return screen.table(columns, rows)


def _short(gloss: str) -> str:
    return gloss if len(gloss) <= _GLOSS_CHARACTERS else gloss[: _GLOSS_CHARACTERS - 1] + "…"
