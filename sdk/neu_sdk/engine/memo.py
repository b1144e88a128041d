"""Lookup tables that fill themselves. They keep a step light without a second copy of any rule."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `work(key)`, worked out once. A lookup is quicker than a cached call."""

    __slots__ = ("_work",)

    def __init__(self, work: Callable[[K], V]) -> None:
        self._work = work

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._work(key))
