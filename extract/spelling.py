"""The folding under which spellings of one word compare equal."""

import unicodedata


def normalize(spelling: str) -> str:
    """Fold width and letter case, as in `surface_forms.normalized`."""
    return unicodedata.normalize("NFKC", spelling).lower().strip()
