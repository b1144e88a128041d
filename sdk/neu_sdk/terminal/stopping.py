"""Makes every way to stop a command an orderly one."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

from neu_sdk.process_groups import at_first_signal, stop_signals
from neu_sdk.text.words import printable

_CLEAN_UP_SECONDS = 5


@contextmanager
def orderly_stop() -> Iterator[Callable[[], None]]:
    """Treat `kill` and a closed terminal as Ctrl-C, and let no second one cut the clean-up short.

    The notes on the `KeyboardInterrupt`, which say who was thinking, are printed. It yields a
    function that raises it again, for where a bot's `except:` or a finaliser may have swallowed it.
    """
    ignore_until = 0.0

    def stop(*_: object) -> None:
        nonlocal ignore_until
        if monotonic() >= ignore_until:
            ignore_until = monotonic() + _CLEAN_UP_SECONDS
            raise KeyboardInterrupt

    def check() -> None:
        if ignore_until:
            raise KeyboardInterrupt

    numbers = stop_signals()
    # One that is ignored, as under nohup, stays so.
    before = {n: signal.signal(n, stop) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield check
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", ()):
            print(printable(note), file=sys.stderr)
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def at_first_stop(wind_down: Callable[[], None]) -> AbstractContextManager[None]:
    """Call `wind_down` at the first Ctrl-C or `kill`. Later ones go to the usual handlers."""
    return at_first_signal([signal.SIGINT, signal.SIGTERM], lambda _: wind_down())
