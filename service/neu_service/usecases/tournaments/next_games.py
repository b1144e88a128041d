"""Chooses the games that open next, from who has met whom, and who has room.

An entrant that is away is left out, and one that returns or enters late simply lacks more games.
"""

from collections.abc import Iterator
from statistics import median_low

from neu_sdk.engine.rules import MIN_SEATS
from neu_sdk.round_robin.schedule import Meetings, Schedule, Seating
from neu_service.model import Tournament

_MEETINGS_AHEAD = 1


class NextGames:
    """Iterate over it for the games that can open now, and stop whenever you like.

    Each is added to the meetings, and to its entrants' `playing`.
    """

    def __init__(self, tournament: Tournament, meetings: Meetings) -> None:
        self._tournament, self._entrants, self._meetings = tournament, tournament.entrants, meetings
        meetings.make_room(len(self._entrants))
        self._still_in = [n for n, entrant in enumerate(self._entrants) if not entrant.left]
        self._present = [n for n in self._still_in if self._entrants[n].parallel]
        # Tables shrink only once too few are left to fill one.
        self._seats = min(tournament.seats, len(self._still_in))
        self._schedule = self._schedule_of(self._present)

    def __iter__(self) -> Iterator[Seating]:
        if schedule := self._schedule:
            for seated in self._pairs(schedule) if self._seats == 2 else self._tables(schedule):
                schedule.add(seated)
                for n in seated:
                    self._entrants[n].playing += 1
                yield seated

    def count_unopened(self) -> None:
        """Bring the counts of the games to come up to date, those of absent entrants included."""
        whole = self._schedule
        if self._present != self._still_in:
            whole = self._schedule_of(self._still_in)
        self._tournament.games_unopened = missing = whole.missing if whole else 0
        for n in self._still_in:
            self._entrants[n].unopened = whole.missing_for(n) if whole and missing else 0

    def _schedule_of(self, among: list[int]) -> Schedule | None:
        if len(among) < max(self._seats, MIN_SEATS):
            return None
        return Schedule(among, self._seats, self._tournament.games, past=self._meetings)

    def _pairs(self, schedule: Schedule) -> Iterator[Seating]:
        """The two of one game get room together, and would meet again and again.

        So an entrant waits for a busy opponent, rather than meet another much more often.
        """
        missing = {n: schedule.missing_for(n) for n in self._present}
        free = [n for n in self._present if self._entrants[n].has_room]
        while len(free) > 1:
            first = max(free, key=missing.__getitem__)
            second = schedule.next_opponent(first, free)
            if second is None or self._is_too_soon(first, second, missing):
                free.remove(first)
                continue
            yield self._meetings.seating([first, second])
            for n in first, second:
                missing[n] -= 1
                if not self._entrants[n].has_room:
                    free.remove(n)

    def _is_too_soon(self, first: int, second: int, missing: dict[int, int]) -> bool:
        """Nobody waits for one who is a cycle behind most, so it delays only its own games."""
        met, behind = self._meetings.met[first], median_low(missing.values()) + len(missing) - 1
        awaited = sorted([met[n] for n, games in missing.items() if games < behind and n != first])
        held_up = sum([games >= behind for games in missing.values()])  # Each ties up one other.
        return held_up < len(awaited) and met[second] > awaited[held_up] + _MEETINGS_AHEAD

    def _tables(self, schedule: Schedule) -> Iterator[Seating]:
        """Larger tables come out even only in the schedule's own order, so none is skipped."""
        while (seated := schedule.next_table()) and all(self._entrants[n].has_room for n in seated):
            yield seated
