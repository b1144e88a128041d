"""A part of a long list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Cursor = tuple[Any, ...]
"""The sort key of a page's last item."""


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: Cursor | None

    @classmethod
    def of(cls, found: list[Item], limit: int, key: Callable[[Item], Cursor]) -> "Page[Item]":
        """Make a page from up to `limit` + 1 items; the one too many shows that more follow."""
        return cls(found[:limit], key(found[limit - 1]) if len(found) > limit else None)
