"""Describes the position that a move would leave, in the numbers that `expert` judges it by.

Training and play both read a view through this file, so a change here needs new weights.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from neu_sdk.bots.learned.hand_reading import Reading, coarse, is_safe, readings
from neu_sdk.engine.cards import DOUBLE, TURN, Card, Cards, without_card
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import HAND_SIZE, LIMIT, MAX_SEATS, seat_after, total_after
from neu_sdk.game import View

ONE = 32
"""A feature is a byte, in which this stands for 1."""

_CARDS = tuple(Card)
_COPIES = [card.copies for card in _CARDS]
_ROOMS = (*range(13), 14, 16, 18, 20, 22, 25, 30, 35, 40, 45, 49, 50, 55, 60, 70, 80, 90, 100, 110)


def describe(view: View, moves: Iterable[Move]) -> list[bytes]:
    """Return the features of the position after each of some safe moves."""
    return list(map(b"".join, describe_in_parts(view, moves)))


def describe_in_parts(view: View, moves: Iterable[Move]) -> list[tuple[bytes, ...]]:
    lives, seat = view.lives, view.seat
    unseen = _unseen(view)
    rivals = [
        _rival(reading, size) + stake
        for reading, size, stake in zip(
            readings(view), view.hand_sizes, _stake_features(lives, seat), strict=True
        )
    ]
    rivals[seat] = bytes(len(rivals[seat]))
    described: list[tuple[bytes, ...]] = []
    for card, target, _ in moves:
        room = LIMIT - total_after(view.rules, view.total, card)
        order, first, second, behind = _order(
            lives, seat, view.direction, view.cards_owed, card, target
        )
        kept = _kept(without_card(view.hand, card), coarse(room))
        parts = (kept, _room(room), unseen, order, rivals[first], rivals[second], rivals[behind])
        described.append(parts)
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
    """Count cards: each kind's share of the unseen cards, and how many those are."""
    left = _COPIES.copy()
    for card in view.hand + view.discards:
        left[card.order] -= 1
    count = sum(left)
    scale = 600 / max(count, 15)
    return bytes([int(copies * scale) for copies in left] + [2 * count])


@lru_cache(maxsize=2**13)
def _rival(reading: Reading, hand_size: int) -> bytes:
    narrow, wide, last, wasted, spent = reading
    could_hold = [ONE // 2 * ((narrow >> c.order & 1) + (wide >> c.order & 1)) for c in _CARDS]
    return bytes(could_hold) + _flags(
        *(card is last for card in _CARDS),
        *(wasted > count for count in range(2)),
        *(spent > count for count in range(3)),
        hand_size < HAND_SIZE,
    )


@cache
def _kept(cards: Cards, room: int) -> bytes:
    safe = [sum(is_safe(card, within) for card in cards) for within in (0, room)]
    return _flags(*map(cards.count, _CARDS), *(count > n for count in safe for n in range(2)))


@cache
def _room(room: int) -> bytes:
    return _flags(*(room <= mark for mark in _ROOMS))


@lru_cache(maxsize=2**14)
def _order(
    lives: tuple[int, ...], seat: int, direction: int, owed: int, card: Card, target: int | None
) -> tuple[bytes, int, int, int]:
    """Return the order of play as features, the next two seats, and the seat before this one."""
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


def _flags(*values: int) -> bytes:
    return bytes([ONE * value for value in values])
