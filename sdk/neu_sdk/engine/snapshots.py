"""Games taken up in the middle: from a stored snapshot, or from what one seat knows."""

from random import Random
from typing import Any, TypeVar

from neu_sdk.engine.cards import Card
from neu_sdk.engine.hand import HANDS, Hand
from neu_sdk.engine.knowledge import Knowledge
from neu_sdk.engine.moves import LostRound
from neu_sdk.engine.rules import Rules
from neu_sdk.engine.seating import seating_of
from neu_sdk.engine.spelling import read_cards, read_plays, spell_plays
from neu_sdk.engine.state import State
from neu_sdk.errors import InvalidValue, RecordError

AnyState = TypeVar("AnyState", bound=State)

SNAPSHOT_VERSION = 1
_MOST_DEALS = 10_000  # At worst, one deal in 58 fits a view from a real game.


def snapshot(game: State) -> dict[str, Any]:
    """Return JSON for all that play has changed. It does not grow with the game's length."""
    last = game.last_round
    return {
        "version": SNAPSHOT_VERSION,
        "step": game.step,
        "round": game.round,
        "total": game.total,
        "direction": game.direction,
        "turn": game.turn,
        "cards_owed": game.cards_owed,
        "may_draw": game.may_draw,
        "lives": list(game.lives),
        "out": list(game.out),
        "hands": [" ".join(hand.cards) for hand in game._hands],
        "pile": " ".join(game._pile),
        "discards": " ".join(game._discards),
        "reshuffles": game._reshuffles,
        "plays": spell_plays(game._plays),
        "last_round": last and [last.loser, last.total, spell_plays(last.plays)],
    }


def from_snapshot(kind: type[AnyState], state: dict[str, Any], seed: str, rules: Rules) -> AnyState:
    """Return the game that `snapshot` was given."""
    if state["version"] != SNAPSHOT_VERSION:
        raise RecordError(f"This release cannot read a snapshot of version {state['version']}.")
    game = _blank(kind, seed, rules, tuple(state["lives"]))
    game.step, game.round, game.total = state["step"], state["round"], state["total"]
    game.direction, game.cards_owed = state["direction"], state["cards_owed"]
    game.may_draw, game.out = state["may_draw"], tuple(state["out"])
    game._discards = read_cards(state["discards"])
    game._plays = read_plays(state["plays"])
    last = state["last_round"]
    game.last_round = last and LostRound(last[0], last[1], tuple(read_plays(last[2])))
    game._reshuffles = state["reshuffles"]
    hands = [HANDS[tuple(read_cards(hand))] for hand in state["hands"]]
    _deal(game, hands, read_cards(state["pile"]), state["turn"])
    return game


def sample(kind: type[AnyState], view: Knowledge, rng: Random) -> AnyState:
    """Deal the unseen cards at random. It calls only `rng.random`, which no Python will change."""
    random, unseen = rng.random, view.unseen
    for _ in range(_MOST_DEALS):
        game = _blank(kind, random().hex(), view.rules, view.lives)
        game.step, game.round, game.total = view.step, view.round, view.total
        game.direction, game.cards_owed = view.direction, view.cards_owed
        game.may_draw, game.out, game.last_round = view.may_draw, view.out, view.last_round
        game._discards, game._plays = list(view.discards), list(view.plays)
        pile = sorted(unseen, key=lambda _: random())
        hands = [
            HANDS[view.hand if seat == view.seat else tuple([pile.pop() for _ in range(size)])]
            for seat, size in enumerate(view.hand_sizes)
        ]
        _deal(game, hands, pile, view.turn)
        # A deal that leaves the seat on turn with nothing to play costs it a life: it does not fit.
        if game.lives == view.lives:
            return game
    raise InvalidValue("No game fits this view: the seat on turn has nothing to play.")


def _blank(kind: type[AnyState], seed: str, rules: Rules, lives: tuple[int, ...]) -> AnyState:
    game = kind.__new__(kind)
    game.seats, game.seed, game.rules, game.lives = len(lives), seed, rules, lives
    game._from_seed, game._first_seat, game._actions, game._last_loss = False, None, [], None
    game._seating, game._reshuffles, game._labels = seating_of(lives), 0, ()
    return game


def _deal(game: State, hands: list[Hand], pile: list[Card], turn: int | None) -> None:
    game._hands, game._pile, game.turn, game.legal = hands, pile, None, ()
    if turn is not None:
        game._give_turn(turn)
