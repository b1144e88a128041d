"""A game as a table with one row for each action: as dicts, or as CSV.

A row is made of parts, each a few columns side by side. Nearly all parts come up again and again,
so each is spelled once and then looked up.
"""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from itertools import chain, repeat
from types import SimpleNamespace
from typing import Any, TypeVar

from neu_sdk.engine.cards import Card
from neu_sdk.engine.hand import Hand
from neu_sdk.engine.rules import HOUSE_RULES, LIMIT, rules_json, safe_moves
from neu_sdk.engine.state import State
from neu_sdk.errors import IllegalMove, InvalidValue
from neu_sdk.records.checks import check_ranking, illegal_step
from neu_sdk.records.json_format import StoredGame, write_line
from neu_sdk.text.layout import UTF8_MARK, as_text
from neu_sdk.text.words import printable

COLUMNS = (
    *("game", "step", "round", "seat", "player", "bot"),
    *("action", "card", "target", "draw", "total", "loser", "auto", "at"),
    *("place", "rated", "player_id", "tournament_id", "seats"),
    *(rule.name for rule in HOUSE_RULES),
    *("hand", "total_before", "had_safe", "lost_round", "game_number"),
)
CSV_HEADING = UTF8_MARK + ",".join(COLUMNS) + "\r\n"

_Part = TypeVar("_Part")
_CACHED_PARTS = 8_192
# `writerow` returns what `write` does, which is the text itself here.
_as_csv = csv.writer(
    SimpleNamespace(write=str), quoting=csv.QUOTE_NONNUMERIC, lineterminator=""
).writerow


def dict_rows(record: StoredGame, number: int | None) -> Iterator[dict[str, Any]]:
    for row in _rows(record, record.players, repeat(_values(None)), number, _values):
        yield dict(zip(COLUMNS, chain(*row), strict=True))


def csv_rows(
    record: StoredGame,
    times: Sequence[datetime] = (),
    game: State | None = None,
    *,
    number: int | None = None,
) -> str:
    """Return the game's lines. A database knows the actions' `times`, and a file the `number`.

    `game` is the record's game as dealt. If it is given, the actions are played in it.
    """
    names = [as_text(name) for name in record.players]
    cells = _time_cells(times) if times else repeat(_cells(None))
    return "\r\n".join([*map(",".join, _rows(record, names, cells, number, _cells, game)), ""])


def _rows(
    record: StoredGame,
    names: Sequence[str],
    times: Iterable[_Part],
    number: int | None,
    part: Callable[..., _Part],
    game: State | None = None,
) -> list[tuple[_Part, ...]]:
    """Replay the whole game first, so that a wrong record gives no row."""
    seats, rules = len(record.players), rules_json(record.rules).values()
    game = game or State(seats, seed=record.seed, rules=record.rules, first_seat=record.first_seat)
    game_id, game_number = part(record.id or _offline_id(record)), part(number)
    places = {seat: place for place, seat in enumerate(record.ranking or (), 1)}
    who, about = [], []
    for seat, id in enumerate(record.player_ids or [None] * seats):
        is_built_in = id == f"bot-{record.players[seat]}" if id else None
        who.append(part(seat, names[seat], is_built_in))
        about.append(part(places.get(seat), record.rated, id, record.tournament_id, seats, *rules))

    rows: list[tuple[_Part, ...]] = []
    for given, at in zip(record.actions, times, strict=False):
        round, total_before, legal, hands = game.round, game.total, game.legal, game._hands.copy()
        try:
            action, total, loser = game._take(given)
        except (IllegalMove, InvalidValue) as error:
            raise illegal_step(game, given, error) from None
        seat, move = action.seat, action.move
        card, target, draw = move or (None, None, None)
        had_safe = (total <= LIMIT or bool(safe_moves(legal, total_before))) if move else None
        rows.append(
            (
                game_id,
                part(game.step, round),
                who[seat],
                part(action.action, card, target, draw),
                part(total, loser, action.auto),
                at,
                about[seat],
                part(hands[seat]),
                part(total_before, had_safe, loser == seat and move is not None),
                game_number,
            )
        )
    check_ranking(record, game)
    return rows


def _offline_id(record: StoredGame) -> str:
    """A seed would not do, since an arena plays each deal several times."""
    return f"offline-{sha256(write_line(record).encode(errors='surrogatepass')).hexdigest()[:16]}"


@lru_cache(_CACHED_PARTS)
def _values(*part: object) -> tuple[object, ...]:
    return tuple(map(_value, part))


def _value(value: object) -> object:
    match value:
        case bool():
            return int(value)
        case Card():
            return value.value
        case Hand():  # Without the brackets, a spreadsheet would take -1 -10 for a formula.
            return f"[{' '.join(value.cards)}]"
    return value


@lru_cache(_CACHED_PARTS)
def _cells(*part: object) -> str:
    return str(_as_csv([_cell(value) for value in part]))


def _time_cells(times: Sequence[datetime]) -> list[str]:
    """JSON spells and quotes a time as a cell does, and far sooner than `isoformat`."""
    from msgspec.json import encode  # Commands start sooner without it.

    return encode([at.astimezone(UTC) for at in times]).decode()[1:-1].split(",")


def _cell(value: object) -> object:
    match value:
        case Card(is_number=True):
            return value.points
        case str():  # A server's ids start with a letter, but a file may have any text there.
            return printable(value if value[:1].isalpha() or value[:1] == "'" else as_text(value))
    return _value(value)
