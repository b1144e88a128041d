"""Ctrl-C and the other signals that stop a command: acting on them, and putting them off."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import current_thread, main_thread
from time import monotonic
from typing import Any

_SAME_PRESS_SECONDS = 0.5  # A launcher may pass on a Ctrl-C that has also come from the terminal.


def stop_signals() -> list[signal.Signals]:
    """Return the signals that stop a command, or none in a thread that cannot handle signals."""
    names = ("SIGINT", "SIGTERM", "SIGHUP") if current_thread() is main_thread() else ()
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


@contextmanager
def at_first_signal(numbers: Sequence[int], act: Callable[[int], None]) -> Iterator[None]:
    """Call `act` for the first of these signals. Later ones go to the usual handlers."""
    first: float | None = None

    def handle(number: int, frame: object) -> None:
        nonlocal first
        if first is None:
            first = monotonic()
            act(number)
        elif monotonic() > first + _SAME_PRESS_SECONDS:
            before[number](number, frame)

    before: dict[int, Any] = {n: usual for n in numbers if callable(usual := signal.getsignal(n))}
    try:
        for each in before:
            signal.signal(each, handle)
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put Ctrl-C off until the end of the block. If that is stuck, a second one gets through."""
    caught: list[int] = []
    try:
        with at_first_signal(stop_signals(), caught.append):
            yield
    finally:
        if caught:
            signal.raise_signal(caught[0])
