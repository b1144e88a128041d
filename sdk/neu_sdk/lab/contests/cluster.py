"""Connects the arena or a league to a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from neu_sdk.errors import NeuError
from neu_sdk.extras import needs_extra
from neu_sdk.text.words import quoted

with needs_extra("dask", "distributed>=2025.1"):
    import distributed

_CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """Yield an executor on the cluster whose scheduler is at `address`, and its thread count."""
    connect: Any = distributed.Client
    try:
        client = connect(address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NeuError(f"No Dask scheduler answers at {quoted(address)}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise NeuError(f"The Dask cluster at {quoted(address)} has no workers.") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (distributed.KilledWorker, CancelledError) as error:
            raise NeuError(f"The Dask cluster did not finish the games: {error!r}") from error
