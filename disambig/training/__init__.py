"""`disambig train`: all that the tagger and the resolver need beside the database."""

from disambig.training.steps import Summary, train

__all__ = ["Summary", "train"]
