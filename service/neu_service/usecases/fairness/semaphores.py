"""Lets a few requests of one kind work at a time, so that a crowd cannot take every connection."""

import time
from collections import deque
from dataclasses import dataclass, field
from threading import Event, Lock


@dataclass(slots=True)
class _Semaphore:
    holders: int = 0
    waiting: deque[Event] = field(default_factory=deque)


class Semaphores:
    """For each name, `permits` requests work at once and the rest wait in order.

    They only spread load. After `timeout` seconds a request goes on regardless, so nothing may
    depend on being alone.
    """

    def __init__(self, permits: int, timeout: float) -> None:
        self._permits, self._timeout = permits, timeout
        self._by_name: dict[str, _Semaphore] = {}
        self._lock = Lock()

    def acquire(self, name: str) -> "Permit":
        self._wait_for_permit(name)
        # SQLite never yields to gevent. Without this, a crowd would pass one by one and never
        # have to queue, while everyone else waits for the processor.
        time.sleep(0)
        return Permit(self, name)

    def _wait_for_permit(self, name: str) -> None:
        with self._lock:
            semaphore = self._by_name.get(name) or self._by_name.setdefault(name, _Semaphore())
            if semaphore.holders < self._permits:
                semaphore.holders += 1
                return
            semaphore.waiting.append(granted := Event())
        granted.wait(self._timeout)
        with self._lock:
            if not granted.is_set():
                semaphore.waiting.remove(granted)
                semaphore.holders += 1

    def release(self, name: str) -> None:
        with self._lock:
            semaphore = self._by_name[name]
            if semaphore.waiting and semaphore.holders <= self._permits:
                semaphore.waiting.popleft().set()
            else:
                semaphore.holders -= 1
                if not semaphore.holders:
                    del self._by_name[name]


class Permit:
    """It is released at the end of its `with` block, or earlier by `release`."""

    def __init__(self, semaphores: Semaphores, name: str) -> None:
        self._semaphores: Semaphores | None = semaphores
        self._name = name

    def __enter__(self) -> "Permit":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        semaphores, self._semaphores = self._semaphores, None
        if semaphores:
            semaphores.release(self._name)
