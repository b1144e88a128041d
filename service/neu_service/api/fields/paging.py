"""Lists that come a page at a time, and the cursors between their pages."""

import base64
import json
import math
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from neu_sdk import InvalidValue
from neu_sdk.text.words import timestamp
from neu_service.api.fields import answer
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import ID, LARGEST, Form, Seconds, Typed, Whole
from neu_service.model import Cursor


class Waiting(Form):
    wait = Seconds("How long to hold the answer, in seconds. More than 60 is cut to that.")


class Paging(Form):
    """A list's query. It adds a `cursor` of its own kind."""

    limit = Whole(
        "The most items to answer. More than 200 is cut to that.", 1, None, load_default=50
    )


class Page(Shape):
    """A list's answer. It adds the `items`."""

    next = answer.text(
        "The `cursor` of the next page; null on the last.",
        null=True,
        of=lambda page: spell_cursor(page.next),
    )


class CursorField(Typed[Cursor]):
    """`parts` check the values of one kind of list's sort key."""

    def __init__(self, *parts: Callable[[Any], object]) -> None:
        # A plain None as the default would make the parameter nullable in the contract.
        description = "The `next` of the page before."
        super().__init__(description, {"type": "string"}, load_default=lambda: None)
        self._parts = parts

    def read(self, value: object) -> Cursor:
        try:
            values = json.loads(base64.urlsafe_b64decode(f"{value}=="))
            return tuple(part(item) for part, item in zip(self._parts, values, strict=True))
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise InvalidValue("This is no `next` of this list. Leave it out to start.") from None


def spell_cursor(cursor: Cursor | None) -> str | None:
    if cursor is None:
        return None
    text = json.dumps(cursor, default=timestamp, separators=(",", ":"))
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def cursor_number(value: Any) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST:
        raise ValueError
    return value


def cursor_rating(value: Any) -> float:
    if type(value) is not float or not math.isfinite(value):
        raise ValueError
    return value


def cursor_id(value: Any) -> str:
    if not re.fullmatch(ID, value):
        raise ValueError
    return str(value)


def cursor_time(value: Any) -> datetime:
    return datetime.fromisoformat(value).astimezone(UTC)
