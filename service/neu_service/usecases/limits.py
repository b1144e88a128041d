"""How much one caller may register, open and ask of others. `fair_share` has out the time."""

from collections.abc import Sequence

from neu_sdk.text.words import listing, quoted
from neu_service.model import Change, Clock, Player
from neu_service.refusals import Refusal
from neu_service.settings import Settings
from neu_service.store import Store
from neu_service.store.unit_of_work import UnitOfWork
from neu_service.usecases.fair_share import Shares


class Limits:
    """Each method refuses a caller who is past a limit.

    Those that take a unit of work count under a lock, so requests at one moment count each other.
    """

    def __init__(self, settings: Settings, store: Store, shares: Shares, now: Clock) -> None:
        self._settings, self._store, self._shares, self._now = settings, store, shares, now

    def count_registration(self, address: str) -> None:
        most = self._settings.registrations_per_minute
        self._count(f"register {address}", most, f"An address may register {most:,} players")

    def count_new_game(self, player: Player) -> None:
        self._shares.check(player.id)
        most = self._settings.games_per_minute
        self._count(f"create {player.id}", most, f"A player may open {most:,} games")

    def count_joining(self, player: Player) -> None:
        """Each makes an event, so nobody may join and leave without end."""
        most = self._settings.games_per_minute
        self._count(f"join {player.id}", most, f"A player may join {most:,} games and tournaments")

    def check_open_games(self, work: UnitOfWork) -> None:
        """Call it once the work's changes are written."""
        most = self._settings.max_unfinished_games
        for id in sorted({id for change in work.notable for id in _with_one_more(change)}):
            work.lock(f"open games {id}")
            if self._store.games.count_open(work, id) > most:
                raise _too_many(
                    f"You have as many unfinished games as a player may: {most:,}. "
                    "Finish, leave or cancel one."
                )

    def check_open_tournaments(self, work: UnitOfWork, creator: Player) -> None:
        """The caller takes the lock, since that has to come before the receipt."""
        most = self._settings.max_open_tournaments
        if self._store.tournaments.count_unfinished(work, creator) >= most:
            raise _too_many(
                f"You have as many open tournaments as a player may: {most:,}. "
                "Cancel one, or wait until one is finished."
            )

    def check_invitations(
        self, work: UnitOfWork, creator: Player, guests: Sequence[Player]
    ) -> None:
        """Keep one player from filling another's list of invitations with games."""
        if not guests:
            return
        most = self._settings.max_invitations
        work.lock(f"invitations from {creator.id}")
        unanswered = self._store.invitations.count_from(work, creator, guests)
        if full := [quoted(guest.name) for guest in guests if unanswered.get(guest.id, 0) >= most]:
            raise _too_many(
                f"You have invited {listing(full)} to {most:,} games that still wait for an "
                "answer. Cancel one, or wait for an answer."
            )

    def _count(self, key: str, most: int, rule: str) -> None:
        minute, second = divmod(int(self._now().timestamp()), 60)
        if self._store.count_request(key, minute) > most:
            raise _too_many(f"{rule} a minute. Wait a little.", retry_after=60 - second)


def _too_many(detail: str, retry_after: int = 300) -> Refusal:
    return Refusal("too_many", detail, retry_after=retry_after)


def _with_one_more(change: Change) -> set[str]:
    """A tournament's games do not count: its `parallel` limits them."""
    table = change.table
    if not change.changes_seats or table.is_over or table.kind == "tournament":
        return set()
    seated = {player.id for player in table.players if not player.bot}
    creator = {table.creator_id} if table.creator_id else set()
    if change.is_new:
        return seated | creator
    return seated - creator - {player.id for player in change.read_seats if player}
