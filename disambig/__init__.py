"""Japanese word sense disambiguation over a database made by `extract`."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from disambig.api import Disambiguator


def open(
    path: str | PathLike[str] = "jawiki.duckdb", params: str | PathLike[str] | None = None
) -> "Disambiguator":
    """Open a database, and its trained model if it has one.

    `params` is a file of fitted parameters, as `disambig-eval questions` writes it.
    """
    from disambig.api import Disambiguator  # `disambig --help` need not wait for NumPy

    return Disambiguator(path, params)
