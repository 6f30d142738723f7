"""The progress bar of every long job."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(
    description: str, total: float | None = None, *, show: bool = False, unit: str = ""
) -> Iterator[Callable[[float], None]]:
    """Give a function that advances a bar by so many `unit`s.

    The bar is drawn only if `show` is set and stderr is a terminal. It runs a thread, so start
    worker processes first.
    """
    if not (show and sys.stderr.isatty()):
        yield lambda _: None
        return

    from rich import progress
    from rich.console import Console

    done = "{task.completed:,.0f}" + ("" if total is None else " of {task.total:,.0f}")
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn(f"{done} {unit}"),
        progress.TimeElapsedColumn() if total is None else progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda amount: bar.advance(task, amount)
