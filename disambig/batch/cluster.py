"""An existing Dask cluster as an executor."""

import logging
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from extract.errors import UserError


@contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor and its number of threads. Dask redoes the work of a lost worker."""
    try:
        import distributed
    except ImportError:
        raise UserError("--scheduler needs Dask: pip install 'jawiki-wsd[cluster]'") from None

    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs tracebacks
    connect: Any = distributed.Client
    try:
        client = connect(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        if not client.nthreads():
            print(f"Waiting for a worker to join {address}.", file=sys.stderr)
            client.wait_for_workers(1)
        if not all(client.run(_has_package()).values()):
            raise UserError(f"Install jawiki-wsd on every worker of {address}.")
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except distributed.KilledWorker:
            raise UserError(
                "The same rows killed several workers. Give each worker 2 GB of memory or more."
            ) from None
        except CancelledError:
            raise UserError(f"The scheduler at {address} went away. Run this again.") from None


def _has_package() -> Any:
    """A local function is sent as code, so it runs where this package is missing."""

    def check() -> bool:
        from importlib.util import find_spec

        return find_spec("disambig") is not None

    return check
