"""The games and tournaments that a player is asked to. To sit down, or to enter, accepts."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from neu_service.model import Change, Cursor, Page, Player, Table
from neu_service.refusals import DamagedTournament, Refusal
from neu_service.store.invitations import StoredInvitation
from neu_service.usecases.games import play
from neu_service.usecases.games.play import change_table
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import lifecycle


class Invitation(NamedTuple):
    id: str
    type: str
    at: datetime
    creator: Player
    name: str | None
    game: Table | None


def newest(
    service: Service, player: Player, *, limit: int, cursor: Cursor | None = None
) -> Page[Invitation]:
    page = service.store.invitations.newest(player, limit, cursor)
    tables = service.store.games.get([asked.id for asked in page.items if asked.type == "game"])
    found: list[tuple[StoredInvitation, str, str | None, Table | None]] = []
    for asked in page.items:
        if asked.type == "tournament":
            with suppress(DamagedTournament):
                if tournament := service.store.tournaments.get(asked.id):
                    found.append((asked, tournament.creator_id, tournament.name, None))
        elif (table := tables.get(asked.id)) and table.invited and table.creator_id:
            found.append((asked, table.creator_id, None, table))
    creators = service.store.players.with_ids([id for _, id, _, _ in found])
    items = [Invitation(*asked, creators[id], name, table) for asked, id, name, table in found]
    return Page(items, page.next)


def decline(service: Service, player: Player, id: str) -> None:
    """A seat that was kept is then free for anyone. With no invitation, nothing changes."""

    def decide(change: Change) -> None:
        table = change.table
        if table.seat_of(player) is not None and not table.is_over:
            raise Refusal(
                "forbidden", "You have taken the seat. Leave the game, or resign.", "already_in"
            )
        if table.status == "waiting" and (seat := table.seat_kept_for(player)) is not None:
            play.unseat(change, seat, "declined")

    if tournament := service.store.tournaments.get(id):
        if tournament.entrant(player.id) and not tournament.is_over:
            raise Refusal(
                "forbidden", "You have entered the tournament. Withdraw from it.", "already_in"
            )
        lifecycle.decline(service, player, id)
    elif service.store.games.find([id]):
        change_table(service, id, decide)
    else:
        raise Refusal(
            "not_found", "There is no game or tournament with that id.", "no_such_invitation"
        )
