"""The record format: what is kept of a game, to and from a JSON object."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from functools import lru_cache
from itertools import starmap
from operator import attrgetter
from typing import Any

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


def read(data: object) -> dict[str, Any]:
    """Return the fields of a `Record`. Raises `RecordError`, which names the field at fault."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f'This is not a Neu record: it has no "format": "{FORMAT}".')
    if whole_number(data.get("version")) != VERSION:
        raise RecordError(
            f"The record's version is {quoted(data.get('version'))}; this release reads {VERSION}."
        )
    found: dict[str, Any] = {}
    with _field("players"):
        found["players"] = _players(data.get("players"))
    seats = len(found["players"])
    with _field("seed"):
        found["seed"] = check_seed(data.get("seed"))
    with _field("actions"):
        actions = _expect(list, data.get("actions"), "a list")
    found["actions"] = tuple(_action(item, step, seats) for step, item in enumerate(actions, 1))
    optional = {
        "rules": _rules,
        "first_seat": lambda value: _seat(value, seats),
        "ranking": lambda value: tuple(_seat(n, seats) for n in _expect(list, value, "a list")),
        "id": lambda value: _expect(str, value, "text"),
        "finished_at": _time,
    }
    for name, reader in optional.items():
        if data.get(name) is not None:
            with _field(name):
                found[name] = reader(data[name])
    return found | dict(_origin(data, seats))


def _origin(data: dict[str, Any], seats: int) -> Iterator[tuple[str, object]]:
    """Release 1.0 ignored these names, so a value of another type is ignored, and not refused."""
    if isinstance(rated := data.get("rated"), bool):
        yield "rated", rated
    if isinstance(id := data.get("tournament_id"), str):
        yield "tournament_id", id
    if isinstance(ids := data.get("player_ids"), list) and [*map(type, ids)] == [str] * seats:
        yield "player_ids", tuple(ids)


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidValue as error:
        raise RecordError(f'The record\'s "{name}": {error}') from None


def _expect(kind: type, value: object, called: str) -> Any:
    if not isinstance(value, kind):
        raise InvalidValue(f"Expected {called}, not {quoted(value)}.")
    return value


def _players(value: object) -> tuple[str, ...]:
    names = tuple(_expect(str, name, "a name") for name in _expect(list, value, "a list of names"))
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
    known = {field.name for field in fields(Rules)}
    for name in given:
        if name not in known:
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


def _action(item: object, step: int, seats: int) -> Action:
    try:
        data = _expect(dict, item, "an action")
        seat = _seat(data.get("seat"), seats)
        auto = _expect(bool, _given(data, "auto", False), "true or false for auto")
        # Release 1.0 ignored "note", so one that is not text is ignored, and not refused.
        note = shortened(text) if isinstance(text := data.get("note"), str) and text else None
        kind = data.get("action")
        if isinstance(kind, str):
            kind = plain(kind).lower()
        if kind == "play":
            move = Move(data.get("card"), data.get("target"), _given(data, "draw", True))
            return Action(seat, kind, move, auto, note)
        if kind in ("draw", "resign"):
            return Action(seat, kind, None, auto, note)
        raise InvalidValue(f'"action" is play, draw or resign, not {quoted(data.get("action"))}.')
    except InvalidValue as error:
        raise RecordError(f"Step {step}: {error}") from None


def _given(data: dict[str, Any], name: str, default: object) -> Any:
    return default if data.get(name) is None else data[name]
