"""A typed method for every route."""

import math
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from datetime import datetime
from heapq import merge
from itertools import chain
from operator import attrgetter
from typing import Any, Self, TypedDict, TypeVar, Unpack

from neu_sdk.answers import (
    BuiltInBot,
    BuiltInBotPage,
    Credentials,
    Declined,
    Event,
    EventPage,
    FoundPlayerPage,
    FramePage,
    GameOrder,
    Health,
    Invitation,
    InvitationPage,
    Item,
    Leases,
    LogPage,
    Opponent,
    OpponentPage,
    Page,
    PlayedTurns,
    Player,
    PlayerPage,
    Rank,
    RatedMatch,
    RatingPage,
    Replay,
    ReviewJson,
    SeatKind,
    ShortTurn,
    ShortTurns,
    Status,
    Table,
    TablePage,
    TimedLogEntry,
    Tournament,
    TournamentPage,
    TournamentSummary,
    Turns,
    has_ended,
)
from neu_sdk.client.arguments import (
    PAGE_SIZE,
    as_list,
    encode,
    environment_secret,
    filter_queries,
    move_json,
    names_of,
    new_key,
    server_url,
)
from neu_sdk.client.errors import FOREIGN, Forbidden, InvalidRequest, NotFound, Unreachable
from neu_sdk.client.http import Retries, Timer, Transport, retrying
from neu_sdk.decoding import decode
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import Rules
from neu_sdk.errors import InvalidValue, NeuError
from neu_sdk.game import Record
from neu_sdk.reviews.marks import Review, review_of
from neu_sdk.text.dates import When
from neu_sdk.text.pasted import pasted_token
from neu_sdk.text.words import printable
from neu_sdk.version import __version__

Answer = TypeVar("Answer")
Steps = TypeVar("Steps", LogPage, FramePage)

LONG_WAIT = 25.0  # Less than the 30 s after which some proxies cut a request off.


class Details(TypedDict, total=False):
    query: Mapping[str, Any]
    """What is None is left out, and a list repeats its parameter."""
    body: Mapping[str, Any]
    """What is None is left out."""
    key: str
    """The idempotency key."""
    repeatable: bool
    """Whether it may be sent again after a failure, as by default it is."""


class Routes:
    """What `Client` can do without a bot. The code that runs bots is built on this."""

    token: str | None
    """The player's token; None for a spectator."""
    _timer: Timer = time
    """Retries wait on it. A subclass may bring another."""

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        timeout: float = 30,
        patience: float = 90,
    ) -> None:
        self._transport = Transport(server_url(url), timeout)
        self._patience = patience
        self._waits_for_limits = True
        self._on_retry: Callable[[NeuError, float], object] | None = None
        self.token = pasted_token(token or environment_secret("NEU_TOKEN", self.url) or "") or None

    def __repr__(self) -> str:
        return f"<Client of {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        """The server's address."""
        return self._transport.url

    def close(self) -> None:
        """Close the connections that are kept open."""
        self._transport.close()

    # Players

    @classmethod
    def register(
        cls,
        url: str | None,
        name: str,
        *,
        registration_key: str | None = None,
        idempotency_key: str | None = None,
        timeout: float = 30,
        patience: float = 90,
    ) -> Self:
        """Register a player, and return its client. Keep `client.token`: it is given once."""
        client = cls(url, timeout=timeout, patience=patience)
        client.token = None
        body = {"name": name, "registration_key": registration_key}
        key = new_key(idempotency_key)
        client.token = client._ask(Credentials, "POST /v1/players", body=body, key=key).token
        return client

    def me(self) -> Player:
        """Return your own player."""
        return self._ask(Player, "GET /v1/me")

    def replace_token(self, *, idempotency_key: str | None = None) -> str:
        """Get a new token, which this client then uses. The old one stops working."""
        key = new_key(idempotency_key)
        self.token = self._ask(Credentials, "POST /v1/me/token", key=key).token
        return self.token

    def player(self, id: str) -> Player:
        """Return the player with that id."""
        return self._ask(Player, "GET /v1/players/{id}", id)

    def players(self, name: str | None = None) -> Iterator[Player]:
        """Yield the players whose name contains `name`, the closest first; by default, all."""
        return self._list(FoundPlayerPage, "GET /v1/players", name=name, limit=PAGE_SIZE)

    def rank(self, id: str) -> Rank:
        """Return the place on the leaderboard of the player with that id."""
        return self._ask(Rank, "GET /v1/players/{id}/rank", id)

    def ratings(self, id: str) -> Iterator[RatedMatch]:
        """Yield the matches of the player with that id, newest first."""
        return self._list(RatingPage, "GET /v1/players/{id}/ratings", id, limit=PAGE_SIZE)

    def opponents(
        self, id: str, *, name: str | None = None, search: str | None = None
    ) -> Iterator[Opponent]:
        """Yield the opponents of the player with that id, most often met first.

        Give a whole `name` for only that one, or `search` for a part of their names.
        """
        route = "GET /v1/players/{id}/opponents"
        return self._list(OpponentPage, route, id, name=name, search=search, limit=PAGE_SIZE)

    def leaderboard(self) -> Iterator[Player]:
        """Yield the players who have finished a match, best first."""
        return self._list(PlayerPage, "GET /v1/leaderboard", limit=PAGE_SIZE)

    def bots(self) -> Iterator[BuiltInBot]:
        """Yield the server's built-in bots."""
        return self._list(BuiltInBotPage, "GET /v1/bots")

    # The lobby

    def create_game(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        invite: Sequence[str] = (),
        join: bool = True,
        rules: Rules | None = None,
        turn_seconds: int | None = None,
        seed: str | int | None = None,
        first_seat: int | None = None,
        private: bool = False,
        seat_order: Sequence[SeatKind] | None = None,
        lease_seconds: int | None = None,
        idempotency_key: str | None = None,
    ) -> Table:
        """Open a game, which starts once its seats are taken.

        `bots` names built-in bots, and `invite` the players for whom seats are kept. `seat_order`
        says who sits where, as in `["you", "bot", "invited", "free"]`.
        `lease_seconds` is as in `match`.
        """
        body = {
            "seats": seats,
            "bots": names_of(bots),
            "invite": names_of(invite),
            "join": join,
            "rules": rules,
            "turn_seconds": turn_seconds,
            "seed": seed,
            "first_seat": first_seat,
            "seat_order": seat_order,
            "private": private,
            "lease_seconds": lease_seconds,
        }
        return self._ask(Table, "POST /v1/games", body=body, key=new_key(idempotency_key))

    def match(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        lease_seconds: int | None = None,
        idempotency_key: str | None = None,
    ) -> Table:
        """Sit down at a rated game, with whoever else asks for that size and those bots.

        With `lease_seconds`, you hold the seat only while you call `renew_leases` that often.
        """
        body = {"seats": seats, "bots": names_of(bots), "lease_seconds": lease_seconds}
        return self._ask(Table, "POST /v1/matches", body=body, key=new_key(idempotency_key))

    def join(self, id: str, *, lease_seconds: int | None = None) -> Table:
        """Take the seat that is kept for you, or the lowest free one, unless you have one."""
        body = {"lease_seconds": lease_seconds}
        return self._ask(Table, "POST /v1/games/{id}/seats", id, body=body)

    def renew_leases(self, ids: Iterable[str], lease_seconds: int) -> Leases:
        """Say that you still wait at up to 200 games and tournaments. Send its `ids` next time."""
        body = {"ids": as_list(ids), "lease_seconds": lease_seconds}
        return self._ask(Leases, "POST /v1/leases", body=body)

    def leave(self, id: str) -> Table:
        """Give up your seat before the start, if you have one."""
        try:
            return self._ask(Table, "DELETE /v1/games/{id}/seats/me", id)
        except Forbidden:
            return self.table(id)  # Perhaps it was given up by a try whose answer was lost.

    def cancel(self, id: str) -> Table:
        """Cancel a game of yours before the start."""
        return self._ask(Table, "DELETE /v1/games/{id}", id)

    def start(self, id: str, *, fill: str | None = None) -> Table:
        """Start a game with those who are there, or with `fill` in each free seat.

        Unless you created it, you can from `table.you.stuck_at`.
        """
        return self._ask(Table, "POST /v1/games/{id}/start", id, body={"fill": fill})

    def free_seat(self, id: str, seat: int, *, name: str | None = None) -> Table:
        """Send away whoever has a seat of your game, or is invited to it, before the start.

        With `name`, nothing changes unless the seat is that player's.
        """
        if name is None:  # Otherwise a retry could send away someone who has just sat down.
            names = {each.seat: each.name or each.kept_for for each in self.table(id).seats}
            name = names.get(seat)
        route = "DELETE /v1/games/{id}/seats/{seat}"
        return self._ask(Table, route, id, seat, query={"name": name}, repeatable=name is not None)

    def set_clock(self, id: str, turn_seconds: int) -> Table:
        """Give a clock to a game that has none.

        Unless you created it, you can from `table.you.stuck_at`, with 60 seconds or more.
        """
        body = {"turn_seconds": turn_seconds}
        return self._ask(Table, "POST /v1/games/{id}/clock", id, body=body)

    def rematch(self, id: str, *, lease_seconds: int | None = None) -> Table:
        """Sit down at the next game of a finished game's players. The others are invited."""
        body = {"lease_seconds": lease_seconds}
        return self._ask(Table, "POST /v1/games/{id}/rematch", id, body=body)

    def invitations(self) -> Iterator[Invitation]:
        """Yield your invitations, newest first. `join` or `enter_tournament` accepts one."""
        return self._list(InvitationPage, "GET /v1/invitations")

    def decline(self, id: str) -> None:
        """Turn down your invitation to a game or a tournament, if you have one."""
        self._ask(Declined, "DELETE /v1/invitations/{id}", id)

    # Play

    def table(self, id: str, *, wait: float = 0, after_version: int | None = None) -> Table:
        """Return a table. `wait` holds it until your turn or, if given, a later version."""
        query = {"wait": wait or None, "after_version": after_version}
        return self._ask(Table, "GET /v1/games/{id}", id, query=query)

    def move(self, id: str, move: Move, *, step: int | None = None, wait: float = 0) -> Table:
        """Play a card. `step` is that of the table it was chosen at; by default it is looked up."""
        body = move_json(move, self.table(id).step if step is None else step)
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/moves", id, query=query, body=body)

    def draw(self, id: str, *, step: int | None = None, wait: float = 0) -> Table:
        """Take the card that you did not draw with your move."""
        body = {"step": self.table(id).step if step is None else step}
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/draw", id, query=query, body=body)

    def resign(self, id: str) -> Table:
        """Leave a game that has started, and lose it."""
        return self._ask(Table, "POST /v1/games/{id}/resign", id)

    def turns(
        self, *, wait: float = 0, unfinished: int | None = None, seen: str | None = None
    ) -> Turns:
        """Return up to 200 tables at which it is your turn, except those in `seen`.

        `wait` holds the answer until there is one, or you have fewer than `unfinished` games.
        """
        return self._ask(Turns, "GET /v1/turns", query=_turns_query(wait, unfinished, seen))

    def play_turns(
        self,
        moves: Iterable[tuple[Table, Move]],
        *,
        wait: float = 0,
        unfinished: int | None = None,
        seen: str | None = None,
    ) -> PlayedTurns:
        """Make a move at each of up to 200 tables in one request, then do as `turns` does."""
        query = _turns_query(wait, unfinished, seen)
        return self._ask(PlayedTurns, "POST /v1/turns", query=query, body=_turns_body(moves))

    def play_short_turns(
        self,
        moves: Iterable[tuple[ShortTurn, Move]] = (),
        *,
        wait: float = 0,
        unfinished: int | None = None,
        seen: str | None = None,
    ) -> ShortTurns:
        """As `play_turns`, but quicker: it returns only what a bot needs of each table."""
        query = _turns_query(wait, unfinished, seen)
        return self._ask(ShortTurns, "POST /v1/turns/short", query=query, body=_turns_body(moves))

    # History

    def games(
        self,
        *,
        status: Status | None = None,
        player: str | None = None,
        players: Sequence[str] = (),
        since: When | None = None,
        until: When | None = None,
        rated: bool | None = None,
        tournament: str | None = None,
        ids: Sequence[str] | None = None,
        order: GameOrder | None = None,
    ) -> Iterator[Table]:
        """Yield the server's games that fit every filter, newest first.

        `player` and `players` are names. `since` and `until` bound the time of a game's end.
        With `order="finished"`, it yields only finished games, the last to end first.
        """
        names = as_list(player or None) + as_list(players)
        queries = filter_queries(names, since, until, rated, tournament, ids)
        lists = [
            self._list(TablePage, "GET /v1/games", status=status, order=order, **query)
            for query in queries
        ]
        if order == "finished":
            return merge(*lists, key=attrgetter("finished_at"), reverse=True)
        return chain.from_iterable(lists)

    def records(
        self,
        *,
        players: Sequence[str] = (),
        since: When | None = None,
        until: When | None = None,
        rated: bool | None = None,
        tournament: str | None = None,
        ids: Sequence[str] | None = None,
    ) -> Iterator[Record]:
        """Yield the records of the finished games that fit every filter, oldest first.

        `players` are names. `since` and `until` bound the time of a game's end.
        """
        return (
            Record.from_dict(item)
            for query in filter_queries(players, since, until, rated, tournament, ids)
            for item in self._list(Page[Any], "GET /v1/records", **query | {"limit": PAGE_SIZE})
        )

    def log(
        self, id: str, *, after_step: int = 0, wait: float = 0, follow: bool = False
    ) -> Iterator[TimedLogEntry]:
        """Yield a game's move log, oldest first.

        `wait` holds the answer until there is an entry. `follow` goes on until the game is over.
        """
        for page in self._steps(LogPage, "GET /v1/games/{id}/moves", id, after_step, wait, follow):
            yield from page.items

    def replay(self, id: str, step: int | None = None) -> Replay:
        """Return the table after `step` actions: 0 is the deal, and the default is all."""
        return self._ask(Replay, "GET /v1/games/{id}/replay", id, query={"step": step})

    def frames(
        self, id: str, *, after_step: int | None = None, wait: float = 0, follow: bool = False
    ) -> Iterator[Replay]:
        """Yield what `replay` gives for each step past `after_step`; by default from the deal.

        `wait` and `follow` are as in `log`.
        """
        route = "GET /v1/games/{id}/frames"
        for page in self._steps(FramePage, route, id, after_step, wait, follow):
            yield from page.items

    def _steps(
        self, kind: type[Steps], route: str, id: str, step: int | None, wait: float, follow: bool
    ) -> Iterator[Steps]:
        seconds = wait or (LONG_WAIT if follow else None)
        while True:
            query = {"after_step": step, "wait": seconds, "limit": PAGE_SIZE}
            yield (page := self._ask(kind, route, id, query=query))
            if not page.next and (not follow or has_ended(page.status, f"Game {id}")):
                return
            step = page.items[-1].step if page.items else step

    def record(self, id: str) -> Record:
        """Return a finished game's record."""
        return Record.from_dict(self._ask(dict, "GET /v1/games/{id}/record", id))

    def review(self, id: str) -> Review:
        """Return a finished game's quick review, as `lab.quick_review` makes it offline."""
        return review_of(self._ask(ReviewJson, "GET /v1/games/{id}/review", id))

    # Tournaments

    def create_tournament(
        self,
        name: str | None = None,
        *,
        games: int | None = None,
        seats: int | None = None,
        turn_seconds: int | None = None,
        parallel: int | None = None,
        late_entry: bool = False,
        away_seconds: int | None = None,
        rules: Rules | None = None,
        bots: Sequence[str] = (),
        join: bool = True,
        invite: Sequence[str] = (),
        starts_at: datetime | str | None = None,
        private: bool = False,
        idempotency_key: str | None = None,
    ) -> Tournament:
        """Set up a round-robin, in which each two entrants meet in `games` games.

        With `invite`, only the players of those names may enter, and it starts when all have.
        """
        body = {
            "name": name,
            "games": games,
            "seats": seats,
            "turn_seconds": turn_seconds,
            "parallel": parallel,
            "late_entry": late_entry,
            "away_seconds": away_seconds,
            "rules": rules,
            "bots": names_of(bots),
            "join": join,
            "invite": names_of(invite),
            "starts_at": starts_at,
            "private": private,
        }
        key = new_key(idempotency_key)
        return self._ask(Tournament, "POST /v1/tournaments", body=body, key=key)

    def tournaments(
        self, *, status: Status | None = None, player: str | None = None
    ) -> Iterator[TournamentSummary]:
        """Yield tournaments, newest first. `player` is the name of a creator or an entrant."""
        return self._list(TournamentPage, "GET /v1/tournaments", status=status, player=player)

    def tournament(
        self, id: str, *, wait: float = 0, after_version: int | None = None
    ) -> Tournament:
        """Return a tournament. `wait` holds it until it is over or, if given, a later version."""
        query = {"wait": wait or None, "after_version": after_version}
        return self._ask(Tournament, "GET /v1/tournaments/{id}", id, query=query)

    def standings_csv(self, id: str) -> bytes:
        """Return a tournament's standings as the content of a file for a spreadsheet."""
        return self._bytes("GET /v1/tournaments/{id}/standings.csv", id)

    def enter_tournament(
        self,
        id: str,
        *,
        parallel: int | None = None,
        in_person: bool | None = None,
        lease_seconds: int | None = None,
    ) -> Tournament:
        """Enter a tournament, accept an invitation to it, or come back after being away.

        You get `parallel` games at once: by default, and at most, the tournament's. 0 pauses.
        With `in_person`, the web pages take you to them. `lease_seconds` is as in `match`.
        """
        body = {"parallel": parallel, "in_person": in_person, "lease_seconds": lease_seconds}
        return self._ask(Tournament, "POST /v1/tournaments/{id}/entrants", id, body=body)

    def withdraw(self, id: str, player_id: str = "me") -> Tournament:
        """Leave a tournament or, as its creator, remove the entrant with `player_id`."""
        route = "DELETE /v1/tournaments/{id}/entrants/{player_id}"
        return self._ask(Tournament, route, id, player_id)

    def start_tournament(self, id: str) -> Tournament:
        """Start a tournament of yours, with those who have entered."""
        return self._ask(Tournament, "POST /v1/tournaments/{id}/start", id)

    def cancel_tournament(self, id: str) -> Tournament:
        """Cancel a tournament of yours, and its open games."""
        return self._ask(Tournament, "DELETE /v1/tournaments/{id}", id)

    # Events and health

    def events(
        self,
        cursor: str | None = None,
        *,
        follow: bool = False,
        player: str | None = None,
        type: str | Sequence[str] = (),
    ) -> Iterator[Event]:
        """Yield what has happened after `cursor`, which is an event's id or "now", oldest first.

        With `follow` it goes on for ever, and waits out any outage. A cursor that is too old
        raises `CursorExpired`.
        """
        query = {"player": player, "type": as_list(type), "limit": PAGE_SIZE}
        # Asked at once, so that "now" is the moment of this call, and a mistake shows here.
        first = self._event_page(query | {"cursor": cursor})
        return self._events_from(first, query, follow)

    def _events_from(self, page: EventPage, query: dict[str, Any], follow: bool) -> Iterator[Event]:
        wait, patience = (LONG_WAIT, math.inf) if follow else (None, None)
        while page.items or follow:
            yield from page.items
            client = self._twin(patience=patience)  # A new one each time: the token may change.
            page = client._event_page(query | {"cursor": page.next, "wait": wait})

    def _event_page(self, query: dict[str, Any]) -> EventPage:
        return self._ask(EventPage, "GET /v1/events", query=query)

    def health(self) -> Health:
        """Check, once, that the server and its database answer."""
        return self._ask(Health, "GET /healthz", repeatable=False)

    # Requests. A route is written as in the contract, and the values of its {parameters} follow.

    def _ask(
        self, kind: type[Answer], route: str, *values: object, **details: Unpack[Details]
    ) -> Answer:
        answer = self._bytes(route, *values, **details)
        try:
            return decode(kind, answer)
        except InvalidValue as error:
            not_neu = f"{self.url} answers, but not as a Neu server would."
            raise Unreachable(self._if_older() or not_neu) from error

    def _list(
        self, kind: type[Page[Item]], route: str, *values: object, **query: Any
    ) -> Iterator[Item]:
        """Yield a list's items, and fetch its pages as they are needed."""
        while True:
            page = self._ask(kind, route, *values, query=query)
            yield from page.items
            if page.next is None:
                return
            query["cursor"] = page.next

    def _bytes(self, route: str, *values: object, **details: Unpack[Details]) -> bytes:
        request = encode(
            route,
            values,
            query=details.get("query", {}),
            body=details.get("body", {}),
            token=self.token,
            key=details.get("key"),
        )
        patience = self._patience if details.get("repeatable", True) else 0
        try:
            return retrying(
                lambda: self._transport.send(request),
                Retries(patience, waits_for_limits=self._waits_for_limits, on_retry=self._on_retry),
                lambda: self._transport.has_answered,
                self._timer,
            )
        except (InvalidRequest, NotFound) as refusal:
            if refusal.code != FOREIGN and (older := self._if_older()):
                refusal.detail += f" {older}"
            raise

    def _if_older(self) -> str:
        """Say so if the server's release is older than this one. Its answer is remembered."""
        if self._transport.release is None:
            request = encode("GET /healthz", (), query={}, body={}, token=None, key=None)
            try:
                self._transport.release = decode(Health, self._transport.send(request)).version
            except NeuError:
                self._transport.release = __version__
        if _numbers(release := self._transport.release) >= _numbers(__version__):
            return ""
        return (
            f"{self.url} runs Neu {printable(release)}, and this SDK needs {__version__} or later. "
            "Upgrade the server, or use the SDK of its release."
        )

    def _twin(self, *, patience: float | None = None, waits_for_limits: bool = True) -> Self:
        """Return a copy with another retry policy. It shares this client's connections."""
        twin = copy(self)
        twin._patience = self._patience if patience is None else patience
        twin._waits_for_limits = waits_for_limits
        return twin

    def _server_time(self) -> datetime:
        return self._transport.clock.now()

    def _local_time(self, moment: datetime | None) -> float:
        """Convert a time of the server's to `time.monotonic`. None gives infinity."""
        return self._transport.clock.local(moment) if moment else math.inf


def _numbers(release: str) -> list[int]:
    """A release that only mends faults has the same routes, so its third number is left out."""
    return [int(number) for number in re.findall(r"\d{1,9}", release)[:2]]


def _turns_body(moves: Iterable[tuple[Table | ShortTurn, Move]]) -> dict[str, Any]:
    return {"moves": [{"game": at.id, **move_json(move, at.step)} for at, move in moves]}


def _turns_query(wait: float, unfinished: int | None, seen: str | None) -> dict[str, Any]:
    return {
        "wait": wait or None,
        "unfinished": unfinished,
        "seen": seen or None,
        "limit": PAGE_SIZE,
    }
