"""The time and the id that something new is given."""

import secrets
import string
from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def new_id(length: int) -> str:
    """Return a random id. It starts with a letter, so that no spreadsheet takes it for a number."""
    rest = (secrets.choice(string.ascii_letters + string.digits) for _ in range(length - 1))
    return secrets.choice(string.ascii_letters) + "".join(rest)
