"""Cards, moves and plays as text, for snapshots and short turns. A space stands between two."""

from collections.abc import Iterable
from functools import lru_cache

from neu_sdk.engine.cards import BY_SPELLING, Card
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Move, Play

_MOST_CACHED = 4_096  # There are 1,330 hands.


def read_cards(text: str) -> list[Card]:
    return list(map(BY_SPELLING.__getitem__, text.split()))


def spell_plays(plays: Iterable[Play]) -> str:
    """Spell each play as seat:card, and a SHOT as seat:card:target."""
    return " ".join(map(_SPELLED.__getitem__, plays))


def read_plays(text: str) -> list[Play]:
    return list(map(_PLAYS.__getitem__, text.split()))


@lru_cache(maxsize=_MOST_CACHED)
def spell_moves(moves: tuple[Move, ...]) -> str:
    """Spell each move as its card, and a SHOT as card:target."""
    return " ".join(_spell((move.card, move.target)) for move in moves)


@lru_cache(maxsize=_MOST_CACHED)
def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(Move(*_read_move(word)) for word in text.split())


def _spell(parts: Iterable[object]) -> str:
    return ":".join(str(part) for part in parts if part is not None)


def _read_move(word: str) -> tuple[Card, int | None]:
    card, _, target = word.partition(":")
    return BY_SPELLING[card], int(target) if target else None


def _read_play(word: str) -> Play:
    seat, _, move = word.partition(":")
    return Play(int(seat), *_read_move(move))


_SPELLED, _PLAYS = Memo(_spell), Memo(_read_play)
