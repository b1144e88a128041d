"""All that follows from a seed. Stored games depend on it, so it can never change."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256, shake_256
from struct import Struct
from typing import Any

from neu_sdk.engine.cards import Card, Cards
from neu_sdk.engine.memo import Memo
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted, whole_number

MAX_SEED_LENGTH = 128

_LAYOUTS: Memo[int, Struct] = Memo(lambda count: Struct("8s" * count))


def check_seed(seed: object) -> str:
    """Return the seed as text: 42 and "42" are one seed."""
    text = seed
    if not isinstance(seed, str | float) and (number := whole_number(seed)) is not None:
        text = str(number) if number.bit_length() < 1000 else None  # str() refuses huge ones.
    if not isinstance(text, str) or not 1 <= len(text) <= MAX_SEED_LENGTH:
        raise InvalidValue(f"A seed is 1 to {MAX_SEED_LENGTH} characters, not {quoted(seed)}.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InvalidValue(f"The seed {quoted(seed)} is not valid Unicode.") from None
    return text


def keys(label: str, count: int) -> tuple[bytes, ...]:
    """Return big-endian 64-bit numbers. They stay bytes, which sort the same and sooner."""
    return _LAYOUTS[count].unpack(shake_256(label.encode()).digest(8 * count))


def shuffled(cards: Cards, seed: str, round: int, nth: int) -> list[Card]:
    """Shuffle cards that are in canonical order into a pile, whose top is its last card."""
    next_key: Callable[[Card], Any] = partial(next, iter(keys(f"{seed}:{round}:{nth}", len(cards))))
    pile = sorted(cards, key=next_key)
    pile.reverse()
    return pile


def first_seat_of(seed: str, seats: int) -> int:
    return int.from_bytes(keys(f"{seed}:first", 1)[0], "big") % seats


def bot_key(seed: str, seat: int) -> str:
    """Return what a seat's random numbers grow from. The seed cannot be had back from it."""
    return sha256(f"{seed}:bot:{seat}".encode()).hexdigest()
