"""What a process and all that it has started are using. Only Linux tells."""

import mmap
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field

_TICK_SECONDS = 0.01  # The unit in /proc, whatever the kernel's own rate.


@dataclass
class Usage:
    pids: list[int] = field(default_factory=list)
    seconds: float = 0.0
    """Of processor time, so far."""
    memory: int = 0
    """Resident bytes."""
    is_busy: bool = False
    """Whether any thread is running, or is waiting only for a core or the disk."""


class Clock:
    """Times one job of a process. A bot is not late because others have kept it from a core.

    Past its limit, a bot may go on for as long as it is ready to run and has had less processor
    time than the limit.
    """

    def __init__(self, limit: float) -> None:
        self._limit, self._spent = limit, 0.0
        self._processor_at_start: float | None = None

    @property
    def next_look(self) -> float:
        """In how many seconds `add` has to be called."""
        mark = self._limit / 4 if self._processor_at_start is None else self._limit
        return mark - self._spent if self._spent < mark else _TICK_SECONDS

    def add(self, seconds: float, pid: int) -> bool:
        """Return whether the time is up. /proc is first read after a quarter of the limit."""
        self._spent += seconds
        limit = self._limit
        if self._processor_at_start is None:
            if self._spent < limit / 4:
                return False
            self._processor_at_start = usage_of(pid).seconds - limit / 4
        if self._spent < limit:
            return False
        usage = usage_of(pid)
        is_starved = usage.is_busy and usage.seconds - self._processor_at_start < limit
        return not is_starved or self._spent > 10 * (limit + 1)


def usage_of(pid: int) -> Usage:
    usage, found = Usage(), [pid] if sys.platform == "linux" else []
    while found:
        with suppress(OSError):  # A process may end at any moment.
            folder = f"/proc/{(pid := found.pop())}"
            stat = _stat(folder)
            usage.pids.append(pid)
            usage.seconds += sum(map(int, stat[11:15])) * _TICK_SECONDS
            usage.memory += int(stat[21]) * mmap.PAGESIZE
            for thread in os.listdir(f"{folder}/task") if stat[17] != b"1" else [str(pid)]:
                with suppress(OSError):
                    place = f"{folder}/task/{thread}"
                    usage.is_busy |= (stat if thread == str(pid) else _stat(place))[0] in b"RD"
                    found += map(int, _read(f"{place}/children").split())
    return usage


def seconds_without_a_core() -> float:
    """Return how long this thread has been ready to run while others had the processor."""
    with suppress(OSError):
        return int(_read("/proc/thread-self/schedstat").split()[1]) / 1e9
    return 0.0


def _stat(folder: str) -> list[bytes]:
    """Return the fields from the state on. The name before them may hold anything."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()
