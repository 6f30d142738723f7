"""The errors that end a command without a traceback."""

import signal
import threading
from collections.abc import Callable, Iterator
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


@contextmanager
def on_ctrl_c(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` before the `KeyboardInterrupt`, or DuckDB would wait for its running tasks."""

    def handle(*_: object) -> None:
        stop()
        raise KeyboardInterrupt

    ours = threading.current_thread() is threading.main_thread()
    ours &= signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if ours:
        signal.signal(signal.SIGINT, handle)
    try:
        with interruptible():
            yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
