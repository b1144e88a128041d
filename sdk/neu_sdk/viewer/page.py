"""Writes the replay viewer and one game into a single HTML file."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from neu_sdk.game import Record
from neu_sdk.terminal.narration import frame_json
from neu_sdk.text.words import printable
from neu_sdk.viewer.marks import checked_marks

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
        "marks": checked_marks(marks, record.actions, len(players)),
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
