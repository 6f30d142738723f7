"""The folding under which spellings of one word compare equal."""

import unicodedata

TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}  # for `str.translate`


def normalize(spelling: str) -> str:
    """Fold width and letter case, as in `surface_forms.normalized`."""
    return unicodedata.normalize("NFKC", spelling).lower().strip()
