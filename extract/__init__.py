"""From a Wikipedia dump to a DuckDB file of articles and senses."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from extract.pipeline import Summary, extract

__all__ = ["Summary", "extract"]


def __getattr__(name: str) -> object:
    """Load the pipeline on first use: every `disambig` command imports this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from extract import pipeline

    return getattr(pipeline, name)
