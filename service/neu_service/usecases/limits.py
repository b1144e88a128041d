"""How much one caller may register, open and ask of others. `fair_share` shares out the time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Unpack
from weakref import WeakKeyDictionary

from neu_sdk.answers import Cause, CauseValues
from neu_sdk.text.words import listing, quoted
from neu_service.model import Change, Clock, Player
from neu_service.refusals import Refusal
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.fair_share import current_request

_DAY_SECONDS = 86_400
_ENTRIES_PER_MINUTE = 120


class Limits:
    """Each method refuses a caller who is past a limit.

    Those that take a unit of work count under a lock, so requests at one moment count each other.
    """

    def __init__(self, settings: Settings, store: Store, now: Clock) -> None:
        self._settings, self._store, self._now = settings, store, now
        self._addresses: WeakKeyDictionary[Change, str] = WeakKeyDictionary()

    def count_registration(self, address: str) -> None:
        most = self._settings.registrations_per_minute
        self._count(f"register {address}", most, f"An address may register {most:,} players")

    def count_new_game(self, player: Player) -> None:
        most = self._settings.games_per_minute
        self._count(f"create {player.id}", most, f"A player may open {most:,} games")

    def count_joining(self, player: Player) -> None:
        """Each makes an event, so nobody may join and leave without end."""
        most = self._settings.games_per_minute
        self._count(f"join {player.id}", most, f"A player may join {most:,} games and tournaments")

    def count_entry(self, player: Player, tournament_id: str) -> None:
        """Each can overtake a step of the tournament, so a flood would keep it from going on."""
        self.count_joining(player)
        rule = f"A player may enter one tournament {_ENTRIES_PER_MINUTE} times"
        self._count(f"enter {player.id} {tournament_id[:32]}", _ENTRIES_PER_MINUTE, rule)

    def check_open_games(self, work: UnitOfWork) -> None:
        """Call it once the work's changes are written."""
        most = self._settings.max_unfinished_games
        ids = {id for change in work.notable for id in _players_who_gain_a_game(change)}
        for id in sorted(ids):
            work.lock(f"open games {id}")
            if self._store.games.count_open(work, id) > most:
                raise _too_many(
                    f"You have as many unfinished games as a player may: {most:,}. "
                    "Finish, leave or cancel one.",
                    "open_games",
                    most=most,
                )

    def note_address(self, changes: Iterable[Change]) -> None:
        """Call it before the changes join a shared commit, which another request may save."""
        for change in changes:
            if _starts_bot_game(change):
                self._addresses[change] = _address()

    def count_started_bot_games(self, work: UnitOfWork) -> None:
        """Call it once the work's changes are written."""
        started = [change for change in work.notable if _starts_bot_game(change)]
        self._count_bot_games(
            work,
            Counter(change.table.creator_id or "" for change in started),
            Counter(self._addresses.get(change) or _address() for change in started),
        )

    def count_planned_bot_games(self, work: UnitOfWork, games: int) -> None:
        """Count a tournament's games among built-in bots, for the current request's caller."""
        if games and (request := current_request()):
            self._count_bot_games(
                work, Counter({request.caller: games}), Counter({request.address: games})
            )

    def check_open_tournaments(self, work: UnitOfWork, creator: Player) -> None:
        """Count a new one. Lock the creator's tournaments first, before the receipt is kept."""
        most = self._settings.max_open_tournaments
        if self._store.tournaments.count_unfinished(work, creator) >= most:
            raise _too_many(
                f"You have as many open tournaments as a player may: {most:,}. "
                "Cancel one, or wait until one is finished.",
                "open_tournaments",
                most=most,
            )
        most = self._settings.tournaments_per_day
        rule = f"A player may create {most:,} tournaments"
        self._count_today(work, f"tournaments {creator.id}", 1, most, rule, "tournaments_today")

    def check_invitations(
        self, work: UnitOfWork, creator: Player, guests: Sequence[Player]
    ) -> None:
        """Keep one player from filling another's list of invitations with games."""
        if not guests:
            return
        most = self._settings.max_invitations
        work.lock(f"invitations from {creator.id}")
        unanswered = self._store.invitations.count_from(work, creator, guests)
        if full := [guest.name for guest in guests if unanswered.get(guest.id, 0) >= most]:
            raise _too_many(
                f"You have invited {listing(map(quoted, full))} to {most:,} games that still wait "
                "for an answer. Cancel one, or wait for an answer.",
                "open_invitations",
                names=full,
                most=most,
            )

    def _count(self, key: str, most: int, rule: str) -> None:
        minute, second = divmod(int(self._now().timestamp()), 60)
        if self._store.count_request(key, minute) > most:
            raise Refusal("too_many", f"{rule} a minute. Wait a little.", retry_after=60 - second)

    def _count_bot_games(
        self, work: UnitOfWork, players: Counter[str], addresses: Counter[str]
    ) -> None:
        for who, games, most in [
            ("A player", players, self._settings.bot_games_per_day),
            ("An address", addresses, self._settings.bot_games_per_address_per_day),
        ]:
            rule = f"{who} may start {most:,} games among built-in bots alone"
            for name in sorted(games):  # Each count is locked, and one order prevents deadlocks.
                self._count_today(
                    work, f"bot games {name}", games[name], most, rule, "bot_games_today"
                )

    def _count_today(
        self, work: UnitOfWork, key: str, more: int, most: int, rule: str, cause: Cause
    ) -> None:
        now = int(self._now().timestamp())
        midnight = now - now % _DAY_SECONDS + _DAY_SECONDS
        if more > most:
            advice, cause = f"This would be {more:,} at once. Ask for fewer.", "bot_games_at_once"
        elif (total := self._store.count_with(work, key, midnight // 60 - 1, more)) > most:
            advice = f"This would make {total:,} today. The count starts again at 00:00 UTC."
        else:
            return
        at = datetime.fromtimestamp(midnight, UTC)
        raise _too_many(f"{rule} a day. {advice}", cause, midnight - now, most=most, at=at)


def _too_many(
    detail: str, cause: Cause, retry_after: int = 300, **values: Unpack[CauseValues]
) -> Refusal:
    return Refusal("too_many", detail, cause, retry_after=retry_after, **values)


def _address() -> str:
    return request.address if (request := current_request()) else ""


def _starts_bot_game(change: Change) -> bool:
    """A tournament's games do not count here: they were counted when it was created."""
    table = change.table
    return (
        change.starts_game
        and table.kind != "tournament"
        and all(player.bot for player in table.players)
    )


def _players_who_gain_a_game(change: Change) -> set[str]:
    """A tournament's games do not count: its `parallel` limits them."""
    table = change.table
    if not change.changes_seats or table.is_over or table.kind == "tournament":
        return set()
    seated = {player.id for player in table.players if not player.bot}
    creator = {table.creator_id} if table.creator_id else set()
    if change.is_new:
        return seated | creator
    return seated - creator - {player.id for player in change.read_seats if player}
