"""All that follows from a seed. Stored games depend on it, so it can never change."""

import struct
from hashlib import sha256, shake_256

from neu_sdk.engine.cards import Card, Cards
from neu_sdk.errors import InvalidValue
from neu_sdk.words import quoted

MAX_SEED_LENGTH = 128


def check_seed(seed: object) -> str:
    """Return the seed as text: 42 and "42" are one seed."""
    text = str(seed) if type(seed) is int else seed
    if not isinstance(text, str) or not 1 <= len(text) <= MAX_SEED_LENGTH:
        raise InvalidValue(f"A seed is 1 to {MAX_SEED_LENGTH} characters, not {quoted(seed)}.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InvalidValue(f"The seed {quoted(seed)} is not valid Unicode.") from None
    return text


def keys(label: str, count: int) -> tuple[int, ...]:
    return struct.unpack(f">{count}Q", shake_256(label.encode()).digest(8 * count))


def shuffled(cards: Cards, seed: str, round: int, nth: int) -> list[Card]:
    """Shuffle cards that are in canonical order into a pile, whose top is its last card."""
    key_of = keys(f"{seed}:{round}:{nth}", len(cards)).__getitem__
    return [cards[place] for place in reversed(sorted(range(len(cards)), key=key_of))]  # noqa: C413


def first_seat_of(seed: str, seats: int) -> int:
    return keys(f"{seed}:first", 1)[0] % seats


def bot_key(seed: str, seat: int) -> str:
    """Return what a seat's random numbers grow from. The seed cannot be had back from it."""
    return sha256(f"{seed}:bot:{seat}".encode()).hexdigest()
