"""Tells the turns that are new to a caller from those that it has been given already.

The caller keeps the list of those, so any instance can go on from it. A time would be shorter, but
turns are not committed in the order of their times, and one could be missed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from neu_service.model import Cursor, Page, Player, Table
from neu_service.store.games.tables import Games

MAX_SEEN = 500


class NewTurns(NamedTuple):
    page: Page[Table]
    seen: list[str]


def new_turns(
    games: Games, player: Player, seen: Sequence[str], limit: int, cursor: Cursor | None
) -> NewTurns:
    """Return a page of the turns that are not `seen`, and the turns that are seen after it."""
    if not seen:
        page = games.turns(player, limit, cursor)
        return NewTurns(page, [_mark(table.number, table.version) for table in page.items])
    known, kept, new = set(seen), [], []
    for id, version, since, number in games.all_turns(player):
        if (mark := _mark(number, version)) in known:
            kept.append(mark)
        elif not cursor or (since, number) > cursor:
            new.append((id, (since, number)))
    ids = Page.of(new, limit, lambda turn: turn[1])
    found = games.get([id for id, _ in ids.items]) if new else {}
    tables = [found[id] for id, _ in ids.items if id in found and found[id].is_turn_of(player)]
    kept += [_mark(table.number, table.version) for table in tables]
    return NewTurns(Page(tables, ids.next), kept[:MAX_SEEN])


def _mark(number: int, version: int) -> str:
    return f"{number:x}.{version:x}"
