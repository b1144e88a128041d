"""The games of a backup that count for something, and whose seeds may be known by now.

The server that the backup was taken from played on, and a game's seed is public once it ends.
"""

from contextlib import suppress

from neu_sdk import Action
from neu_service.model import Change, Table
from neu_service.refusals import DamagedTournament
from neu_service.store.admin.unfinished import RESTORE
from neu_service.store.commits.unit_of_work import Overtaken
from neu_service.usecases.games import gameplay
from neu_service.usecases.games.saving import stayed_locked, tries
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments.advancing import set_up_game


def cancel_if_restored(service: Service) -> int:
    """Cancel the unfinished matches and tournament games of a backup, and return how many.

    A tournament gets a new game for each, with the same seats. It is all one commit.
    """
    store = service.store
    for _ in tries(service):
        if RESTORE not in store.unfinished.all():
            return 0
        tables = store.games.get(store.games.unfinished_that_count()).values()
        cancelled = [Change(table, service.now) for table in tables]
        for change in cancelled:
            gameplay.cancel(change, "restored")
        anew = {table.number: new for table in tables if (new := _dealt_anew(service, table))}
        with suppress(Overtaken), service.unit_of_work() as work:
            if not store.unfinished.end(work, RESTORE):
                raise Overtaken
            work.save_all([*cancelled, *anew.values()])
            # Each new game takes an old one's place, so its tournament has nothing to count.
            store.tournaments.mark_counted(work, anew)
            return len(cancelled)
    raise stayed_locked()


def _dealt_anew(service: Service, table: Table) -> Change | None:
    if not table.tournament_id:
        return None
    withdrawn = set[str]()
    with suppress(DamagedTournament):
        tournament = service.store.tournaments.get(table.tournament_id)
        if not tournament or tournament.is_over:
            return None
        withdrawn = {entrant.id for entrant in tournament.entrants if entrant.withdrawn}
    change = set_up_game(service, table.tournament_id, table, table.players)
    for seat, player in enumerate(table.players):
        if player.id in withdrawn and not change.table.is_over:
            gameplay.act(change, Action(seat, "resign"))
    return change
