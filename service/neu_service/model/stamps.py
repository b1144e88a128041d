"""The time and the id that something new is given."""

import secrets
import string
from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], datetime]
"""Tells the date and time. `Service` is given one, from which all deadlines come."""


def system_clock() -> datetime:
    return datetime.now(UTC)  # noqa: TID251


def new_id(length: int) -> str:
    """Return a random id. It starts with a letter, so that no spreadsheet takes it for a number."""
    rest = (secrets.choice(string.ascii_letters + string.digits) for _ in range(length - 1))
    return secrets.choice(string.ascii_letters) + "".join(rest)
