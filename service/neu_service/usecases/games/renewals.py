"""Renewing leases, which brings back a player who was away, and the sweep for lapsed ones."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial

from neu_service.model import Change, Lease, Player, Receipt, Table
from neu_service.refusals import Refusal, Unavailable
from neu_service.store.leases import Leases
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games import leases, lobby
from neu_service.usecases.games.play import change_tables
from neu_service.usecases.service import Service

_LEASES_PER_SWEEP = 100


def renew(service: Service, player: Player, ids: Sequence[str], seconds: int) -> list[str]:
    """Return the ids to renew next time."""
    store = service.store.leases
    # Tables first: if a seat is lost between the two reads, its lease then shows that.
    tables = service.store.games.get(list(ids))
    found = store.of(player.id, ids)
    unseated = [it for it in found if it.lapsed and it.id in tables and tables[it.id].rated]
    held = _with_a_place(store, [it for it in found if it not in unseated], tables)
    store.extend(held, service.now() + timedelta(seconds=seconds), lapsed=False)
    away = [it for it in held if it.id in tables and tables[it.id].is_away(player.id)]
    next_ids = {lease.id: lease.id for lease in (*held, *unseated)}
    for lease in paced([*away, *unseated]):
        try:
            next_ids[lease.id] = _come_back(service, player, lease, tables[lease.id], seconds).id
        except Unavailable:
            raise
        except Refusal:
            continue  # The next renewal tries again, or finds that the place is gone.
    return sorted(set(next_ids.values()))


def _come_back(service: Service, player: Player, lease: Lease, table: Table, seconds: int) -> Table:
    if table.kind == "custom":
        return lobby.join(service, player, table.id, seconds, only_if_away=True)
    bots = [seated.name for seated in table.players if seated.bot]
    once = Receipt(player.id, f"lease {lease.id} {lease.until.timestamp()}", "lease")
    return lobby.find_match(service, player, len(table.seats), bots, once, seconds)


def _with_a_place(store: Leases, some: list[Lease], tables: Mapping[str, Table]) -> list[Lease]:
    """Return those whose players still wait for that start."""

    def waits(player_id: str, table: Table) -> bool:
        is_seated = any(player.id == player_id for player in table.players)
        return table.status == "waiting" and (is_seated or table.is_away(player_id))

    at_tables = [it for it in some if it.id in tables and waits(it.player_id, tables[it.id])]
    return at_tables + store.in_waiting_tournaments([it for it in some if it.id not in tables])


def sweep(service: Service) -> bool:
    """Unseat some who have gone, and delete leases that hold nothing. Return whether more wait."""
    store, now = service.store.leases, service.now()
    if not (due := store.due(now, _LEASES_PER_SWEEP)):
        return False
    ids = [lease.id for lease in due]
    outcomes = change_tables(service, dict.fromkeys(ids, partial(_unseat_absent, service)))
    tables = {id: table for id, table in outcomes.items() if isinstance(table, Table)}
    done = [lease for lease in due if not isinstance(outcomes[lease.id], Unavailable)]
    held = _with_a_place(store, done, tables)
    store.extend(held, now + leases.TIME_TO_RETURN, lapsed=True)
    store.delete([lease for lease in done if lease not in held])
    return len(done) == _LEASES_PER_SWEEP


def _unseat_absent(service: Service, change: Change) -> None:
    leases.unseat_absent(service, change)
    if not change.is_empty:
        lobby.cancel_if_abandoned(change)
