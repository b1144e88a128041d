"""All that follows from a change to a table, in the same commit: results, events and wake-ups."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from neu_service.model import Change, Event, RatedSeat, RatingChange, Results, Table
from neu_service.store import Store
from neu_service.store.ratings import Meetings
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.ratings import rate_match


def follow(store: Store, work: UnitOfWork) -> None:
    work.wake([player.id for change in work.changes if (player := change.table.on_turn)])
    if notable := work.notable:
        work.wake([id for change in notable for id in _with_one_game_fewer(change)])
        ended = [change.table for change in notable if change.ends_game]
        if finished := [table for table in ended if table.status == "finished"]:
            _count(store, work, finished)
    told = [*notable, *(c for c in work.changes if c.seat_changes and c.is_only_play)]
    work.record([event for change in told for event in _events(change)])


def _with_one_game_fewer(change: Change) -> Iterator[str]:
    table = change.table
    if change.changes_seats:
        for player in {*change.read_seats, *table.seats}:
            if player and (table.is_over or table.seat_of(player) is None):
                yield player.id


def _count(store: Store, work: UnitOfWork, finished: list[Table]) -> None:
    ids = {player.id for table in finished for player in table.players}
    results = store.ratings.lock(work, ids)
    for table in finished:
        ranked = _ranked_ids(table)
        results[ranked[0]].games_won += 1
        for id in set(ranked):
            results[id].games_played += 1
    if matches := [table for table in finished if table.kind == "match"]:
        played = store.ratings.who_played(work, matches)
        for table in matches:
            _rate(store, work, table, played[table.number], results)
    store.ratings.save(work, results)
    store.ratings.add_meetings(work, _meetings(finished))


def _rate(
    store: Store, work: UnitOfWork, table: Table, played: set[int], results: dict[str, Results]
) -> None:
    ranked = [RatedSeat(table.players[seat].id, seat in played) for seat in table.ranking]
    before = [results[player.id].skill.rating for player in table.players]
    rate_match(ranked, results)
    after = [results[player.id].skill.rating for player in table.players]
    table.ratings = tuple(map(RatingChange, before, after))
    store.ratings.add_ratings(work, table, ranked)


def _meetings(finished: list[Table]) -> Meetings:
    met: dict[tuple[str, str, bool], list[int]] = defaultdict(lambda: [0, 0])
    for table in finished:
        # A built-in bot can have several seats at one table. Its best one counts.
        ranked = list(dict.fromkeys(_ranked_ids(table)))
        for (place, id), (other_place, other) in permutations(enumerate(ranked), 2):
            counts = met[id, other, table.private]
            counts[0] += 1
            counts[1] += place < other_place
    return met


def _ranked_ids(table: Table) -> list[str]:
    players = table.players
    return [players[seat].id for seat in table.ranking]


def _events(change: Change) -> Iterator[Event]:
    table = change.table
    started = Event(
        type="game_started",
        at=change.at,
        game_id=table.id,
        tournament_id=table.tournament_id,
        player_ids=tuple(player.id for player in table.players),
        creator_id=table.creator_id,
        private=table.private,
    )
    if change.is_new and table.status == "waiting":
        yield _with_seats(replace(started, type="game_opened"), change)
    if invited := tuple(player.id for player in change.newly_invited):
        yield replace(started, type="invited", player_ids=invited, private=True)
    for reason, id in change.seat_changes:
        # A tournament has too many games to tell more of each.
        if table.kind != "tournament" or reason == "lost_on_time":
            changed = replace(started, type="seat_changed", player_ids=(id,), reason=reason)
            yield _with_seats(changed, change)
    if change.sets_clock:
        yield _with_seats(replace(started, type="clock_set"), change)
    if change.starts_game:
        yield started
    if change.ends_game and table.status == "finished":
        yield replace(started, type="game_finished", ranking=table.ranking, reason=table.end_reason)
    elif change.ends_game:
        told = tuple(p.id for p in (*change.read_seats, *change.read_kept) if p)
        yield replace(started, type="game_cancelled", also_told=told, reason=table.end_reason)


def _with_seats(event: Event, change: Change) -> Event:
    """Add how the table stands now, and tell all who have a seat at it or one kept."""
    table = change.table
    return replace(
        event,
        also_told=tuple(player.id for player in (*table.seats, *table.kept) if player),
        seat_ids=tuple(player.id if player else None for player in table.seats),
        kept_ids=tuple(guest.id if guest else None for guest in table.kept),
        turn_seconds=table.turn_seconds,
    )
