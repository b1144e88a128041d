"""Invitations to games and to tournaments, as a source of games."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from neu_sdk.answers import Invitation, Table, Tournament, check_known
from neu_sdk.client.errors import ApiError, CursorExpired, NotFound
from neu_sdk.client.routes import LONG_WAIT, Routes
from neu_sdk.client.runner.queries import (
    avoid_flooding,
    entered_ids,
    is_final,
    leave_waiting_tables,
    read_tournaments,
)
from neu_sdk.client.runner.reports import Notice
from neu_sdk.client.runner.source import AnyTable, Run, shortest_clock
from neu_sdk.client.runner.tournaments import Entry, Tournaments
from neu_sdk.errors import NeedsUpgrade
from neu_sdk.text.words import folded

# If an accepted game has brought no turn by then, the bot may accept another before it is timed.
_FIRST_TURN_SECONDS = 1


class _Offer(NamedTuple):
    invitation: Invitation
    terms: Table | Tournament


class Invitations(Tournaments):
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
        """These games wait until the tournaments have been asked for fewer games."""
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
        run.errand(lambda: list(read_tournaments(run.client, entered_ids(run.client))), go_on)

    def supply(self, run: Run) -> None:
        coming = {*self._joining, *(invitation.id for invitation in self._to_join)}
        for id in self._joined.keys() - run.unfinished - coming:
            del self._joined[id]
        if run.played + len(run.ended) < self._games:
            for offer in [*self._offers]:
                if self._has_room_for(run, offer.terms):
                    self._accept(run, offer)
        if self._divide_games(run) >= 0:
            while self._to_join:
                invitation = self._to_join.pop()
                join = partial(run.client_while(lambda: not self._is_closed).join, invitation.id)
                on_joined = partial(self._on_joined, run, invitation)
                self._joining[invitation.id] = run.errand(join, on_joined)

    def is_done(self, run: Run) -> bool:
        return run.played >= self._games and not run.under_way and super().is_done(run)

    def close(self, run: Run) -> Callable[[], None]:
        pause, joined, joining = super().close(run), set(self._joined), [*self._joining.values()]

        def leave() -> None:
            pause()
            wait(joining)
            if joined:
                leave_waiting_tables(run.client, lambda table: table.id in joined)

        return leave

    def _other_games(self, run: Run) -> Collection[AnyTable]:
        return ({table.id: table for table in super()._other_games(run)} | self._joined).values()

    def _on_refusal(self, run: Run, entry: Entry, refusal: ApiError) -> None:
        run.report(Notice(f"{entry.tournament.name} is not played: {refusal}"))

    def _has_room_for(self, run: Run, terms: Table | Tournament) -> bool:
        """Each tournament counts as one game, since it can be asked for fewer than it has."""
        held: list[AnyTable | Tournament] = [entry.tournament for entry in self._entries.values()]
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

    def _on_joined(self, run: Run, invitation: Invitation, answer: Future[Table]) -> None:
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
        """Read them, after waiting for an event that fits the query `news`. Then repeat.

        The name and the cursor are fetched anew each time, so neither can stay out of date.
        """
        client = run.client_while(lambda: not self._is_closed)
        known = {offer.invitation.id: offer.terms for offer in self._offers}

        def read() -> tuple[list[_Offer], dict[str, Any]]:
            if news:
                _wait_for_event(client, news)
            cursor = client._event_page({"cursor": "now"}).next
            query = {"cursor": cursor, "type": "invited", "player": client.me().name}
            return list(self._wanted_offers(client, known)), query

        def take(answer: Future[tuple[list[_Offer], dict[str, Any]]]) -> None:
            if not self._is_closed:
                offers, query = answer.result()
                listed = {(each.invitation.id, each.invitation.at): each for each in offers[::-1]}
                self._answered &= listed.keys()
                self._offers = [each for key, each in listed.items() if key not in self._answered]
                self._read_invitations(run, query)

        run.errand(read, take)

    def _wanted_offers(
        self, client: Routes, known: dict[str, Table | Tournament]
    ) -> Iterator[_Offer]:
        for each in client.invitations():
            if self._names is None or folded(each.creator_name) in self._names:
                terms = each.game or known.get(each.id)
                if terms := terms or next(read_tournaments(client, [each.id]), None):
                    yield _Offer(each, terms)


def _wait_for_event(client: Routes, query: dict[str, Any]) -> None:
    sent_at = monotonic()
    with suppress(NotFound, CursorExpired):
        if client._event_page(query | {"wait": LONG_WAIT}).items:
            return
    avoid_flooding(sent_at)


def _leave_open(run: Run, invitation: Invitation, refusal: Exception) -> None:
    run.report(Notice(f"{invitation.creator_name}'s invitation is left open: {refusal}"))
