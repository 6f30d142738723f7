"""Where a sense stands in the thesaurus: its kind, and the word that its title is."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from disambig.concepts.thesaurus import hiragana
from disambig.senses.inventory import SenseText
from disambig.senses.support import AS_WRITTEN
from disambig.text.ragged import Array
from disambig.text.tokens import Analyzer, Lexeme
from extract.wikitext.titles import unqualified

if TYPE_CHECKING:
    from disambig.concepts.tagger import Concepts

_ASIDE = re.compile(r"（[^（）]*）|\([^()]*\)")
_FILLER = re.compile(
    "(?:の(?:こと|[一1]つ|ひとつ|一種|略称?|[総通愛別旧名]称|名前?)|など|である|を(?:指す|いう|参照))+$"
)
_TAIL = 24  # characters


def definition(sense: SenseText) -> str:
    """The end of the sense's defining sentence: 〜の蒸留酒 of ラムは、〜の蒸留酒の一種である。"""
    sentence = sense.summary.partition("\n")[0] or sense.record["gloss"]
    return _FILLER.sub("", _ASIDE.sub("", sentence).partition("。")[0].strip()[-_TAIL:])


def _is_noun(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([x.pos[0] in ("名詞", "接尾辞") and x.pos[1] != "数詞" for x in lexemes], bool)


def kinds_of(senses: Sequence[SenseText], analyzer: Analyzer, concepts: "Concepts | None") -> Array:
    """The concept of each sense's kind; -1 where its definition does not end in a known noun."""
    kinds = np.full(len(senses), -1, np.int32)
    if concepts:
        tokens = analyzer.analyze([definition(sense) for sense in senses])
        lasts = tokens.offsets[1:][np.diff(tokens.offsets) > 0] - 1
        heads = lasts[tokens.column(_is_noun)[lasts]]
        found = concepts.priors([tokens.lexicon.lexemes[n] for n in tokens.numbers[heads]])
        kinds[tokens.owners[heads[found.tokens]]] = found.concepts[found.best]
    return kinds


def homophones_of(
    senses: Sequence[SenseText], analyzer: Analyzer, concepts: "Concepts | None"
) -> Array:
    """For a headword in kana, the word that each sense's title spells it as: 鯛 for タイ."""
    words = np.full(len(senses), AS_WRITTEN, np.int32)
    if concepts:
        records = [sense.record for sense in senses]
        tokens = analyzer.analyze([unqualified(record["article"] or "") for record in records])
        found = {}
        for number in np.flatnonzero(np.diff(tokens.offsets) == 1).tolist():
            title = tokens.lexicon.lexemes[tokens.numbers[tokens.offsets[number]]]
            headword = records[number]["headword"]
            if title.lemma != headword and hiragana(title.reading) == hiragana(headword):
                found[number] = title
        words[list(found)] = concepts.thesaurus.words_of(list(found.values()))
    return words
