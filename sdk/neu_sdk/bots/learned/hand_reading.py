"""Guesses at the other hands from what their seats have played in this round.

A sensible seat plays its cheapest safe card, so what it kept is dearer than that, or was not safe.
"""

from functools import lru_cache
from typing import NamedTuple

from neu_sdk.bots.simple import RANK
from neu_sdk.engine.cards import HUNDRED_ONE, Card
from neu_sdk.engine.rules import LIMIT, total_after
from neu_sdk.game import View

_CARDS = tuple(Card)
_ANY_CARD = 2 ** len(Card) - 1


class Reading(NamedTuple):
    """What a seat's plays in this round suggest of its hand."""

    narrow: int = _ANY_CARD
    wide: int = _ANY_CARD
    """The two cards that it kept, each as the set of cards that it could be, a bit a card."""
    last: Card | None = None
    wasted: int = 0
    """How many cards that are safe at 101 it played with room to spare."""
    spent: int = 0
    """How many it played near the limit."""


_UNREAD = Reading()


def readings(view: View) -> list[Reading]:
    """Return a reading of each seat. That of the view's own seat says nothing."""
    read = [_UNREAD] * len(view.lives)
    rules, total = view.rules, 0
    for seat, card, _ in view.plays:
        if seat != view.seat:
            read[seat] = _read_on(read[seat], card, coarse(LIMIT - total))
        total = total_after(rules, total, card)
    return read


@lru_cache(maxsize=2**15)
def _read_on(reading: Reading, card: Card, room: int) -> Reading:
    """Take in a play. A card that the seat could have been keeping is taken to be that one."""
    kept = sum(1 << other.order for other in _CARDS if _outlasts(other, card, room))
    narrow, wide, _, wasted, spent = reading
    if narrow >> card.order & 1:
        narrow = _ANY_CARD
    elif wide >> card.order & 1:
        wide = _ANY_CARD
    narrow, wide = sorted((narrow & kept or kept, wide & kept or kept), key=int.bit_count)
    if is_safe(card, 0):
        wasted, spent = (wasted + 1, spent) if room >= 10 else (wasted, spent + 1)
    return Reading(narrow, wide, card, min(wasted, 2), min(spent, 3))


def _outlasts(other: Card, played: Card, room: int) -> bool:
    return RANK[other] >= RANK[played] or not is_safe(other, room)


def coarse(room: int) -> int:
    """Round the room below the limit down as far as leaves the same cards safe."""
    return room if room < 10 else 10 if room < 50 else 50


def is_safe(card: Card, room: int) -> bool:
    return card.points <= room or card is HUNDRED_ONE
