"""The thesauri that we read: 分類語彙表's `bunruidb.txt`, and Sudachi's synonym groups."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from disambig.concepts.thesaurus import Family, family, hiragana, is_base_form
from disambig.text.tokens import dictionary
from extract.errors import UserError
from extract.spelling import normalize

WHERE_TO_GET = "https://github.com/masayu-a/WLSP"
_MOST_BYTES = 200 << 20  # the real file has 9 MB
_COLUMNS = 15
_NUMBER = re.compile(r"[1-4]\.\d{1,4}")
_BREAK = "＊"
_MARKS = "－−-…～〜"  # of an affix, or of the place of another word in a phrase
_NAME_CONCEPTS = ("1.2390", "1.2590")  # 人名, 固有地名
_NUMERAL_CONCEPT = "1.1960"


class Record(NamedTuple):
    concept: str
    label: str
    part: int  # how many semantic breaks come before it in its concept
    paragraph: int
    line: int  # 小段落番号
    place: int  # 語番号
    forms: tuple[str, ...]  # its normalised forms
    reading: str  # in hiragana
    families: tuple[Family, ...]
    affix: bool = False
    units: tuple[str, ...] = ()  # the normalised forms of its tokens, if it has several


def read_bunruidb(path: Path) -> list[Record]:
    """The records of 分類語彙表, as NINJAL's `kaisetsu.txt` describes them."""
    rows = list(_rows(path))
    if not rows:
        raise UserError(
            f"{path} holds no record of 分類語彙表, which has {_COLUMNS} columns "
            f"separated by commas or tabs. Get bunruidb.txt at {WHERE_TO_GET}."
        )
    tokenizer = dictionary().tokenizer(mode="A")
    parts: Counter[str] = Counter()
    records = []
    for label, concept, paragraph, line, place, _, heading, reading in rows:
        if heading == _BREAK:
            parts[concept] += 1
            continue
        bare = heading.strip(_MARKS)
        # Headings written together (信じる・信ずる) are followed by a record for each.
        if not bare or "〓" in bare or "／" in bare or "・" in reading:
            continue
        kinds = _families(concept)
        reading = hiragana(reading.strip(_MARKS))
        units = tuple(morpheme.normalized_form() for morpheme in tokenizer.tokenize(bare[:100]))
        position = (parts[concept], int(paragraph), int(line), int(place))
        word = (_forms(bare, reading, kinds), reading, kinds, bare != heading)
        records.append(Record(concept, label, *position, *word, units if len(units) > 1 else ()))
    return records


def sudachi_groups() -> list[Record]:
    """A record for each word of each synonym group that a short unit can reach."""
    groups = defaultdict(list)
    for entry in dictionary().entries():
        for group in entry.synonym_group_ids():
            groups[group].append(entry)
    records = []
    for group, entries in sorted(groups.items()):
        if all(len(entry.split("A")) > 1 for entry in entries):
            continue
        words = sorted(
            (entry.normalized_form(), entry.reading_form(), family(entry.part_of_speech()))
            for entry in entries
            if entry.surface() == entry.dictionary_form()
        )
        spellings = Counter(form for form, _, _ in words)
        label = min(spellings, key=lambda form: (form.isascii(), -spellings[form]), default="")
        records += [
            Record(f"sudachi:{group}", label, 0, 1, 1, 1, (form,), hiragana(reading), (kind,))
            for form, reading, kind in dict.fromkeys(words)
            if kind != Family.NONE
        ]
    return records


def _rows(path: Path) -> Iterator[list[str]]:
    """The columns from 分類項目 to 読み of each record. Lines above the first one are headers."""
    text = _text(path)
    started = False
    rows = csv.reader(io.StringIO(text), delimiter="\t" if "\t" in text[-200:] else ",")
    try:
        for row in rows:
            row = [cell.strip() for cell in row]
            is_full = len(row) >= _COLUMNS - 1
            started |= is_full and row[0].isdecimal()  # no header begins with a record's number
            if is_full and _NUMBER.fullmatch(row[7]):
                if not all(cell.isdecimal() for cell in row[8:11]):
                    raise csv.Error("its paragraph and word numbers are not numbers")
                started = True
                yield [row[6], row[7].ljust(6, "0"), *row[8:14]]  # a spreadsheet drops zeros
            elif started and any(cell.strip("\x1a") for cell in row):
                raise csv.Error(f"it should have {_COLUMNS} columns, the eighth like 1.2410")
    except csv.Error as error:
        raise UserError(
            f"{path}, line {rows.line_num}, is not a record of 分類語彙表: {error}. "
            f"Get bunruidb.txt at {WHERE_TO_GET}."
        ) from error


def _text(path: Path) -> str:
    if path.stat().st_size > _MOST_BYTES:
        raise UserError(f"{path} is too large to be 分類語彙表's bunruidb.txt, which has 9 MB.")
    try:
        return path.read_text(encoding="cp932")
    except UnicodeDecodeError as error:
        raise UserError(
            f"{path} is not text in Shift_JIS (cp932), the encoding of NINJAL's bunruidb.txt. "
            "Give that file unpacked, or convert a UTF-8 copy back: iconv -f utf-8 -t cp932."
        ) from error


def _families(concept: str) -> tuple[Family, ...]:
    if concept in _NAME_CONCEPTS:
        return Family.OTHER, Family.NAME
    if concept == _NUMERAL_CONCEPT:
        return Family.OTHER, Family.NUMERAL
    return (Family.VERB,) if concept.startswith("2") else (Family.OTHER,)


def _forms(heading: str, reading: str, kinds: tuple[Family, ...]) -> tuple[str, ...]:
    """What Sudachi normalises an everyday spelling to: 為る for する, 犬 for いぬ."""
    entries = [
        entry
        for entry in dictionary().lookup(heading[:100])
        if family(pos := entry.part_of_speech()) in kinds and is_base_form(pos)
    ]
    alike = [entry for entry in entries if hiragana(entry.reading_form()) == reading]
    forms = {entry.normalized_form() for entry in alike or entries}
    return tuple(sorted(forms)) or (normalize(heading),)
