"""Long polling: holds an answer until there is news. A waiter has no database connection."""

import random
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from neu_service.model import Cursor, Page, Player, Table
from neu_service.refusals import Refusal
from neu_service.store.games import Games
from neu_service.store.wakeups import Watch
from neu_service.usecases.fair_share import step_aside, step_in
from neu_service.usecases.service import Service

Answer = TypeVar("Answer")

_RECHECK_SECONDS = 20  # In case a notification is lost.
_MOST_WITHOUT_TURNS = 8  # Of those who wait for one thing. The players of a full table are fewer.

MAX_SEEN = 500  # As `answers.Turns` says.


class Turns(NamedTuple):
    page: Page[Table]
    unfinished_ids: list[str]
    seen: list[str]


def for_table(
    service: Service,
    caller: Player | None,
    id: str,
    action: Callable[[], Table] | None = None,
    *,
    wait: float = 0,
    after_version: int | None = None,
    after_step: int | None = None,
) -> Table:
    """Take `action`; then wait for the caller's turn, a later version or step, or the end."""

    def is_ready(table: Table) -> bool:
        if after_version is not None:
            return table.is_over or table.version > after_version
        if after_step is not None:
            return table.is_over or bool(table.game and table.game.step > after_step)
        return table.is_over or table.is_turn_of(caller)

    def refresh(table: Table, news: Table | None) -> Table:
        if news is None:
            return service.table(id)
        return news if news.version > table.version else table

    with service.store.wakeups.watch(id) as watch:
        table = action() if action else service.table(id)
        return hold(service, watch, wait, table, is_ready, refresh, has_acted=bool(action))


def for_turns(
    service: Service,
    player: Player,
    *,
    limit: int,
    cursor: Cursor | None = None,
    wait: float = 0,
    unfinished: int = 0,
    seen: Sequence[str] = (),
    has_acted: bool = False,
) -> Turns:
    """Wait until the player has a turn that is not `seen`, or fewer than `unfinished` games."""
    tables = service.store.games

    def is_ready(turns: Turns) -> bool:
        return bool(turns.page.items) or len(turns.unfinished_ids) < unfinished

    def read(*_: object) -> Turns:
        new = new_turns(tables, player, seen, limit, cursor)
        return Turns(new.page, tables.unfinished_ids(player), new.seen)

    with service.store.wakeups.watch(player.id) as watch:
        return hold(service, watch, wait, read(), is_ready, read, has_acted=has_acted)


def hold(
    service: Service,
    watch: Watch,
    seconds: float,
    answer: Answer,
    is_ready: Callable[[Answer], bool],
    refresh: Callable[[Answer, Table | None], Answer],
    *,
    has_acted: bool = False,
) -> Answer:
    """Wait up to `seconds` for an answer that `is_ready`, and `refresh` it at each wake-up.

    Once a request has saved something, an error while waiting must not fail it.
    """
    if not seconds or is_ready(answer):
        return answer
    end = time.monotonic() + min(seconds, service.settings.max_wait_seconds)
    try:
        with service.waiting_room.place(on_hang_up=watch.cancel):
            while not service.stopping.is_set() and (left := end - time.monotonic()) > 0:
                step_aside()
                news = watch.sleep(min(left, _RECHECK_SECONDS * (1 - random.random() / 4)))
                if not service.stopping.is_set():
                    step_in(in_crowd=len(watch.company) > _MOST_WITHOUT_TURNS)
                if watch.is_cancelled or is_ready(answer := refresh(answer, news)):
                    break
    except Refusal:
        if not has_acted:
            raise
    return answer


class NewTurns(NamedTuple):
    page: Page[Table]
    seen: list[str]


def new_turns(
    games: Games, player: Player, seen: Sequence[str], limit: int, cursor: Cursor | None
) -> NewTurns:
    """Return a page of the turns that are not `seen`, and the turns that are seen after it.

    The caller keeps that list, so any instance can go on from it. A time would be shorter, but
    turns are not committed in the order of their times, and one could be missed.
    """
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
