"""The errors that end a command without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """Something that the user can mend. The message says what is wrong, where, and what to do."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Let Ctrl-C during a query be a `KeyboardInterrupt`. DuckDB makes it a `RuntimeError`."""
    try:
        yield
    except RuntimeError as error:
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
