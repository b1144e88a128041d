"""Keeps background work going after an error, without filling the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger("neu")


class Failures:
    def __init__(self) -> None:
        self.current: dict[str, str] = {}
        """The error of each piece of work that failed when it last ran."""

    @contextmanager
    def caught(self, what: str) -> Iterator[None]:
        """Swallow the block's error. Log it after `what`, unless it is the same as last time."""
        try:
            yield
        except Exception as error:
            if self.current.get(what) != (cause := str(error) or repr(error)):
                log.error("%s: %s", what, cause)
            self.current[what] = cause
        else:
            self.current.pop(what, None)
