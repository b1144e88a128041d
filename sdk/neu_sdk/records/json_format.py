"""The record format: what is kept of a game, to and from a JSON object."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import repeat, starmap
from operator import attrgetter, contains
from types import GenericAlias
from typing import Annotated, Any, NamedTuple

from neu_sdk.engine.knowledge import shortened
from neu_sdk.engine.moves import Action, Move
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD, Rules, rules_json
from neu_sdk.engine.shuffle import check_seed
from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.text.words import plain, quoted, timestamp, whole_number

FORMAT = "neu-record"
VERSION = 1

as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_parts_of = attrgetter(*Action.__match_args__)


@dataclass(frozen=True, slots=True)
class StoredGame:
    """The fields of the record format. `Record` adds replaying, loading and saving."""

    seed: str
    players: tuple[str, ...]
    actions: tuple[Action, ...]
    rules: Rules = STANDARD
    first_seat: int | None = None
    ranking: tuple[int, ...] | None = None
    """Seats, the winner first; None if the game is not finished."""
    id: str | None = None
    """The game's id, if it was played on a server."""
    finished_at: datetime | None = None
    rated: bool | None = None
    """Whether it was a match; None if it was played offline."""
    player_ids: tuple[str, ...] | None = None
    """A server's ids for `players`. Unlike names, they never change."""
    tournament_id: str | None = None


def write(record: StoredGame) -> dict[str, Any]:
    return _with_actions(record, [_write_action(action) for action in record.actions])


def write_line(record: StoredGame) -> str:
    """Return `write(record)` as JSON. Only a few hundred actions exist, so each is cached."""
    actions = ",".join(starmap(_encoded, map(_parts_of, record.actions)))
    return as_json(_with_actions(record, [])).replace('"actions":[]', f'"actions":[{actions}]')


@lru_cache(maxsize=4_096)
def _encoded(*parts: Any) -> str:
    """An action's parts are quicker to look up than the action."""
    return as_json(_write_action(Action(*parts)))


def _with_actions(record: StoredGame, actions: list[dict[str, Any]]) -> dict[str, Any]:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "seed": record.seed,
        "first_seat": record.first_seat,
        "rules": rules_json(record.rules),
        "players": list(record.players),
        "actions": actions,
        "ranking": record.ranking and list(record.ranking),
    }
    if record.id:
        data["id"] = record.id
    if record.finished_at:
        data["finished_at"] = timestamp(record.finished_at)
    if record.rated is not None:
        data["rated"] = record.rated
    if record.player_ids is not None:
        data["player_ids"] = list(record.player_ids)
    if record.tournament_id:
        data["tournament_id"] = record.tournament_id
    return data


def _write_action(action: Action) -> dict[str, Any]:
    data: dict[str, Any] = {"seat": action.seat, "action": action.action}
    if move := action.move:
        data.update(card=move.card.value, target=move.target, draw=move.draw)
    if action.auto:
        data["auto"] = True
    if action.note:
        data["note"] = action.note
    return data


class _ReadActions(NamedTuple):
    actions: tuple[Action, ...]


def parse_line(line: str) -> object:
    """Undo `write_line`, for `read`. Raises `ValueError` or `DecodeError` for any other text."""
    import msgspec  # Commands and bots start sooner without it.

    data = msgspec.structs.asdict(_line_decoder()(line))
    texts = str(data["actions"], "utf-8").removeprefix("[{").removesuffix("}]").split("},{")
    data["actions"] = _ReadActions(tuple(map(_decoded, texts, repeat(len(data["players"])))))
    return data


@cache
def _line_decoder() -> Callable[[str], Any]:
    import msgspec

    needed = {"players": list, "actions": msgspec.Raw}
    others = {"format", "version", *StoredGame.__match_args__} - needed.keys()
    line = msgspec.defstruct("Line", [*needed.items(), *((name, Any, None) for name in others)])
    return msgspec.json.Decoder(line).decode


@lru_cache(maxsize=8_192)
def _decoded(inside_braces: str, seats: int) -> Action:
    action = _action(json.loads(text := f"{{{inside_braces}}}"), seats)
    if _encoded(*_parts_of(action)) != text:  # It has a note, or another program has written it.
        raise ValueError(text)
    return action


def read(data: object) -> dict[str, Any]:
    """Return the fields of a `Record`. Raises `RecordError`, which names the field at fault."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f'This is not a Neu record: it has no "format": "{FORMAT}".')
    if whole_number(data.get("version")) != VERSION:
        raise RecordError(
            f"The record's version is {quoted(data.get('version'))}; this release reads {VERSION}."
        )
    found: dict[str, Any] = {}
    try:
        for name, reader in _READERS.items():
            if (value := data.get(name)) is not None or name in _REQUIRED:
                found[name] = reader(value, len(found.get("players", ())))
    except InvalidValue as error:
        raise RecordError(f'The record\'s "{name}": {error}') from None
    return found | dict(_origin(data, len(found["players"])))


def _origin(data: dict[str, Any], seats: int) -> Iterator[tuple[str, object]]:
    """Release 1.0 ignored these names, so a value of another type is ignored, and not refused."""
    if isinstance(rated := data.get("rated"), bool):
        yield "rated", rated
    if isinstance(id := data.get("tournament_id"), str):
        yield "tournament_id", id
    if isinstance(ids := data.get("player_ids"), list) and [*map(type, ids)] == [str] * seats:
        yield "player_ids", tuple(ids)


def _expect(kind: type, value: object, called: str) -> Any:
    if not isinstance(value, kind):
        raise InvalidValue(f"Expected {called}, not {quoted(value)}.")
    return value


def _players(value: object) -> tuple[str, ...]:
    names = tuple(
        [_expect(str, name, "a name") for name in _expect(list, value, "a list of names")]
    )
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise InvalidValue(f"A game has {MIN_SEATS} to {MAX_SEATS} players, not {len(names)}.")
    return names


def _seat(value: object, seats: int) -> int:
    seat = whole_number(value)
    if seat is None or not 0 <= seat < seats:
        raise InvalidValue(f"The seats are 0 to {seats - 1}, not {quoted(value)}.")
    return seat


def _rules(value: object) -> Rules:
    given = _expect(dict, value, "an object")
    try:
        return _shared_rules(**given)
    except TypeError:  # A value such as a list cannot be a cache key. The check names the fault.
        return _checked_rules(given)


@lru_cache(typed=True)
def _shared_rules(**given: object) -> Rules:
    return _checked_rules(given)


def _checked_rules(given: dict[str, Any]) -> Rules:
    for name in given:
        if name not in Rules.__match_args__:
            raise InvalidValue(f"This release does not know the rule {quoted(name)}.")
    rules = {name: choice for name, choice in given.items() if choice is not None}
    if (lives := whole_number(rules.get("lives"))) is not None:
        rules["lives"] = lives
    return Rules(**rules)


def _time(value: object) -> datetime:
    try:
        time = datetime.fromisoformat(_expect(str, value, "a time"))
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InvalidValue(f"Expected a time as in RFC 3339, not {quoted(value)}.") from None


def _actions(value: object, seats: int) -> tuple[Action, ...]:
    import msgspec

    if isinstance(value, _ReadActions):
        return value.actions
    items = _expect(list, value, "a list")
    try:
        actions = tuple(map(_shared_action, msgspec.convert(items, _spellings()), repeat(seats)))
    except (msgspec.ValidationError, ValueError):  # One is spelled in a rare way, or is wrong.
        actions = tuple(_step(item, step, seats) for step, item in enumerate(items, 1))
    if any(map(contains, items, repeat("note"))):
        return tuple(map(_with_note, actions, items))
    return actions


@cache
def _spellings() -> Any:
    """Return the type of a list of actions as cache keys. It is strict, since true equals 1."""
    import msgspec

    word = Annotated[str, msgspec.Meta(max_length=8)]
    kinds = {"seat": int, "action": word, "card": word, "target": int, "draw": bool, "auto": bool}
    parts = [(name, kind | None, None) for name, kind in kinds.items()]
    return GenericAlias(list, msgspec.defstruct("Spelling", parts, frozen=True, gc=False))


@lru_cache(maxsize=8_192)
def _shared_action(spelling: Any, seats: int) -> Action:
    """Only a few hundred actions exist, so each is checked once, and all records share it."""
    return _action({name: getattr(spelling, name) for name in spelling.__struct_fields__}, seats)


def _step(item: object, step: int, seats: int) -> Action:
    try:
        return _action(_expect(dict, item, "an action"), seats)
    except InvalidValue as error:
        raise RecordError(f"Step {step}: {error}") from None


def _action(data: Any, seats: int) -> Action:
    seat = _seat(data.get("seat"), seats)
    auto = _expect(bool, _given(data, "auto", False), "true or false for auto")
    kind = data.get("action")
    if isinstance(kind, str):
        kind = plain(kind).lower()
    if kind == "play":
        move = Move(data.get("card"), data.get("target"), _given(data, "draw", True))
        return Action(seat, kind, move, auto)
    if kind in ("draw", "resign"):
        return Action(seat, kind, None, auto)
    raise InvalidValue(f'"action" is play, draw or resign, not {quoted(data.get("action"))}.')


def _with_note(action: Action, data: dict[str, Any]) -> Action:
    """Release 1.0 ignored "note", so one that is not text is ignored, and not refused."""
    if isinstance(note := data.get("note"), str) and note:
        return Action(action.seat, action.action, action.move, action.auto, shortened(note))
    return action


def _given(data: dict[str, Any], name: str, default: object) -> Any:
    return default if data.get(name) is None else data[name]


_REQUIRED = ("players", "seed", "actions")
_READERS: dict[str, Callable[[Any, int], object]] = {
    "players": lambda value, _: _players(value),  # First, since the others are told the seats.
    "seed": lambda value, _: check_seed(value),
    "actions": _actions,
    "rules": lambda value, _: _rules(value),
    "first_seat": _seat,
    "ranking": lambda value, seats: tuple(
        map(_seat, _expect(list, value, "a list"), repeat(seats))
    ),
    "id": lambda value, _: _expect(str, value, "text"),
    "finished_at": lambda value, _: _time(value),
}
