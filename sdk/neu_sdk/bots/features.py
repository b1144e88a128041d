"""Describes the position that a move would leave, in the numbers that `expert` judges it by.

Training and play both read a view through `describe`, so a change here needs new weights.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from neu_sdk.bots.simple import RANK
from neu_sdk.engine.cards import DOUBLE, HUNDRED_ONE, TURN, Card, Cards, without_card
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import HAND_SIZE, LIMIT, MAX_SEATS, seat_after, total_after
from neu_sdk.engine.view import View

ONE = 32
"""A feature is a byte, in which this stands for 1."""

_COPIES = [card.copies for card in Card]
_ROOMS = (*range(13), 14, 16, 18, 20, 22, 25, 30, 35, 40, 45, 49, 50, 55, 60, 70, 80, 90, 100, 110)
_ANY_CARD = 2 ** len(Card) - 1


class _Reading(NamedTuple):
    """What a seat's plays in this round suggest of its hand."""

    narrow: int = _ANY_CARD
    wide: int = _ANY_CARD
    """The two cards that it kept, each as the set of cards that it could be, a bit a card."""
    last: Card | None = None
    wasted: int = 0
    """How many cards that are safe at 101 it played with room to spare."""
    spent: int = 0
    """How many it played near the limit."""


_UNREAD = _Reading()


def describe(view: View, moves: Iterable[Move]) -> list[bytes]:
    """Return the features of the position after each of some safe moves."""
    lives, seat = view.lives, view.seat
    unseen = _unseen(view)
    rivals = [
        _rival(reading, size) + stake
        for reading, size, stake in zip(
            _readings(view), view.hand_sizes, _stake_features(lives, seat), strict=True
        )
    ]
    rivals[seat] = bytes(len(rivals[seat]))
    described = []
    for card, target, _ in moves:
        room = LIMIT - total_after(view.rules, view.total, card)
        order, first, second, behind = _order(
            lives, seat, view.direction, view.cards_owed, card, target
        )
        kept = _kept(without_card(view.hand, card), _coarse(room))
        parts = (kept, _room(room), unseen, order, rivals[first], rivals[second], rivals[behind])
        described.append(b"".join(parts))
    return described


@lru_cache(maxsize=4096)
def stakes(lives: tuple[int, ...], seat: int) -> tuple[float, ...]:
    """Return what each seat's losing this round is worth to `seat`: its own 0, the others' about 1.

    A seat's chance of winning the game is close to its share of the squares of the lives, so it
    pays more to hit the leader than to finish off the weakest.
    """
    squares = sum(left * left for left in lives)
    chances = {
        loser: (lives[seat] - (loser == seat)) ** 2 / (squares - 2 * left + 1)
        for loser, left in enumerate(lives)
        if left
    }
    worst = chances.pop(seat)
    usual = sum(sorted(chances.values())) / len(chances)
    return tuple(
        (chances.get(loser, worst) - worst) / (usual - worst) for loser in range(len(lives))
    )


@lru_cache(maxsize=4096)
def _stake_features(lives: tuple[int, ...], seat: int) -> tuple[bytes, ...]:
    return tuple(bytes([min(255, round(2 * ONE * stake))]) for stake in stakes(lives, seat))


def _unseen(view: View) -> bytes:
    """Count cards: how thick each kind lies among those not seen, and how many there are."""
    left = _COPIES.copy()
    for card in view.hand + view.discards:
        left[card.order] -= 1
    count = sum(left)
    scale = 600 / max(count, 15)
    return bytes([int(copies * scale) for copies in left] + [2 * count])


def _readings(view: View) -> list[_Reading]:
    readings = [_UNREAD] * len(view.lives)
    rules, total = view.rules, 0
    for seat, card, _ in view.plays:
        if seat != view.seat:
            readings[seat] = _read_on(readings[seat], card, _coarse(LIMIT - total))
        total = total_after(rules, total, card)
    return readings


@lru_cache(maxsize=2**15)
def _read_on(reading: _Reading, card: Card, room: int) -> _Reading:
    """Take in a play, supposing that the seat kept only cards that were dearer, or not safe."""
    kept = sum(1 << other.order for other in Card if _outlasts(other, card, room))
    narrow, wide, _, wasted, spent = reading
    if narrow >> card.order & 1:
        narrow = _ANY_CARD
    elif wide >> card.order & 1:
        wide = _ANY_CARD
    narrow, wide = sorted((narrow & kept or kept, wide & kept or kept), key=int.bit_count)
    if _is_safe(card, 0):
        wasted, spent = (wasted + 1, spent) if room >= 10 else (wasted, spent + 1)
    return _Reading(narrow, wide, card, min(wasted, 2), min(spent, 3))


def _outlasts(other: Card, played: Card, room: int) -> bool:
    return RANK[other] >= RANK[played] or not _is_safe(other, room)


@lru_cache(maxsize=2**13)
def _rival(reading: _Reading, hand_size: int) -> bytes:
    narrow, wide, last, wasted, spent = reading
    could_hold = [ONE // 2 * ((narrow >> c.order & 1) + (wide >> c.order & 1)) for c in Card]
    return bytes(could_hold) + _flags(
        *(card is last for card in Card),
        *(wasted > count for count in range(2)),
        *(spent > count for count in range(3)),
        hand_size < HAND_SIZE,
    )


@cache
def _kept(cards: Cards, room: int) -> bytes:
    safe = [sum(_is_safe(card, within) for card in cards) for within in (0, room)]
    return _flags(*map(cards.count, Card), *(count > n for count in safe for n in range(2)))


@cache
def _room(room: int) -> bytes:
    return _flags(*(room <= mark for mark in _ROOMS))


@lru_cache(maxsize=2**14)
def _order(
    lives: tuple[int, ...], seat: int, direction: int, owed: int, card: Card, target: int | None
) -> tuple[bytes, int, int, int]:
    """Return who is to play, as features; the next two seats to; and the seat before this one."""
    if card is TURN:
        direction = -direction
    first = seat_after(lives, seat, direction) if target is None else target
    plays_again = owed == 2 and card.is_number
    wait, turn = 0, seat if plays_again else first
    while turn != seat:
        wait, turn = wait + 1, seat_after(lives, turn, direction)
    seats_in = len(lives) - lives.count(0)
    features = _flags(
        *(seats_in > count for count in range(2, MAX_SEATS)),
        *(wait > count for count in range(MAX_SEATS - 1)),
        card is DOUBLE or (owed == 2 and not plays_again),
    )
    return features, first, seat_after(lives, first, direction), seat_after(lives, seat, -direction)


def _coarse(room: int) -> int:
    """Round the room below the limit down as far as leaves the same cards safe."""
    return room if room < 10 else 10 if room < 50 else 50


def _is_safe(card: Card, room: int) -> bool:
    return card.points <= room or card is HUNDRED_ONE


def _flags(*values: int) -> bytes:
    return bytes([ONE * value for value in values])
