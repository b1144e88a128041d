"""Lets a few requests of one kind work at a time, so that a crowd cannot take every connection."""

import time
from collections import deque
from dataclasses import dataclass, field
from threading import Event, Lock


@dataclass(slots=True)
class _Room:
    inside: int = 0
    outside: deque[Event] = field(default_factory=deque)


class Doors:
    """For each name, `places` go in at once and the rest wait in order.

    A door only spreads load. After `patience` seconds a request goes in regardless, so nothing may
    depend on being alone.
    """

    def __init__(self, places: int, patience: float) -> None:
        self._places, self._patience = places, patience
        self._rooms: dict[str, _Room] = {}
        self._lock = Lock()

    def enter(self, name: str) -> "Visit":
        self._take_place(name)
        # SQLite never yields to gevent. Without this, a crowd would pass one by one, never
        # finding the door shut, while everyone else waits for the processor.
        time.sleep(0)
        return Visit(self, name)

    def _take_place(self, name: str) -> None:
        with self._lock:
            room = self._rooms.get(name) or self._rooms.setdefault(name, _Room())
            if room.inside < self._places:
                room.inside += 1
                return
            room.outside.append(let_in := Event())
        let_in.wait(self._patience)
        with self._lock:
            if not let_in.is_set():
                room.outside.remove(let_in)
                room.inside += 1

    def leave(self, name: str) -> None:
        with self._lock:
            room = self._rooms[name]
            if room.outside and room.inside <= self._places:
                room.outside.popleft().set()
            else:
                room.inside -= 1
                if not room.inside:
                    del self._rooms[name]


class Visit:
    """It ends with its `with` block, or earlier by `leave`."""

    def __init__(self, doors: Doors, name: str) -> None:
        self._doors: Doors | None = doors
        self._name = name

    def __enter__(self) -> "Visit":
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()

    def leave(self) -> None:
        doors, self._doors = self._doors, None
        if doors:
            doors.leave(self._name)
