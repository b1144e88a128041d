"""Tournaments, and the outcomes of their games."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Select, bindparam, exists, or_, select, text, union

from neu_sdk import Rules
from neu_sdk.answers import Status
from neu_sdk.engine.rules import rules_json
from neu_sdk.round_robin.schedule import Meetings
from neu_sdk.round_robin.scores import Scores
from neu_service.model import (
    UNFINISHED,
    Cursor,
    Entrant,
    Lapse,
    Outcome,
    Page,
    Player,
    Progress,
    Tournament,
)
from neu_service.refusals import DamagedTournament, cause_of
from neu_service.store.damage import Damage
from neu_service.store.databases.database import Database, Row
from neu_service.store.rows import as_json
from neu_service.store.schema import (
    UNCOUNTED,
    entrants,
    games,
    invitations,
    moves,
    seats,
    tournaments,
)
from neu_service.store.unit_of_work import Overtaken, UnitOfWork

_COLUMN, _GAME = tournaments.c, games.c
_FIELDS = [field.name for field in fields(Tournament)]
_AS_JSON = ("rules", "entrants", "guests", "invited", "removed")
_SELECT = select(*[_COLUMN[name] for name in _FIELDS])
_BY_ID = _SELECT.where(_COLUMN.id == bindparam("id"))
_WITH_SCORES = _BY_ID.add_columns(_COLUMN.scores)
_WITH_PROGRESS = _WITH_SCORES.add_columns(_COLUMN.meetings)
_VERSION = select(_COLUMN.version, _COLUMN.status).where(_COLUMN.id == bindparam("id"))
_UPDATE = tournaments.update().where(
    _COLUMN.id == bindparam("tournament_id"), _COLUMN.version == bindparam("read_version")
)
_DUE = select(_COLUMN.creator_id, _COLUMN.id).where(
    _COLUMN.id.in_(
        union(
            select(_COLUMN.id).where(_COLUMN.due_at <= bindparam("now")).correlate(None),
            select(_GAME.tournament_id).where(text(UNCOUNTED)),
        )
    )
)
_MARK_COUNTED = games.update().where(_GAME.number == bindparam("game_number"))


def _outcomes(*conditions: Any) -> Select[Any]:
    chosen = (
        select(_GAME.number, _GAME.finished_at)
        .where(_GAME.tournament_id == bindparam("id"), *conditions)
        .order_by(_GAME.number)
        .limit(bindparam("limit"))
        .subquery()
    )
    return (
        select(chosen, seats.c.place, seats.c.player_id)
        .join(seats, seats.c.game_number == chosen.c.number)
        .order_by(chosen.c.number, seats.c.seat)
    )


_UNCOUNTED = _outcomes(text(UNCOUNTED))
_COUNTED = _outcomes(_GAME.counted, _GAME.number > bindparam("after"))
_LAPSES = select(moves.c.game_number, moves.c.seat, moves.c.action, moves.c.auto, moves.c.at).where(
    moves.c.game_number.in_(bindparam("numbers")),
    or_(moves.c.auto & (moves.c.action == "play"), moves.c.action == "resign"),
)


class StoredScores(NamedTuple):
    """A tournament's scores before they are parsed, which is slow for a large one."""

    id: str
    seats: int
    text: str | None


class Tournaments:
    """What reads one tournament raises `DamagedTournament`. A list leaves a damaged one out."""

    def __init__(self, database: Database, damage: Damage) -> None:
        self._database, self._damage = database, damage

    def get(self, id: str) -> Tournament | None:
        rows = self._database.read_prebuilt(_BY_ID, {"id": id})
        return self._read(rows[0]) if rows else None

    def version(self, id: str) -> tuple[int, Status] | None:
        """Return its version and its status. It is quick, however large the tournament is."""
        rows = self._database.read_prebuilt(_VERSION, {"id": id})
        return (rows[0][0], rows[0][1]) if rows else None

    def with_scores(self, id: str) -> tuple[Tournament, StoredScores] | None:
        for row in self._database.read_prebuilt(_WITH_SCORES, {"id": id}):
            return (tournament := self._read(row)), StoredScores(id, tournament.seats, row[-1])
        return None

    def read_scores(self, stored: StoredScores) -> Scores:
        with self._reading(stored.id):
            return _scores(stored.seats, stored.text)

    def with_progress(self, id: str) -> tuple[Tournament, Progress] | None:
        for row in self._database.read_prebuilt(_WITH_PROGRESS, {"id": id}):
            with self._reading(id):
                tournament = _tournament(row)
                meetings = Meetings(**orjson.loads(row[-1] or "{}"))
                return tournament, Progress(_scores(tournament.seats, row[-2]), meetings)
        return None

    def lock(self, work: UnitOfWork, id: str) -> Tournament | None:
        """Return a tournament that nobody else can change until `work` ends."""
        row = work.connection.execute(_BY_ID.with_for_update(key_share=True), {"id": id}).first()
        return self._read(row) if row else None

    def newest(
        self,
        *,
        status: Status | None,
        players: Sequence[Player] | None,
        caller: Player | None,
        limit: int,
        cursor: Cursor | None,
        paced: Callable[[list[Row]], Iterable[Row]],
    ) -> Page[Tournament]:
        """List tournaments, or those of any of `players`. `caller` sees its own private ones."""
        own = [_involves([caller.id]), _invites(caller.id)] if caller else []
        query = _SELECT.where(or_(~_COLUMN.private, *own))
        if players is not None:
            query = query.where(_involves([player.id for player in players]))
        if status:
            query = query.where(_COLUMN.status == status)
        if cursor:
            query = query.where(_COLUMN.number < cursor[0])
        rows = self._database.read(query.order_by(_COLUMN.number.desc()).limit(limit + 1))
        page, found = Page.of(list(rows), limit, lambda row: (row.number,)), []
        for row in paced(page.items):
            with suppress(DamagedTournament):
                found.append(self._read(row))
        return Page(found, page.next)

    def all_ids(self) -> list[str]:
        return [id for (id,) in self._database.read(select(_COLUMN.id).order_by(_COLUMN.number))]

    def unfinished_ids(self, player: Player) -> list[str]:
        """Return those that the player created, has entered or is invited to."""
        involved = or_(_involves([player.id]), _invites(player.id))
        query = select(_COLUMN.id).where(_COLUMN.status.in_(UNFINISHED), involved)
        return [id for (id,) in self._database.read(query)]

    def count_unfinished(self, work: UnitOfWork, creator: Player) -> int:
        own = _COLUMN.creator_id == creator.id, _COLUMN.status.in_(UNFINISHED)
        return len(work.connection.execute(select(_COLUMN.id).where(*own)).all())

    def due(self, now: datetime) -> Sequence[tuple[str, str]]:
        """Return the creator and id of each whose time has come, or that has games to count."""
        return self._database.read_prebuilt(_DUE, {"now": now})

    def add(self, work: UnitOfWork, tournament: Tournament) -> None:
        added = work.connection.execute(tournaments.insert(), _row(tournament))
        assert added.inserted_primary_key
        (tournament.number,) = added.inserted_primary_key

    def save(
        self, work: UnitOfWork, tournament: Tournament, progress: Progress | None = None
    ) -> None:
        """Raises `Overtaken` if someone else has changed the tournament since it was read."""
        read = {"tournament_id": tournament.id, "read_version": tournament.version}
        tournament.version += 1
        row = _row(tournament) | read
        if progress:
            row["scores"] = _scores_json(progress.scores, len(tournament.entrants))
            row["meetings"] = as_json(progress.meetings)
        if tournament.is_over:
            row["meetings"] = None
        if not work.connection.execute(_UPDATE, row).rowcount:
            raise Overtaken

    def change_entrants(
        self, work: UnitOfWork, tournament: Tournament, before: set[str], after: set[str]
    ) -> None:
        """Keep up the index by which a player's tournaments are found."""
        number = tournament.number
        if gone := before - after:
            own = entrants.c.tournament_number == number, entrants.c.player_id.in_(gone)
            work.connection.execute(entrants.delete().where(*own))
        if new := after - before:
            rows = [{"player_id": id, "tournament_number": number} for id in sorted(new)]
            work.connection.execute(entrants.insert(), rows)

    def uncounted(self, id: str, limit: int) -> list[Outcome]:
        """Return games that are over, and not in the tournament's scores yet."""
        return self._outcomes(_UNCOUNTED, {"id": id, "limit": limit})

    def counted(self, id: str, after: int, limit: int) -> list[Outcome]:
        return self._outcomes(_COUNTED, {"id": id, "after": after, "limit": limit})

    def mark_counted(self, work: UnitOfWork, game_numbers: Iterable[int]) -> None:
        rows = [{"game_number": number, "counted": True} for number in game_numbers]
        work.write(_MARK_COUNTED, rows)

    def not_counted(self, id: str) -> list[list[str]]:
        """Return the players' ids, by seat, of each game that is not counted yet."""
        query = select(_GAME.number, seats.c.player_id).join(seats)
        query = query.where(_GAME.tournament_id == id, _GAME.counted.is_(None))
        rows = self._database.read(query.order_by(_GAME.number, seats.c.seat))
        return [[id for _, id in game] for _, game in groupby(rows, lambda row: row[0])]

    def open_games(self, id: str, player_id: str | None = None) -> list[str]:
        query = select(_GAME.id).where(_GAME.tournament_id == id, _GAME.status == "playing")
        if player_id:
            query = query.join(seats).where(
                seats.c.player_id == player_id, seats.c.status == "playing"
            )
        return [game_id for (game_id,) in self._database.read(query)]

    def _outcomes(self, query: Select[Any], values: dict[str, Any]) -> list[Outcome]:
        outcomes = {}
        rows = self._database.read_prebuilt(query, values)
        for (number, end), game in groupby(rows, lambda row: tuple(row[:2])):
            placed = [(place or 0, player_id) for *_, place, player_id in game]
            ranking = [id for _, id in sorted(placed)] if end else []
            outcomes[number] = Outcome(number, [id for _, id in placed], ranking, [])
        lapses = self._database.read(_LAPSES, {"numbers": list(outcomes)}) if outcomes else ()
        for number, seat, action, auto, at in lapses:
            seated, found = outcomes[number].seated, outcomes[number].lapses
            if action == "play":
                found.append(Lapse(seated[seat], "late_move", at))
            else:
                found.append(Lapse(seated[seat], "lost_on_time" if auto else "resigned", at))
        return list(outcomes.values())

    def _read(self, row: Row) -> Tournament:
        with self._reading(row[0]):
            return _tournament(row)

    @contextmanager
    def _reading(self, id: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            damaged = DamagedTournament(id, f"Its row cannot be read: {cause_of(error)}")
            raise self._damage.report(damaged) from None


def _involves(ids: list[str]) -> ColumnElement[bool]:
    entered = select(entrants.c.tournament_number).where(entrants.c.player_id.in_(ids))
    created = select(_COLUMN.number).where(_COLUMN.creator_id.in_(ids)).correlate(None)
    return _COLUMN.number.in_(union(entered, created))  # With OR, no index would be used.


def _invites(player_id: str) -> ColumnElement[bool]:
    return exists().where(invitations.c.id == _COLUMN.id, invitations.c.player_id == player_id)


def _tournament(row: Row) -> Tournament:
    values = dict(zip(_FIELDS, row, strict=False))
    values |= {name: orjson.loads(values[name]) for name in _AS_JSON}
    values["rules"] = Rules(**values["rules"])
    values["entrants"] = [Entrant(**entrant) for entrant in values["entrants"]]
    return Tournament(**values)


def _row(tournament: Tournament) -> dict[str, Any]:
    row = {name: getattr(tournament, name) for name in _FIELDS if name != "number"}
    row["rules"] = rules_json(tournament.rules)
    return row | {name: as_json(row[name]) for name in _AS_JSON}


def _scores(seats: int, stored: str | None) -> Scores:
    if not stored:
        return Scores(seats)
    counts = orjson.loads(stored)
    outlasted = {
        (first, second): times
        for first, row in enumerate(counts["outlasted"])
        for second, times in enumerate(row)
        if times
    }
    by_entrant = [Counter(dict(enumerate(counts[name]))) for name in ("games", "squares")]
    return Scores(seats, Counter(outlasted), *by_entrant)


def _scores_json(scores: Scores, size: int) -> str | None:
    if not scores.outlasted:
        return None
    outlasted = [[0] * size for _ in range(size)]
    for (first, second), times in scores.outlasted.items():
        outlasted[first][second] = times
    return as_json(
        {
            "outlasted": outlasted,
            "games": [scores.games[place] for place in range(size)],
            "squares": [scores.squares[place] for place in range(size)],
        }
    )
