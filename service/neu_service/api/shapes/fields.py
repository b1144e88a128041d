"""Fields that take values as people type them, and describe themselves for the contract."""

import base64
import json
import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, ClassVar, TypeVar

from marshmallow import Schema, ValidationError, fields, pre_load

from neu_sdk import Card, InvalidValue
from neu_sdk.bots import BUILT_IN
from neu_sdk.for_service import (
    MAX_SEED_LENGTH,
    check_seed,
    listing,
    quoted,
    timestamp,
    whole_number,
)
from neu_service.model import Cursor

T = TypeVar("T")

LARGEST = 2**31 - 1
ID = r"[A-Za-z0-9_-]{1,64}"


class Form(Schema):
    """A part of a request. A field that is null counts as left out."""

    error_messages: ClassVar = {"type": "Send a JSON object."}  # type: ignore[misc]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        known = f"It may have {listing(self.fields)}." if self.fields else "It has none."
        self.error_messages["unknown"] = f"This request has no such field. {known}"

    @pre_load
    def _without_nulls(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in self.fields}
        return data


class _Typed(fields.Field[T]):
    """`read` raises `InvalidValue`; `contract` is the JSON Schema of the plain spelling."""

    default_error_messages: ClassVar = {"required": "This is required."}  # type: ignore[misc]

    def __init__(self, description: str, contract: dict[str, Any], **options: Any) -> None:
        described = {"description": description} if description else {}
        super().__init__(metadata=contract | described, **options)

    def read(self, value: object) -> T:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Mapping[str, Any] | None, **_: Any) -> T:
        try:
            return self.read(value)
        except InvalidValue as error:
            raise ValidationError(str(error)) from None


class Whole(_Typed[int]):
    """With no `most`, any larger number is taken, to be cut down by a limit."""

    def __init__(self, description: str, least: int, most: int | None = LARGEST, **options: Any):
        bounds = {"minimum": least} if most is None else {"minimum": least, "maximum": most}
        super().__init__(description, {"type": "integer", **bounds}, **options)
        self._least, self._most = least, most

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or number < self._least or (self._most and number > self._most):
            bounds = f"to {self._most:,}" if self._most else "up"
            raise InvalidValue(
                f"Give a whole number from {self._least} {bounds}, not {quoted(value)}."
            )
        return number


class Seconds(_Typed[float]):
    def __init__(self, description: str) -> None:
        super().__init__(description, {"type": "number", "minimum": 0, "default": 0})

    def read(self, value: object) -> float:
        try:
            if (seconds := float(str(value))) >= 0:
                return seconds
        except ValueError:
            pass
        raise InvalidValue(f"Give a number of seconds, not {quoted(value)}.")


class Flag(_Typed[bool]):
    def __init__(self, description: str, default: bool) -> None:
        super().__init__(description, {"type": "boolean"}, load_default=default)

    def read(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word not in ("true", "false"):
            raise InvalidValue(f"Give true or false, not {quoted(value)}.")
        return word == "true"


class Choice(_Typed[str]):
    def __init__(self, description: str, choices: tuple[str, ...]) -> None:
        super().__init__(description, {"type": "string", "enum": list(choices)})
        self._choices = choices

    def read(self, value: object) -> str:
        word = isinstance(value, str) and unicodedata.normalize("NFKC", value).strip().lower()
        if not word or word not in self._choices:
            raise InvalidValue(f"Give {listing(self._choices, 'or')}, not {quoted(value)}.")
        return word


class Text(_Typed[str]):
    """Printable text, without the spaces around it."""

    def __init__(self, description: str, longest: int, **options: Any) -> None:
        contract = {"type": "string", "minLength": 1, "maxLength": longest}
        super().__init__(description, contract, **options)
        self._longest = longest

    def read(self, value: object) -> str:
        text = unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else ""
        shown = all(char.isprintable() or unicodedata.category(char) == "Zs" for char in text)
        if not shown or not 1 <= len(text) <= self._longest:
            raise InvalidValue(
                f"Give text of 1 to {self._longest} printable characters, not {quoted(value)}."
            )
        return text


class Seed(_Typed[str]):
    def __init__(self, description: str) -> None:
        contract = {"type": "string", "minLength": 1, "maxLength": MAX_SEED_LENGTH}
        super().__init__(description, contract)

    def read(self, value: object) -> str:
        if "\0" in (seed := check_seed(value)):
            raise InvalidValue("A seed cannot hold a NUL.")
        return seed


class CardField(_Typed[Card]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {}, **options)

    def read(self, value: object) -> Card:
        return Card.parse(value)


def bots_field(description: str) -> fields.Field[Any]:
    return fields.List(
        Choice("", tuple(BUILT_IN)),
        load_default=list,
        error_messages={"invalid": 'Give a list of names, such as ["careful"].'},
        metadata={"description": description, "maxItems": 7},
    )


class CursorField(_Typed[Cursor]):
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
