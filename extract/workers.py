"""Worker processes that never outlive their parent, and never leave it waiting."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from types import ModuleType
from typing import Any, TypeVar

from extract.errors import UserError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 8


def default_workers() -> int:
    """One a core, up to as many as the one process that reads the input can feed."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """An executor of `workers` processes; for one worker, of this process itself.

    Leaving the block abandons the work that is not done, so collect results inside it.
    What is submitted must be importable: a spawned worker does not know `__main__`.
    """
    if workers < 1:
        raise UserError(f"The number of workers must be at least 1, not {workers}.")
    pool = _InProcess() if workers == 1 else _Pool(workers)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def ordered_map(
    executor: Executor, function: Callable[[Item], Result], items: Iterable[Item], ahead: int
) -> Iterator[Result]:
    """`map` on `executor`, holding at most `ahead` items that have not been yielded.

    If `items` raises an error, the results of the items before it come out first.
    """
    pending: deque[Future[Result]] = deque()
    source = iter(items)
    failure = None
    while True:
        try:
            item = next(source)
        except StopIteration:
            break
        except Exception as error:
            failure = error
            break
        pending.append(executor.submit(function, item))
        while pending and (len(pending) >= ahead or pending[0].done()):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
    if failure:
        raise failure


class _InProcess(Executor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class _Pool(ThreadPoolExecutor):
    """Each process has a pipe of its own, which closes when it dies.

    `ProcessPoolExecutor` shares one pipe, and waits for ever on a worker killed in mid-reply.
    """

    def __init__(self, workers: int) -> None:
        super().__init__(workers)
        self._processes = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(workers):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs,), daemon=True)
            with _main_module_hidden():
                process.start()
            theirs.close()
            self._processes.append(process)
            self._idle.put(ours)

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return super().submit(self._call, (fn, args, kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        super().shutdown()

    def _call(self, task: object) -> Any:
        pipe = self._idle.get()
        try:
            pipe.send(task)
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise UserError(
                "A worker process died: it was killed, or ran out of memory. "
                "Run the command again, with fewer --workers if memory is short."
            ) from None
        finally:
            self._idle.put(pipe)
        if error is not None:
            raise error
        return result


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """Keep a spawned worker from running the user's script again, which may have no main guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, args, kwargs = pipe.recv()
            try:
                pipe.send((function(*args, **kwargs), None))
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                pipe.send((None, error))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
