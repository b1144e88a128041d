"""Games that start in the middle: from a stored snapshot, or from a position written by hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from neu_sdk.engine.cards import Card, Cards, deck_without, in_order
from neu_sdk.engine.rules import HAND_SIZE, LIMIT, STANDARD, Rules
from neu_sdk.engine.shuffle import shuffled
from neu_sdk.engine.snapshots import from_snapshot, snapshot
from neu_sdk.errors import InvalidValue
from neu_sdk.game import Game
from neu_sdk.text.words import counted, integer, quoted

__all__ = ["position", "restore", "snapshot"]

Spelled = str | Iterable[Card | str | int]

_LOWEST_TOTAL = -1_000_000


def restore(state: dict[str, Any], seed: str, rules: Rules) -> Game:
    """Return the game that `snapshot` was given."""
    return from_snapshot(Game, state, seed, rules)


def position(
    hands: Sequence[Spelled | None],
    *,
    total: int = 0,
    turn: int = 0,
    cards_owed: int = 1,
    direction: int = 1,
    lives: Sequence[int] | None = None,
    discards: Spelled | None = None,
    pile: Spelled | None = None,
    rules: Rules = STANDARD,
    seed: str | int | None = "position",
) -> Game:
    """Return a game in this position, as in `position(["3 10 PASS", None], total=95)`.

    A hand of None is dealt at random, by `seed`. `pile` names the next cards to be drawn, top
    first, and the rest of the deck lies shuffled beneath them. `lives` has a number for each seat.
    A position that no game can be in raises `InvalidValue`, with the reason.
    """
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise InvalidValue('Give a hand for each seat, as in ["3 10 PASS", None].')
    deal = Game(len(hands), seed=seed, rules=rules, first_seat=turn)
    left = _lives(lives, deal)
    held = [None if hand is None else _cards(hand) for hand in hands]
    face_up, top = _cards(discards), _cards(pile)
    rest = shuffled(_deck_without([*filter(None, held), face_up, top]), deal.seed, 1, 0)
    dealt = [_hand(seat, hand, left[seat], rest) for seat, hand in enumerate(held)]
    state = snapshot(deal) | {
        "total": _within("total", total, 0 if rules.floor_at_zero else _LOWEST_TOTAL, LIMIT),
        "cards_owed": _within("cards_owed", cards_owed, 1, 2),
        "direction": _direction(direction),
        "lives": left,
        "out": [seat for seat, count in enumerate(left) if not count],
        "hands": [" ".join(hand) for hand in dealt],
        "discards": " ".join(face_up),
        "pile": " ".join([*rest, *reversed(top)]),
    }
    game = restore(state, deal.seed, rules)
    if game.lives != left:
        raise InvalidValue(f"Seat {turn} is on turn with no card to play, so the round is over.")
    return game


def _cards(spelled: Spelled | None) -> Cards:
    if isinstance(spelled, str):
        spelled = spelled.replace(",", " ").replace("、", " ").split()
    if not isinstance(spelled, Iterable | None):
        raise InvalidValue(f'Give cards as in "3 10 PASS", or as a list, not {quoted(spelled)}.')
    return () if spelled is None else tuple(map(Card.parse, spelled))


def _deck_without(places: list[Cards]) -> Cards:
    named = sum(places, ())
    for card, count in Counter(named).items():
        if count > card.copies:
            raise InvalidValue(f"The deck has {card.copies} of {card}, and {count} are named.")
    return deck_without(named)


def _hand(seat: int, named: Cards | None, lives: int, rest: list[Card]) -> Cards:
    """Return a seat's hand. One that is not named is taken from `rest`."""
    if named is None:
        if lives and len(rest) < HAND_SIZE:
            raise InvalidValue(f"Too few cards are left to deal a hand to seat {seat}.")
        return in_order([rest.pop() for _ in range(HAND_SIZE if lives else 0)])
    if len(named) > HAND_SIZE:
        raise InvalidValue(f"Seat {seat} has {len(named)} cards, and a hand holds {HAND_SIZE}.")
    if named and not lives:
        raise InvalidValue(f"Seat {seat} has no lives, so it is out and holds no cards.")
    return in_order(named)


def _lives(lives: Sequence[int] | None, deal: Game) -> tuple[int, ...]:
    if lives is None:
        return deal.lives
    if not isinstance(lives, Iterable) or len(given := tuple(lives)) != deal.seats:
        raise InvalidValue(f"Give lives as a list of {counted(deal.seats, 'number')}, by seat.")
    left = tuple(_within("A seat's lives", count, 0, deal.rules.lives) for count in given)
    if sum(map(bool, left)) < 2:
        raise InvalidValue("Fewer than two seats have lives, so the game is over.")
    if not left[deal.turn or 0]:
        raise InvalidValue(f"Seat {deal.turn} has no lives, so it cannot be on turn.")
    return left


def _within(name: str, value: object, least: int, most: int) -> int:
    if (number := integer(value)) is None or not least <= number <= most:
        raise InvalidValue(f"{name} can be {least:,} to {most}, not {quoted(value)}.")
    return number


def _direction(value: int) -> int:
    if integer(value) not in (1, -1):
        raise InvalidValue(f"direction is 1 or -1, not {quoted(value)}.")
    return int(value)
