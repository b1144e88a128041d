"""Clocks stand still while no instance is up, or the database is down.

While any clock runs, the instances note in the database that one of them is up. Whichever then
finds a gap gives that time back to every turn, and starts the tournaments' waits again.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from neu_service.model import Change
from neu_service.store.heartbeat import Beat
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.service import Service

_BEAT_EVERY = timedelta(seconds=0.5)
_SHORTEST_OUTAGE = timedelta(seconds=2)
TIME_TO_RECONNECT = timedelta(seconds=10)


def clock_time(service: Service) -> datetime | None:
    """Return the time up to which deadlines have passed, or None while none is to be acted on."""
    store, now = service.store.heartbeat, service.now()
    last = store.last()
    if (not last or abs(now - last.at) > _BEAT_EVERY) and (oldest := store.oldest_running_clock()):
        gap = now - max(oldest, last.at if last else oldest)  # There is no beat without a clock.
        if gap > _SHORTEST_OUTAGE:
            _give_back(service, last, Beat(now, back_at=now), gap)
            return None
        store.beat(last, now)
    # A time in the future is from a system clock that was wrong, and must not stop all clocks.
    is_just_back = last and last.back_at and abs(now - last.back_at) < TIME_TO_RECONNECT
    return None if is_just_back else now


def _give_back(service: Service, last: Beat | None, beat: Beat, gap: timedelta) -> None:
    store, heartbeat = service.store, service.store.heartbeat
    changes = [
        Change(table, service.now)
        for table in store.games.get(heartbeat.games_with_running_clocks()).values()
    ]
    for change in changes:
        if (table := change.table).deadline and table.turn_seconds:
            whole_turn = beat.at + timedelta(seconds=table.turn_seconds)
            table.deadline = min(table.deadline + gap, whole_turn)
            table.version += 1
    with suppress(Overtaken), service.unit_of_work() as work:  # Another instance may be first.
        heartbeat.end_outage(work, last, beat)
        work.save([change for change in changes if not change.is_empty])
        # With many games this has taken seconds, which must not look like another outage.
        heartbeat.end_outage(work, beat, Beat(now := service.now(), back_at=now))
