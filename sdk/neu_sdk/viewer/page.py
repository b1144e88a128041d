"""Writes the replay viewer and one game into a single HTML file."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Protocol

import msgspec

from neu_sdk.decoding import convert
from neu_sdk.engine.cards import Card
from neu_sdk.engine.knowledge import Frame
from neu_sdk.engine.moves import Action
from neu_sdk.engine.state import State
from neu_sdk.engine.view_format import frame_json
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import printable

STATIC = Path(__file__).with_name("static")
STYLESHEETS = (
    "base.css",
    "cards.css",
    "middle.css",
    "table.css",
    "seats.css",
    "replay.css",
    "review.css",
    "phones.css",
)

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


_Number = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]  # The bounds keep NaN out.


class Record(Protocol):
    """What is needed of `neu_sdk.Record`, which shows itself in a notebook through this module."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def actions(self) -> tuple[Action, ...]: ...
    def verify(self) -> State: ...
    def game_at(self, step: int) -> State: ...
    def replay(self) -> Iterator[Frame]: ...


class _Move(msgspec.Struct, kw_only=True):
    card: Card
    target: int | None = None


class _Option(_Move):
    loss: _Number


class _Mark(msgspec.Struct):
    """What the viewer shows of a review's mark."""

    step: int
    played: _Move
    options: list[_Option]
    cost: _Number = 0
    noise: _Number = 0
    flagged: bool = False


def replay_page(record: Record, marks: Iterable[Mapping[str, object]] = ()) -> str:
    """Return a page that replays a game and needs no other file and no network.

    `marks` are a review's, as JSON. Raises `RecordError` if the record holds no legal game, and
    `InvalidValue` if the marks have another shape or do not fit it.
    """
    record.verify()
    players = [printable(name) for name in record.players]
    game = {
        "players": players,
        "frames": list(_frames(record)),
        "marks": _checked(marks, record),
    }
    # With no "<" in it, no name can end the element that holds it.
    data = json.dumps(game, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
    style = "".join(map(_read, STYLESHEETS))
    script = "".join(_modules("offline.js", set()))
    return _read("offline.html").format(
        title=html.escape(" · ".join(players)),
        icon=_base64(_read("icon.svg").encode()),
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        data=data,
    )


def replay_frame(record: Record) -> str:
    """Return the viewer for a notebook, in a frame that keeps the two apart."""
    return (
        f'<iframe title="Replay" sandbox="allow-scripts" width="100%" height="840" '
        f'style="border: 0" srcdoc="{html.escape(replay_page(record))}"></iframe>'
    )


def _checked(given: Iterable[Mapping[str, object]], record: Record) -> object:
    steps = {step for step, action in enumerate(record.actions, 1) if action.move}
    targets = {None, *range(len(record.players))}
    try:
        marks = convert(list[_Mark], list(given) if isinstance(given, Iterator) else given)
        for mark in marks:
            if mark.step not in steps:
                raise InvalidValue(f"The game has no card played at step {mark.step}")
            if others := {move.target for move in (mark.played, *mark.options)} - targets:
                raise InvalidValue(f"The game has no seat {others.pop()}")
    except InvalidValue as error:
        raise InvalidValue(
            f"The marks cannot be shown. {error}. "
            'Give those of a review of this game: review(record).to_dict()["marks"].'
        ) from None
    return msgspec.to_builtins(marks)


def _frames(record: Record) -> Iterator[dict[str, object]]:
    game = record.game_at(0)
    for frame in record.replay():
        if frame.entry:
            game.apply(frame.entry.as_action())
        yield frame_json(frame) | {"hands_at_loss": game.hands_at_loss}


def _modules(name: str, seen: set[str]) -> Iterator[str]:
    """Yield a module after those that it imports. Joined, they share one scope."""
    if name not in seen:
        seen.add(name)
        source = _read(name)
        for imported in _IMPORT.findall(source):
            yield from _modules(imported, seen)
        yield _EXPORT.sub("", _IMPORT.sub("", source))


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"sha256-{_base64(hashlib.sha256(text.encode()).digest())}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
