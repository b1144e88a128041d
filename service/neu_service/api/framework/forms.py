"""Declares a request's body or query, and the cursors of lists. Fields take what people type."""

import base64
import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import islice
from typing import Any, ClassVar, TypeVar
from urllib.parse import parse_qsl

from marshmallow import Schema, ValidationError, fields, missing, pre_load

from neu_sdk import Card, InvalidValue
from neu_sdk.answers import ID
from neu_sdk.engine.shuffle import MAX_SEED_LENGTH, check_seed
from neu_sdk.text.dates import span
from neu_sdk.text.words import listing, plain, printable, quoted, timestamp, whole_number
from neu_service.model import MAX_NAME_LENGTH, Cursor
from neu_service.refusals import Refusal, invalid

T = TypeVar("T")

LARGEST = 2**31 - 1
MAX_ERRORS = 20


class Form(Schema):
    """A part of a request. A field that is null counts as left out."""

    error_messages: ClassVar = {"type": "Send a JSON object."}  # type: ignore[misc]
    is_sent_often: ClassVar[bool] = False
    """If true, valid data skips marshmallow's loop, which costs more than to play a move. All
    fields have to be `Typed`, and the form can have no hooks of its own."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        known = f"It may have {listing(self.fields)}." if self.fields else "It has none."
        self.error_messages["unknown"] = f"This request has no such field. {known}"

    def load(self, data: Any, **options: Any) -> Any:
        if self.is_sent_often and (values := self.if_plainly_valid(data)) is not None:
            return values
        return super().load(data, **options)

    def read(self, data: Any) -> dict[str, Any]:
        """Return the values, or refuse the request with its first `MAX_ERRORS` errors."""
        try:
            loaded: dict[str, Any] = self.load(data)
        except ValidationError as error:
            errors = dict(islice(_by_field(error.messages, ()), MAX_ERRORS))
            raise _with_limits(errors, self) from None
        return loaded

    def read_query(self, query: bytes) -> dict[str, Any]:
        """A parameter without a value counts as left out. Only a `Many` takes several values."""
        given: dict[str, list[str]] = {}
        # What is not UTF-8 becomes lone surrogates, which no field takes.
        text = query.decode(errors="surrogateescape")
        for name, value in parse_qsl(text, errors="surrogateescape"):
            given.setdefault(name, []).append(value)
        data: dict[str, object] = {}
        for name, values in given.items():
            takes_many = isinstance(self.fields.get(name), Many)
            if name in self.fields and not takes_many and len(set(values)) > 1:
                raise invalid({name: [f"Give this once, not {len(values):,} times."]})
            data[name] = values if takes_many else values[0]
        return self.read(data)

    def if_plainly_valid(self, data: Any) -> dict[str, Any] | None:
        if type(data) is not dict or not data.keys() <= self.fields.keys():
            return None
        values = {}
        try:
            for name, field in self.fields.items():
                if (value := data.get(name)) is not None:
                    values[name] = field.read(value)  # type: ignore[attr-defined]
                elif field.required:
                    return None
                elif field.load_default is not missing:
                    values[name] = field.load_default
        except InvalidValue:
            return None
        return values

    @pre_load
    def _without_nulls(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in self.fields}
        return data


class Nothing(Form):
    pass


def _by_field(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    """Flatten nested messages to names such as `rules.lives` and `moves.3.card`."""
    if not isinstance(messages, dict):
        yield printable(".".join(path))[:80] or "body", messages
        return
    for name, inner in messages.items():
        yield from _by_field(inner, path if name == "_schema" else (*path, str(name)))


def _with_limits(errors: dict[str, list[str]], form: Schema) -> Refusal:
    """The cause is what the first wrong field takes, as the contract has it."""
    found: Any = form
    for name in next(iter(errors)).split("."):
        found = found.schema if isinstance(found, fields.Nested) else found
        found = found.inner if isinstance(found, Many) else getattr(found, "fields", {}).get(name)
    match found and found.metadata:
        case {"maxLength": most}:
            return invalid(errors, "bad_text", most=most)
        case {"minimum": least, "maximum": most}:
            return invalid(errors, "bad_number", least=least, most=most)
        case {"maxItems": most}:
            return invalid(errors, "bad_list", most=most)
    return invalid(errors)


class Many(fields.List[Any]):
    """A list in a body, or a parameter that may be repeated. Its size is checked first."""

    def __init__(
        self, item: fields.Field[Any], description: str, most: int, noun: str, **options: Any
    ) -> None:
        """`noun` names the items in a refusal, as in "Send 200 moves at most"."""
        messages = {"required": "This is required.", "invalid": f"Give a list of {noun}."}
        super().__init__(
            item,
            metadata={"description": description, "maxItems": most},
            error_messages=messages | options.pop("error_messages", {}),
            **options,
        )
        self._most, self._noun = most, noun

    def _deserialize(self, value: Any, attr: Any, data: Any, **options: Any) -> list[Any]:
        if isinstance(value, list) and len(value) > self._most:
            raise ValidationError(f"Send {self._most:,} {self._noun} at most.")
        if isinstance(value, list) and isinstance(self.inner, fields.Nested):
            form: Form = self.inner.schema  # type: ignore[assignment]
            if form.is_sent_often and all(items := list(map(form.if_plainly_valid, value))):
                return items
        return super()._deserialize(value, attr, data, **options)


class Typed(fields.Field[T]):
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


class Whole(Typed[int]):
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


class Seconds(Typed[float]):
    def __init__(self, description: str) -> None:
        super().__init__(description, {"type": "number", "minimum": 0, "default": 0})

    def read(self, value: object) -> float:
        try:
            if (seconds := float(str(value))) >= 0:
                return seconds
        except ValueError:
            pass
        raise InvalidValue(f"Give a number of seconds, not {quoted(value)}.")


class Flag(Typed[bool]):
    def __init__(self, description: str, default: bool | None = None) -> None:
        options = {} if default is None else {"load_default": default}
        super().__init__(description, {"type": "boolean"}, **options)

    def read(self, value: object) -> bool:
        if type(value) is bool:
            return value
        word = str(value).strip().lower()
        if word not in ("true", "false"):
            raise InvalidValue(f"Give true or false, not {quoted(value)}.")
        return word == "true"


class Choice(Typed[str]):
    def __init__(self, description: str, choices: tuple[str, ...], **options: Any) -> None:
        super().__init__(description, {"type": "string", "enum": list(choices)}, **options)
        self._choices = choices

    def read(self, value: object) -> str:
        word = isinstance(value, str) and plain(value).lower()
        if not word or word not in self._choices:
            raise InvalidValue(f"Give {listing(self._choices, 'or')}, not {quoted(value)}.")
        return word


class Text(Typed[str]):
    """Printable text, without the spaces around it."""

    def __init__(self, description: str, longest: int, **options: Any) -> None:
        contract = {"type": "string", "minLength": 1, "maxLength": longest}
        super().__init__(description, contract, **options)
        self._longest = longest

    def read(self, value: object) -> str:
        text = unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else ""
        if not 1 <= len(text) <= self._longest or printable(text) != text:
            raise InvalidValue(
                f"Give text of 1 to {self._longest} printable characters, not {quoted(value)}."
            )
        return text


class Name(Text):
    """A player's."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, MAX_NAME_LENGTH, **options)


class Time(Typed[datetime]):
    """A day alone means its start, and a time with no offset is in UTC."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string", "format": "date-time"}, **options)

    def read(self, value: object) -> datetime:
        return span(str(value))[0]


class Seed(Typed[str]):
    def __init__(self, description: str) -> None:
        contract = {"type": "string", "minLength": 1, "maxLength": MAX_SEED_LENGTH}
        super().__init__(description, contract)

    def read(self, value: object) -> str:
        if "\0" in (seed := check_seed(value)):
            raise InvalidValue("A seed cannot hold a NUL.")
        return seed


class CardField(Typed[Card]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {}, **options)

    def read(self, value: object) -> Card:
        return Card.parse(value)


class Waiting(Form):
    wait = Seconds("How long to hold the answer, in seconds. More than 60 is cut to that.")


class Paging(Form):
    """A list's query. It adds a `cursor` of its own kind."""

    limit = Whole(
        "The most items to answer. More than 200 is cut to that.", 1, None, load_default=50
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


def spell_cursor(cursor: Cursor) -> str:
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
