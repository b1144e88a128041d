"""The processor time of one greenlet. `time.thread_time` counts all greenlets of a thread."""

from time import thread_time

from greenlet import getcurrent, greenlet, settrace

_OFFSET = "neu_time_offset"
"""Each timed greenlet has it. Added to `thread_time`, it gives the greenlet's own time."""


def own_time() -> float:
    """Return seconds that pass only while the caller runs, in a greenlet or in a plain thread."""
    notes = getcurrent().__dict__
    if _OFFSET not in notes:
        notes[_OFFSET] = 0.0
        settrace(_note_switch)  # Each thread has its own.
    offset: float = notes[_OFFSET]
    return thread_time() + offset


def stop_timing() -> None:
    """Make the caller's switches cheap again. Earlier readings cannot be compared with later."""
    getcurrent().__dict__.pop(_OFFSET, None)


def _note_switch(_: str, switch: tuple[greenlet, greenlet]) -> None:
    left, entered = switch[0].__dict__, switch[1].__dict__
    if _OFFSET in left:
        left[_OFFSET] += thread_time()
    if _OFFSET in entered:
        entered[_OFFSET] -= thread_time()
