"""The games of a league: who sits where, and on which deal."""

from collections.abc import Collection, Iterator
from hashlib import sha256
from itertools import islice

from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.running.referee import Failure, GamePlan

_RETIRED = "It had been retired."


def plans(
    schedule: Schedule, seed: str, start: int = 0, retired: Collection[int] = ()
) -> Iterator[GamePlan]:
    """Yield the games from number `start` on. A lap of the schedule is played on one deal."""
    for number, seated in enumerate(islice(schedule, start, None), start):
        deal = sha256(f"{seed}:league:{number // schedule.lap}".encode()).hexdigest()[:16]
        # Between two retired bots, the one that leads resigns first, and they lead in turn.
        absent = [seat for seat in reversed(range(len(seated))) if seated[seat] in retired]
        yield GamePlan(number, deal, seated, 0, tuple(Failure(s, 0, _RETIRED) for s in absent))
