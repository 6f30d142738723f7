"""From a thesaurus's records to the arrays that look tokens up."""

import re
from collections.abc import Sequence

import numpy as np

from disambig.concepts.sources import Record
from disambig.concepts.thesaurus import UNSTATED, Family, Thesaurus, key
from disambig.text.ragged import Array, expand, offsets_of
from disambig.text.strings import hashes

_NUMBER = re.compile(r"(\d)\.(((\d)\d)\d\d)")


def index(records: Sequence[Record]) -> Thesaurus:
    labels = dict(sorted((record.concept, record.label) for record in records))
    numbers = {name: number for number, name in enumerate(labels)}
    concepts = np.array([numbers[record.concept] for record in records], np.int32)
    keys, forms, members = _entries(records)
    order = np.lexsort((members, concepts[members], keys))
    keys, forms, members = keys[order], forms[order], members[order]
    distinct = _changes(keys) | _changes(members)
    keys, forms, members = keys[distinct], forms[distinct], members[distinct]

    # Keys that find the same records under the same form are one word.
    starts = np.flatnonzero(_changes(keys))
    ends = np.append(starts[1:], len(keys))
    contents = key(np.add.reduceat(key(members + 1), starts), forms[starts])
    _, firsts, key_words = np.unique(contents, return_index=True, return_inverse=True)
    words, places = expand(starts[firsts], ends[firsts])
    members = members[places]
    senses = np.flatnonzero(_changes(words) | _changes(concepts[members]))
    return Thesaurus(
        names=np.array(list(labels)),
        labels=np.array(list(labels.values())),
        branches=np.array([_branch(name) for name in labels], np.int16),
        keys=keys[starts],
        key_words=key_words.astype(np.int32),
        word_terms=forms[starts[firsts]],
        word_offsets=offsets_of(np.bincount(words[senses])),
        sense_words=words[senses].astype(np.int32),
        sense_concepts=concepts[members[senses]],
        sense_offsets=np.append(senses, len(members)),
        sense_records=members.astype(np.int32),
        record_concepts=concepts,
        record_breaks=_numbered(concepts, np.array([record.part for record in records])),
        record_paragraphs=_numbered(concepts, np.array([record.paragraph for record in records])),
    )


def _entries(records: Sequence[Record]) -> tuple[Array, Array, Array]:
    """Every key that finds a record, with the form that the key stands for and the record."""
    spelled = [
        (number, form, kind)
        for number, record in enumerate(records)
        for form in record.forms
        for kind in record.families
    ]
    members = np.array([number for number, _, _ in spelled])
    forms = hashes([form for _, form, _ in spelled])
    kinds = np.array([kind for _, _, kind in spelled])
    readings = hashes([record.reading for record in records])[members]
    common = (kinds == Family.VERB) | (kinds == Family.OTHER)
    pairs = [number for number, record in enumerate(records) if len(record.units) == 2]
    halves = (hashes([records[number].units[half] for number in pairs]) for half in (0, 1))
    wholes = hashes([records[number].forms[0] for number in pairs])
    entries = (
        (key(forms, readings, kinds), forms, members),
        (key(forms, UNSTATED, kinds), forms, members),
        (key(forms, UNSTATED, Family.ANY)[common], forms[common], members[common]),
        (key(UNSTATED, readings, kinds), readings, members),
        (key(*halves), wholes, np.array(pairs, int)),
    )
    keys, forms, members = map(np.concatenate, zip(*entries, strict=True))
    return keys, forms, members


def _changes(values: Array) -> Array:
    return np.append(True, values[1:] != values[:-1])


def _numbered(concepts: Array, parts: Array) -> Array:
    numbers: Array = np.unique(concepts * (parts.max() + 1) + parts, return_inverse=True)[1]
    return numbers.astype(np.int32)


def _branch(name: str) -> tuple[int, ...]:
    number = _NUMBER.fullmatch(name)
    return tuple(map(int, number.group(1, 4, 3, 2))) if number else (0, 0, 0, 0)
