"""Views as observations, and moves as actions.

Both are the same at every size of table, and count seats from the agent's own in the direction of
play, so one policy can sit anywhere.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import NDArray

from neu_sdk.engine.cards import DECK, SHOT, Card, Cards
from neu_sdk.engine.hand import HANDS
from neu_sdk.engine.memo import Memo
from neu_sdk.engine.moves import Move, Play
from neu_sdk.engine.rules import HAND_SIZE, LIMIT, MAX_LIVES, MAX_SEATS
from neu_sdk.errors import IllegalMove, InvalidValue
from neu_sdk.game import Bot, Game, View
from neu_sdk.hosting.calls import name_of
from neu_sdk.text.words import quoted

Numbers = NDArray[np.float32]
Mask = NDArray[np.int8]
_Agent = tuple[Game | View, int, Cards, Sequence[Play], Sequence[Card], int]
"""A table, a seat and its hand; then the plays, discards and pile, which a game need not copy."""

_CARDS = tuple(Card)
_UNAIMED = tuple(HANDS[card,].usual_moves[0] for card in Card if card is not SHOT)
"""The moves without a target. The engine finds its own objects sooner than equal ones."""
_FIRST_SHOT = len(_UNAIMED)
ACTIONS = _FIRST_SHOT + MAX_SEATS - 1
_LOWEST_TOTAL = -49
_ROOMS = (*range(1, 11), 50)

_COPIES = [card.copies for card in Card]
_SEAT_SCALE = [1, MAX_LIVES, 1, *[1] * len(Card)]
_SCALE = np.array(
    [
        *[HAND_SIZE] * len(Card),
        *_COPIES,
        LIMIT - _LOWEST_TOTAL,
        *[1] * len(_ROOMS),
        1,
        len(DECK),
        *_SEAT_SCALE * MAX_SEATS,
    ],
    np.float32,
)
"""An observation is a row of small whole numbers, divided by these."""
SHAPE = _SCALE.shape
_UNSEEN = slice(len(Card), 2 * len(Card))


class Observation(TypedDict):
    """What an agent is given: numbers from 0 to 1, and a 1 for each legal action."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


Policy = Callable[[Observation], SupportsIndex]


def as_bot(policy: Policy) -> Bot:
    """Return a bot that plays as a function from an observation to an action does."""
    return _PolicyBot(policy)


def observe(view: View) -> Observation:
    """Return what the environment shows an agent that has this view."""
    numbers, masks = _encode([(view, view.seat, view.hand, view.plays, view.discards, view.pile)])
    return {"observation": numbers[0], "action_mask": masks[0]}


def observe_games(games: Sequence[Game], seats: Iterable[int]) -> tuple[Numbers, Mask]:
    """Return a row for each game, as `observe` would from that seat's view, but with no view."""
    return _encode(
        (game, seat, game._hands[seat].cards, game._plays, game._discards, len(game._pile))
        for game, seat in zip(games, seats, strict=True)
    )


def action_of(view: View, move: Move) -> int:
    """Return the action that stands for a move, such as one from `record.decisions()`."""
    if move.card is not SHOT:
        return _UNAIMED.index(Move(move.card))
    ahead = _order(view.lives, view.seat, view.direction)[1:]
    target = ahead[0] if move.target is None and len(ahead) == 1 else move.target
    if target is None or target not in ahead:
        raise IllegalMove("bad_target", "SHOT names another seat that is still in.")
    return _FIRST_SHOT + ahead.index(target)


def move_of(view: View, action: SupportsIndex) -> Move:
    """Return the move that an action stands for. The action mask says whether it is legal."""
    return decode(view, view.seat, check_action(action))


def check_action(action: SupportsIndex) -> int:
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < ACTIONS:
        raise InvalidValue(f"An action is 0 to {ACTIONS - 1}, not {quoted(action)}.")
    return number


def decode(table: Game | View, seat: int, action: int) -> Move:
    """As `move_of`, for an action that has been checked."""
    if action < _FIRST_SHOT:
        return _UNAIMED[action]
    ahead, distance = _order(table.lives, seat, table.direction)[1:], action - _FIRST_SHOT
    if distance >= len(ahead):
        raise IllegalMove("bad_target", f"Action {action} is a SHOT at a seat that is not there.")
    return _SHOTS[ahead[distance]]


class _PolicyBot:
    """A class, not a closure, so that it can be pickled for the arena's workers."""

    def __init__(self, policy: Callable[..., Any]) -> None:
        self._policy: Policy = policy
        self.__name__ = name_of(policy)

    def __call__(self, view: View) -> Move:
        return move_of(view, self._policy(observe(view)))


def _encode(agents: Iterable[_Agent]) -> tuple[Numbers, Mask]:
    """Return a row of numbers and a mask for each agent.

    The rows are joined from ready-made bytes, so that NumPy is called a few times for them all.
    """
    rows: list[bytes] = []
    masks: list[bytes] = []
    face_up: list[Card] = []
    lengths: list[int] = []
    for table, seat, hand, plays, discards, pile in agents:
        rows += _HANDS[hand], _TOTALS[table.total], _OWED_AND_PILE[table.cards_owed][pile]
        lives, turn = table.lives, table.turn
        for each in (order := _order(lives, seat, table.direction)):
            last = len(plays)
            while last and plays[last - 1].seat != each:
                last -= 1
            rows.append(_SEATS[lives[each]][each == turn][plays[last - 1].card if last else None])
        rows.append(_EMPTY_SEATS[len(order)])
        masks.append(_MASKS[table.legal if seat == turn else ()])
        face_up += discards
        lengths.append(len(discards))
    numbers = np.frombuffer(bytearray().join(rows), np.uint8).reshape(-1, *SHAPE)
    numbers[:, _UNSEEN] -= _counts(face_up, lengths)
    legal = np.frombuffer(bytearray().join(masks), np.int8).reshape(-1, ACTIONS)
    return np.divide(numbers, _SCALE, dtype=np.float32), legal


def _counts(cards: list[Card], lengths: list[int]) -> NDArray[np.uint8]:
    """Cut `cards` into runs of these lengths, and count the copies of each card in each run."""
    size = len(lengths) * len(_CARDS)
    places = np.arange(0, size, len(_CARDS)).repeat(lengths)
    places += np.frombuffer(bytes([card.order for card in cards]), np.uint8)
    return np.bincount(places, minlength=size).reshape(-1, len(_CARDS)).astype(np.uint8)


@lru_cache(maxsize=2**16)
def _order(lives: tuple[int, ...], seat: int, direction: int) -> tuple[int, ...]:
    """Return a seat, and then the others that are in, in the order of play."""
    count = len(lives)
    others = [(seat + direction * distance) % count for distance in range(1, count)]
    return seat, *[other for other in others if lives[other]]


def _hand(hand: Cards) -> bytes:
    """The copies of each card that are in the hand, and those that are not."""
    held = [hand.count(card) for card in Card]
    return bytes([*held, *map(operator.sub, _COPIES, held)])


def _total(total: int) -> bytes:
    shown = max(min(total, LIMIT), _LOWEST_TOTAL) - _LOWEST_TOTAL
    return bytes([shown, *(LIMIT - total >= points for points in _ROOMS)])


def _seat(lives: int, is_on_turn: bool) -> dict[Card | None, bytes]:
    """A seat's numbers, by its last card."""
    return {
        last: bytes([lives > 0, lives, is_on_turn, *(card is last for card in _CARDS)])
        for last in (*Card, None)
    }


def _mask(legal: tuple[Move, ...]) -> bytes:
    shots = sum(move.card is SHOT for move in legal)  # One for each seat ahead, or none.
    aimed = (distance < shots for distance in range(ACTIONS - _FIRST_SHOT))
    return bytes([*(move in legal for move in _UNAIMED), *aimed])


_HANDS, _TOTALS, _MASKS = Memo(_hand), Memo(_total), Memo(_mask)
_OWED_AND_PILE = {owed: [bytes([owed == 2, n]) for n in range(len(DECK) + 1)] for owed in (1, 2)}
_SEATS = [(_seat(lives, False), _seat(lives, True)) for lives in range(MAX_LIVES + 1)]
_EMPTY_SEATS = [bytes(len(_SEAT_SCALE) * (MAX_SEATS - taken)) for taken in range(MAX_SEATS + 1)]
_SHOTS = [Move(SHOT, seat) for seat in range(MAX_SEATS)]
