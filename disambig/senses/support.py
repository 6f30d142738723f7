"""What the senses chosen in a text tell the concept tagger."""

from typing import NamedTuple

from disambig.text.ragged import Array

AS_WRITTEN = -2


class Support(NamedTuple):
    """For each mention that has a sense."""

    tokens: Array  # its last one
    kinds: Array  # the concept of the sense's kind, or -1
    homophones: Array  # the thesaurus word that the kana stand for; -1 if unlisted; or AS_WRITTEN
    confidence: Array
