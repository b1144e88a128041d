"""Tournaments, challenges and invitations, as sources of games."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import inf
from time import monotonic
from typing import Any, NamedTuple, TypedDict

from neu_sdk.answers import Invitation, Table, Tournament, check_known
from neu_sdk.client.errors import ApiError, Conflict, CursorExpired, NotFound
from neu_sdk.client.routes import LONG_WAIT, Routes
from neu_sdk.client.runner.entries import Entries, Entry, avoid_flooding, by_my_name, is_final
from neu_sdk.client.runner.reports import Notice
from neu_sdk.client.runner.source import Run, shortest_clock, unfinished_tables
from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.errors import NeedsUpgrade
from neu_sdk.text.words import folded

_FIRST_TURN_SECONDS = 1  # After this, a game that was accepted is not going to time the bot soon.


class OneTournament(Entries):
    def __init__(self, id: str, parallel: int | None = None) -> None:
        super().__init__(parallel)
        self._id = id

    def begin(self, run: Run) -> None:
        super().begin(run)
        tournament = self._find(run.client)
        self._id = tournament.id
        self._add(run, tournament)

    def wants(self, table: Table) -> bool:
        return table.tournament_id == self._id

    def _find(self, client: Routes) -> Tournament:
        return client.tournament(self._id)


class _Terms(TypedDict):
    games: int
    parallel: int
    seats: int
    turn_seconds: int
    away_seconds: int
    rules: Rules
    late_entry: bool
    private: bool
    starts_at: None


class Challenge(OneTournament):
    """A tournament of two. If either player has set one up on the same terms, that is played."""

    def __init__(self, opponent: str, *, games: int, parallel: int) -> None:
        super().__init__("", parallel)
        self._opponent = opponent
        self._terms = _Terms(
            games=games,
            parallel=parallel,
            seats=2,
            turn_seconds=30,
            away_seconds=300,
            rules=STANDARD,
            late_entry=False,
            private=False,
            starts_at=None,
        )

    def _find(self, client: Routes) -> Tournament:
        if found := self._oldest_alike(client):
            return found
        # To join here would ask for all the games at once, before the bot's pace is known.
        both = [client.me().name, self._opponent]
        own = client.create_tournament("Challenge", join=False, invite=both, **self._terms)
        # The other player may have done the same at the same moment.
        if (found := self._oldest_alike(client)) and found.id != own.id:
            client.cancel_tournament(own.id)
        return found or own

    def _oldest_alike(self, client: Routes) -> Tournament | None:
        asked = (each.id for each in client.invitations() if each.type == "tournament")
        alike = filter(self._is_alike, _tournaments(client, {*_entered(client), *asked}))
        return min(alike, key=lambda each: (each.created_at, each.id), default=None)

    def _is_alike(self, tournament: Tournament) -> bool:
        names = {line.player_id: folded(line.name) for line in tournament.standings}
        names |= {guest.player_id: folded(guest.name) for guest in tournament.invited}
        return (
            tournament.by_invitation
            and tournament.creator_id in names
            and [name for id, name in names.items() if id != self._my_id]
            == [folded(self._opponent)]
            and not any(line.withdrawn for line in tournament.standings)
            and all(getattr(tournament, term) == value for term, value in self._terms.items())
        )

    def close(self, run: Run) -> Callable[[], None]:
        pause, is_open = super().close(run), self._id in self._entries

        def take_back() -> None:
            pause()
            if is_open:
                tournament = run.client.tournament(self._id)
                if tournament.status == "waiting" and tournament.creator_id == self._my_id:
                    run.client.cancel_tournament(self._id)

        return take_back


class _Offer(NamedTuple):
    invitation: Invitation
    terms: Table | Tournament


class Accepting(Entries):
    """Takes up the invitations of the players with these `names`; with None, those of anyone.

    An invitation waits until the bot has room for it.
    """

    def __init__(
        self, names: Collection[str] | None, *, games: int | None, parallel: int | None = None
    ) -> None:
        super().__init__(parallel)
        self._names = None if names is None else set(map(folded, names))
        self._games = games or inf
        self._offers: list[_Offer] = []
        """Oldest first."""
        self._answered: set[tuple[str, datetime]] = set()
        """The invitations that were accepted or left open, while the server still lists them."""
        self._accepted_at = -inf
        self._joined: dict[str, Table] = {}
        """The games in which the bot has taken a seat, or is about to."""
        self._to_join: list[Invitation] = []
        """To those for which the tournaments have yet to make way."""
        self._joining: dict[str, Future[Table]] = {}

    def begin(self, run: Run) -> None:
        def go_on(found: Future[list[Tournament]]) -> None:
            for tournament in found.result():
                try:
                    self._add(run, tournament)
                except NeedsUpgrade as refusal:
                    run.report(Notice(f"{tournament.name} is not played: {refusal}"))
            self._read_invitations(run)

        super().begin(run)
        run.take_up_unfinished()
        run.errand(lambda: list(_tournaments(run.client, _entered(run.client))), go_on)

    def supply(self, run: Run) -> None:
        coming = {*self._joining, *(invitation.id for invitation in self._to_join)}
        for id in self._joined.keys() - run.unfinished - coming:
            del self._joined[id]
        if run.played + len(run.ended) < self._games:
            for offer in [*self._offers]:
                if self._has_room_for(run, offer.terms):
                    self._accept(run, offer)
        if self._share_out(run) >= 0:
            while self._to_join:
                invitation = self._to_join.pop()
                join = partial(run.client_while(lambda: not self._is_closed).join, invitation.id)
                self._joining[invitation.id] = run.errand(join, partial(self._sit, run, invitation))

    def is_done(self, run: Run) -> bool:
        return run.played >= self._games and not run.under_way and super().is_done(run)

    def close(self, run: Run) -> Callable[[], None]:
        pause, joined, joining = super().close(run), set(self._joined), [*self._joining.values()]

        def leave() -> None:
            pause()
            wait(joining)
            for table in unfinished_tables(run.client) if joined else ():
                if table.id in joined and table.status == "waiting":
                    with suppress(Conflict):
                        run.client.leave(table.id)

        return leave

    def _other_games(self, run: Run) -> Collection[Table]:
        return ({table.id: table for table in super()._other_games(run)} | self._joined).values()

    def _lose(self, run: Run, entry: Entry, refusal: ApiError) -> None:
        run.report(Notice(f"{entry.tournament.name} is not played: {refusal}"))

    def _has_room_for(self, run: Run, terms: Table | Tournament) -> bool:
        """Each tournament needs room for one game. Those that have more make way."""
        held: list[Table | Tournament] = [entry.tournament for entry in self._entries.values()]
        held += [*self._other_games(run), terms]
        pace, timed = run.bot.pace, sum(each.turn_seconds is not None for each in held)
        is_idle = not run.thinking and monotonic() > self._accepted_at + _FIRST_TURN_SECONDS
        return (
            len(held) <= self._limit
            and timed <= pace.fitting(shortest_clock(held))
            and (timed <= pace.earned or is_idle)
        )

    def _accept(self, run: Run, offer: _Offer) -> None:
        invitation, terms = offer
        self._offers.remove(offer)
        self._answered.add((invitation.id, invitation.at))
        self._accepted_at = monotonic()
        try:
            if isinstance(terms, Table):
                check_known(terms.rules, f"Game {terms.id}")
                self._joined[terms.id] = terms
                self._to_join.append(invitation)
            elif terms.id not in self._entries:
                self._add(run, terms)
        except NeedsUpgrade as refusal:
            _leave_open(run, invitation, refusal)

    def _sit(self, run: Run, invitation: Invitation, answer: Future[Table]) -> None:
        del self._joining[invitation.id]
        if self._is_closed and answer.exception():
            return
        try:
            run.add(answer.result())
        except ApiError as refusal:
            if not is_final(refusal):
                raise
            _leave_open(run, invitation, refusal)
        else:
            run.report(Notice(f"The bot joins {invitation.creator_name}'s game {invitation.id}."))

    def _read_invitations(self, run: Run, news: dict[str, Any] | None = None) -> None:
        """Read them now, or once the query `news` has an answer; and so on for ever.

        The name and the cursor are fetched anew each time, so neither can stay out of date.
        """
        client = run.client_while(lambda: not self._is_closed)
        known = {offer.invitation.id: offer.terms for offer in self._offers}

        def read() -> tuple[list[_Offer], dict[str, Any]]:
            sent_at = monotonic()
            if news:
                with suppress(NotFound, CursorExpired):
                    if client._event_page(news | {"wait": LONG_WAIT}).items:
                        sent_at = -inf
                avoid_flooding(sent_at)
            cursor = client._event_page({"cursor": "now"}).next
            query = {"cursor": cursor, "type": "invited", "player": client.me().name}
            return list(self._welcome(client, known)), query

        def take(answer: Future[tuple[list[_Offer], dict[str, Any]]]) -> None:
            if not self._is_closed:
                offers, query = answer.result()
                listed = {(each.invitation.id, each.invitation.at): each for each in offers[::-1]}
                self._answered &= listed.keys()
                self._offers = [each for key, each in listed.items() if key not in self._answered]
                self._read_invitations(run, query)

        run.errand(read, take)

    def _welcome(self, client: Routes, known: dict[str, Table | Tournament]) -> Iterator[_Offer]:
        for each in client.invitations():
            if self._names is None or folded(each.creator_name) in self._names:
                terms = (
                    each.game or known.get(each.id) or next(_tournaments(client, [each.id]), None)
                )
                if terms:
                    yield _Offer(each, terms)


def _leave_open(run: Run, invitation: Invitation, refusal: Exception) -> None:
    run.report(Notice(f"{invitation.creator_name}'s invitation is left open: {refusal}"))


def _entered(client: Routes) -> list[str]:
    """Return the ids of the player's tournaments that are not over."""

    def find(name: str) -> Iterator[str]:
        for status in ("waiting", "playing"):
            mine = client.tournaments(status=status, player=name)
            yield from (each.id for each in mine if each.you == "entrant")

    return list(dict.fromkeys(by_my_name(client, find)))


def _tournaments(client: Routes, ids: Collection[str]) -> Iterator[Tournament]:
    """Yield those that are still there."""
    for id in ids:
        try:
            yield client.tournament(id)
        except ApiError as refusal:
            if not is_final(refusal):
                raise
