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
from neu_sdk.records.luck import lost_to_cards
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
    @property
    def ranking(self) -> tuple[int, ...] | None: ...
    def verify(self) -> State: ...
    def game_at(self, step: int) -> State: ...
    def replay(self) -> Iterator[Frame]: ...


class _Move(msgspec.Struct, kw_only=True):
    card: Card
    target: int | None = None


class _Option(_Move):
    loss: _Number


class _Reason(msgspec.Struct):
    kind: str
    values: dict[str, int]


class _Mark(msgspec.Struct):
    """What the viewer shows of a review's mark."""

    step: int
    played: _Move
    options: list[_Option]
    cost: _Number = 0
    flagged: bool = False
    forgot_draw: bool = False
    reason: _Reason | msgspec.UnsetType | None = msgspec.UNSET

    @property
    def is_sound(self) -> bool:
        """A review that gives no reasons may also have let a needless loss pass unflagged."""
        return self.reason is None and not self.flagged and not self.forgot_draw


def replay_page(record: Record, marks: Iterable[Mapping[str, object]] = ()) -> str:
    """Return a page that replays a game and needs no other file and no network.

    `marks` are a review's, as JSON. Raises `RecordError` if the record holds no legal game, and
    `InvalidValue` if the marks have another shape or do not fit it.
    """
    title = " · ".join(map(printable, record.players))
    return viewer_page(title, game_data(record, marks))


def game_data(record: Record, marks: Iterable[Mapping[str, object]] = ()) -> str:
    """Return what the viewer reads of a game."""
    record.verify()
    players = [printable(name) for name in record.players]
    checked = _checked(marks, record)
    sound = {mark.step for mark in checked if mark.is_sound}
    unlucky = lost_to_cards(record.actions, record.ranking, sound) if checked else ()
    review = {"marks": msgspec.to_builtins(checked), "lost_to_cards": unlucky}
    return script_json({"players": players, "changes": list(_changes(record)), "review": review})


def viewer_page(title: str, data: str) -> str:
    style, script = "".join(map(_read, STYLESHEETS)), viewer_script()
    return _read("offline.html").format(
        title=html.escape(title),
        icon=_base64(_read("icon.svg").encode()),
        style=style,
        style_hash=policy_hash(style),
        script=script,
        script_hash=policy_hash(script),
        data=data,
    )


def viewer_script() -> str:
    return "".join(_modules("offline.js", set()))


def script_json(value: object) -> str:
    """With no "<" in it, no name can end the element that holds it."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")


def policy_hash(text: str) -> str:
    """Return what allows this script or style in a Content-Security-Policy."""
    return f"sha256-{_base64(hashlib.sha256(text.encode()).digest())}"


def replay_frame(record: Record) -> str:
    """Return the viewer for a notebook, in a frame that keeps the two apart."""
    return (
        f'<iframe title="Replay" sandbox="allow-scripts" width="100%" height="840" '
        f'style="border: 0" srcdoc="{html.escape(replay_page(record))}"></iframe>'
    )


def _checked(given: Iterable[Mapping[str, object]], record: Record) -> list[_Mark]:
    steps = {step for step, action in enumerate(record.actions, 1) if action.move}
    targets = {None, *range(len(record.players))}
    try:
        marks = convert(list[_Mark], list(given) if isinstance(given, Iterator) else given)
        for mark in marks:
            if mark.flagged and not mark.options:
                raise InvalidValue(f"Step {mark.step} is flagged, and has no better option")
            if mark.step not in steps:
                raise InvalidValue(f"The game has no card played at step {mark.step}")
            if others := {move.target for move in (mark.played, *mark.options)} - targets:
                raise InvalidValue(f"The game has no seat {others.pop()}")
    except InvalidValue as error:
        raise InvalidValue(
            f"The marks cannot be shown. {error}. "
            'Give those of a review of this game: review(record).to_dict()["marks"].'
        ) from None
    return marks


def _changes(record: Record) -> Iterator[dict[str, object]]:
    """Yield the fields of each frame that differ from the frame before."""
    game, before = record.game_at(0), dict[str, object]()
    for frame in record.replay():
        if frame.entry:
            game.apply(frame.entry.as_action())
        now = {"note": None} | frame_json(frame) | {"hands_at_loss": game.hands_at_loss}
        yield {name: value for name, value in now.items() if before.get(name, ...) != value}
        before = now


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


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
