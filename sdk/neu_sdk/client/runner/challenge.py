"""A challenge, as a source of games."""

from collections.abc import Callable
from typing import TypedDict

from neu_sdk.answers import Tournament
from neu_sdk.client.routes import Routes
from neu_sdk.client.runner.queries import entered_ids, read_tournaments
from neu_sdk.client.runner.source import Run
from neu_sdk.client.runner.tournaments import OneTournament
from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.text.words import folded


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
        if found := self._existing(client):
            return found
        # To join here would ask for all the games at once, before the bot's pace is known.
        both = [client.me().name, self._opponent]
        own = client.create_tournament("Challenge", join=False, invite=both, **self._terms)
        # The other player may have done the same at the same moment.
        if (found := self._existing(client)) and found.id != own.id:
            client.cancel_tournament(own.id)
        return found or own

    def _existing(self, client: Routes) -> Tournament | None:
        """Return the first that either player has set up, of those that are not over."""
        invited = (each.id for each in client.invitations() if each.type == "tournament")
        found = read_tournaments(client, {*entered_ids(client), *invited})
        same = filter(self._is_the_same, found)
        return min(same, key=lambda each: (each.created_at, each.id), default=None)

    def _is_the_same(self, tournament: Tournament) -> bool:
        names = {line.player_id: folded(line.name) for line in tournament.standings}
        names |= {guest.player_id: folded(guest.name) for guest in tournament.invited}
        others = [name for id, name in names.items() if id != self._my_id]
        return (
            tournament.by_invitation
            and tournament.creator_id in names
            and others == [folded(self._opponent)]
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
