"""The next game of the same players. The first to ask opens it, and the others join it."""

from contextlib import suppress

from neu_service.model import Change, Player, Table
from neu_service.refusals import Refusal
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.usecases import limits
from neu_service.usecases.games import gameplay, guests, lobby, opening
from neu_service.usecases.games.saving import stayed_locked, tries
from neu_service.usecases.service import Service


def ask(service: Service, player: Player, id: str) -> Table:
    """A rematch that was cancelled is replaced by a new one."""
    for _ in tries(service):
        old = service.table(id)
        gameplay.seat_of(old, player)
        if old.kind == "tournament":
            raise Refusal("forbidden", "A tournament's game has no rematch. Create a game instead.")
        if old.status != "finished":
            raise Refusal(
                "game_not_finished", f"The game is {old.status}. Only a finished one has a rematch."
            )
        if old.rematch_id and service.table(old.rematch_id).status != "cancelled":
            return lobby.join(service, player, old.rematch_id)
        with suppress(Overtaken):
            return _open(service, player, old)
    raise stayed_locked()


def _open(service: Service, player: Player, old: Table) -> Table:
    """It is never rated, since its players choose each other, and its deals are new."""
    limits.count_new_game(service, player)
    not_asked = {player.id} | service.store.players.banned_among([p.id for p in old.players])
    seating = opening.Seating(
        seats=tuple(p if p.bot or p.id == player.id else None for p in old.players),
        kept=tuple(None if p.bot or p.id in not_asked else p for p in old.players),
    )
    settings = opening.NewGame(
        rules=old.rules,
        turn_seconds=old.turn_seconds,
        first_seat=old.first_seat,
        private=old.private,
    )
    opened = opening.set_up(service, settings, seating, creator_id=player.id)
    linked = Change(old, service.now)
    linked.table.rematch_id = opened.table.id
    linked.table.version += 1
    with service.unit_of_work() as work:
        work.save_all([linked])
        guests.check_room(service, work, player, opened.table.invited)
        work.save([opened])
    return opened.table
