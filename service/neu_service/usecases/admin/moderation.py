"""How an operator keeps order: renaming, banning and removing players.

Each is safe beside a running server, so it takes many short commits. One that is stopped halfway is
finished by running it again, or by `verify --repair`.
"""

from contextlib import suppress
from functools import partial
from typing import Literal

from neu_sdk import Action
from neu_sdk.text.words import folded, quoted
from neu_service.model import Account, Change, Player, Tournament, new_id
from neu_service.refusals import DamagedTournament, Refusal, Unavailable, invalid
from neu_service.store.admin.unfinished_commands import Command
from neu_service.usecases.admin.batches import in_batches
from neu_service.usecases.games import lobby, play
from neu_service.usecases.games.play import change_tables
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import lifecycle, transitions

_GAMES_PER_COMMIT = 500
_ENDINGS_PER_COMMIT = 10  # Built-in bots may play each of these games to its end.


def accounts(
    service: Service, part_of_name: str, *, only_banned: bool, limit: int
) -> list[Account]:
    return service.store.moderation.accounts(part_of_name, only_banned=only_banned, limit=limit)


def find(service: Service, text: str, by: Literal["name", "id"] | None = None) -> Player:
    """A player can take another's id as a name. Then only `by` can say which of them is meant."""
    players, text = service.store.players, text.strip()
    found: list[Player] = []
    if by != "name" and (profile := players.profiles([text]).get(text)):
        found.append(Player(profile.id, profile.name, profile.bot))
    if by != "id":
        found += players.named(text)
    match [player for player in dict.fromkeys(found) if not player.bot]:
        case [player]:
            return player
        case [first, second]:
            raise Refusal(
                "invalid_request",
                f"{quoted(text)} is the id of {first.name}, and the name of player {second.id}. "
                "Say which you mean, with --by id or --by name.",
            )
    if found:
        raise Refusal("forbidden", f"{found[0].name} is a built-in bot, and stays as it is.")
    raise Refusal(
        "not_found",
        f"No player has the {by or 'name or id'} {quoted(text)}. See `neu-server players`.",
    )


def rename(service: Service, player: Player, name: str) -> int:
    """Return the number of stored games that were changed."""
    if not folded(name):
        raise invalid({"name": ["Give a name that can be seen."]})
    store = service.store
    holders = [holder.id for holder in store.players.named(name)]
    if (holders and player.id not in holders) or not store.moderation.set_name(player, name):
        raise Refusal("name_taken", f"The name {quoted(name)} is taken. Choose another.")
    return spread_name(service, player)


def spread_name(service: Service, player: Player) -> int:
    """The rest of `rename`, once the player has its new name."""
    store, changed = service.store, 0
    for numbers in in_batches(store.moderation.games_that_name(player), _GAMES_PER_COMMIT):
        with service.unit_of_work() as work:
            changed += store.moderation.spread_name(work, player, numbers)
    _end(service, Command("rename", player.id))
    return changed


def ban(service: Service, player: Player) -> int:
    """Return the number of open games that the player was taken out of."""
    with service.unit_of_work() as work:
        service.store.unfinished.begin(work, Command("ban", player.id))
        service.store.moderation.set_banned(work, player, service.now())
    lifecycle.withdraw_everywhere(service, player)
    left: set[str] = set()
    # A second look finds what requests that were already running have opened.
    for _ in range(2):
        for ids in in_batches(service.store.moderation.open_games(player), _ENDINGS_PER_COMMIT):
            outcomes = change_tables(service, dict.fromkeys(ids, partial(_take_out, player, left)))
            for outcome in outcomes.values():
                if isinstance(outcome, Unavailable):
                    raise outcome
    _end(service, Command("ban", player.id))
    return len(left)


def unban(service: Service, player: Player) -> None:
    with service.unit_of_work() as work:
        service.store.unfinished.end(work, Command("ban", player.id))
        service.store.moderation.set_banned(work, player, None)


def remove(service: Service, player: Player) -> str:
    """Ban the player, end its token, and erase its name and its tournaments'. Return a new name."""

    def forget_name(tournament: Tournament) -> None:
        tournament.name = lifecycle.default_name(tournament.created_at)

    with service.unit_of_work() as work:
        service.store.unfinished.begin(work, Command("remove", player.id))
        service.store.moderation.forget_token(work, player)
    ban(service, player)
    for id in service.store.moderation.tournaments_of(player):
        with suppress(DamagedTournament):
            transitions.change(service, id, forget_name)
    rename(service, player, name := f"removed-{new_id(service.random, 8).lower()}")
    _end(service, Command("remove", player.id))
    return name


def _end(service: Service, command: Command) -> None:
    with service.unit_of_work() as work:
        service.store.unfinished.end(work, command)


def _take_out(player: Player, left: set[str], change: Change) -> None:
    """A game that has started goes on without the player, since it is the others' game too."""
    table = change.table
    seat, kept = table.seat_of(player), table.seat_kept_for(player)
    if table.status == "playing":
        if seat is not None and seat not in play.game_of(table).out:
            play.apply(change, Action(seat, "resign"))
    elif table.status == "waiting":
        if table.creator_id == player.id:
            play.cancel(change, "banned")
        elif seat is not None:
            lobby.give_up_seat(change, seat, "removed")
        elif kept is not None:
            play.unseat(change, kept, "removed")
    if not change.is_empty:
        left.add(table.id)
