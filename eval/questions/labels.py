"""What a typed label means: senses of its word, "no listed sense", or nothing yet."""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from disambig.files.fields import as_whole_number
from disambig.results import Sense
from extract.spelling import normalize

Keys = Mapping[str, str]  # sense id -> sense key, as they were when the label was made

_NONE = {"none", "nil", "なし", "無し", "該当なし", "該当無し", "語義なし", "語義無し"}
_BLANK = {"", "na", "n/a", "#n/a", "nan", "null"}  # how R, pandas and Excel write an empty cell
_SENSE_ID = re.compile(r".*#\d+")
# Keys and titles may hold these, so a cell is cut only if it is no label as it stands. Those that
# are common in keys (` | `) and titles (`・`) cut only after a digit, where an id ends.
_SEPARATORS = (r"[\r\n;；]", r"[,，、]|(?<! )[|｜]", r"(?<=\d)[\s/／|・&＆]+")


class LabelError(ValueError):
    """A label that names no sense of the word, or could name several."""


class Reading(NamedTuple):
    gold: frozenset[str] | None  # empty for "no listed sense"; None if no label could be read
    problems: list[str]  # one for each label that could not


def _fold(label: str) -> str:
    return re.sub(r"[\s_]", "", normalize(label))


def _number(label: str) -> int | None:
    try:
        return as_whole_number(label)
    except ValueError:
        return None


def parts_of(cell: Any) -> list[str] | None:
    """The labels in a cell, which may be a list or spell one. None if it is not yet labelled."""
    if isinstance(cell, str) and cell.lstrip().startswith("["):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            cell = ast.literal_eval(cell.strip())
    listed = cell if isinstance(cell, list) else [cell]
    parts = [str(part).strip() for part in listed if part is not None]
    filled = [part for part in parts if _fold(part) not in _BLANK]
    return filled if filled or not listed else None


def is_sense_id(label: str) -> bool:
    return bool(_SENSE_ID.fullmatch(_fold(label)))


def keys_cell(senses: Sequence[Sense]) -> str:
    """The ids and keys of a word's senses, as JSON that comes through being saved as cp932."""
    cell = json.dumps({s["sense_id"]: s["sense_key"] for s in senses}, ensure_ascii=False)
    return "".join(
        c if c.encode("cp932", "replace").decode("cp932") == c else json.dumps(c)[1:-1]
        for c in cell
    )


def as_keys(cell: Any) -> Keys | None:
    """The reverse of `keys_cell`."""
    if not cell:
        return None
    with suppress(ValueError, RecursionError):
        keys = json.loads(cell) if isinstance(cell, str) else cell
        if isinstance(keys, dict) and all(isinstance(key, str) for key in keys.values()):
            return keys
    raise ValueError("is not as `disambig-eval sample` wrote it")


class Labels:
    """Reads labels against the senses that one word has now."""

    def __init__(self, senses: Sequence[Sense], titles: Mapping[str, Sequence[str]]) -> None:
        """`titles` has, by sense id, the title of its article and of each redirect to that."""
        self._senses = senses
        self._ids, self._keys, self._titles, self._hosts = (
            defaultdict[str, set[str]](set) for _ in range(4)
        )
        for sense in senses:
            sense_id, section = sense["sense_id"], sense["link_section"]
            self._ids[_fold(sense_id)].add(sense_id)
            self._keys[_fold(sense["sense_key"])].add(sense_id)
            for title in filter(None, [sense["article"], *titles.get(sense_id, ())]):
                self._titles[_fold(f"{title}#{section}" if section else title)].add(sense_id)
                self._hosts[_fold(title)].add(sense_id)

    def read(self, parts: Sequence[str], keys: Keys | None = None) -> Reading:
        meanings = [meaning for part in parts for meaning in self._cut(part, keys, 0)]
        found = [meaning for meaning in meanings if not isinstance(meaning, LabelError)]
        problems = [str(meaning) for meaning in meanings if isinstance(meaning, LabelError)]
        if set() in found and any(meanings):
            return Reading(None, ["the label gives both none and something else"])
        return Reading(frozenset().union(*found) if found or not parts else None, problems)

    def _cut(self, label: str, keys: Keys | None, level: int) -> list[set[str] | LabelError]:
        try:
            if (meaning := self._meaning(label, keys)) is not None:
                return [meaning]
        except LabelError as error:
            return [error]
        for number, separator in enumerate(_SEPARATORS[level:], level):
            pieces = list(filter(None, map(str.strip, re.split(separator, label))))
            if pieces and pieces != [label]:
                found = [m for piece in pieces for m in self._cut(piece, keys, number + 1)]
                # A lost key may have commas in it, and a part that happens to be a title.
                is_list = number == 0 or all(map(is_sense_id, pieces))
                if is_list or not any(isinstance(meaning, LabelError) for meaning in found):
                    return found
        return [LabelError(f"the database has no such sense as {label[:60]!r}")]

    def _follow(self, key: str) -> set[str]:
        """The sense that has this key now, or else the lines that link to its article."""
        if found := self._by_name(key):
            return found
        raise LabelError(f"the database no longer has the sense with the key {key[:60]!r}")

    def _meaning(self, label: str, keys: Keys | None) -> set[str] | None:
        folded = _fold(label)
        number = _number(label)
        if keys and number is not None and number <= len(keys):
            meaning = self._follow([*keys.values()][number - 1]) if number else set()  # 0 is none
        elif folded in _NONE:
            meaning = set()
        elif keys and is_sense_id(label):
            then = [label] if label in keys else [old for old in keys if _fold(old) == folded]
            return self._follow(keys[then[0]]) if len(then) == 1 else self._by_name(label)
        elif folded in self._ids:
            return self._one(label, "sense_id", self._ids[folded])
        else:
            return (
                self._by_name(label) or self._one(label, "sense_key", self._hosts[folded]) or None
            )
        if (named := self._by_name(label)) and named != meaning:
            raise LabelError(f"{label!r} is also the name of {min(named)}: give an id, or []")
        return meaning

    def _by_name(self, label: str) -> set[str] | None:
        if keyed := self._keys.get(_fold(label)):
            return self._one(label, "sense_key", keyed)
        return self._titles.get(_fold(label))

    def _one(self, label: str, field: str, found: set[str]) -> set[str]:
        """Of senses that differ only in width or case, the one that is named exactly."""
        exact = {sense["sense_id"] for sense in self._senses if sense.get(field) == label}
        if len(exact or found) > 1:
            raise LabelError(f"{label!r} could be any of {', '.join(sorted(found))}")
        return exact or found
