"""Cuts a command's work into short commits, so that a server can write between them."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice

from neu_service.model import Item


def in_batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """Yield `size` items at a time. After each batch, pause for as long as it took."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        began = time.monotonic()
        yield batch
        time.sleep(time.monotonic() - began)
