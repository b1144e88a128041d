"""Games taken up in the middle: from a stored snapshot, or from what one seat knows."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any

from neu_sdk.engine.cards import BY_SPELLING, Card, Cards, hand_of
from neu_sdk.engine.game import Game
from neu_sdk.engine.moves import LostRound, Play
from neu_sdk.engine.rules import Rules, legal_moves
from neu_sdk.engine.view import View
from neu_sdk.errors import RecordError

SNAPSHOT_VERSION = 1


def snapshot(game: Game) -> dict[str, Any]:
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
        "hands": [" ".join(hand) for hand in game._hands],
        "pile": " ".join(game._pile),
        "discards": " ".join(game.discards),
        "reshuffles": game._reshuffles,
        "plays": _spell_plays(game.plays),
        "last_round": last and [last.loser, last.total, _spell_plays(last.plays)],
    }


def restore(state: dict[str, Any], seed: str, rules: Rules) -> Game:
    """Return the game that `snapshot` was given."""
    if state["version"] != SNAPSHOT_VERSION:
        raise RecordError(f"This release cannot read a snapshot of version {state['version']}.")
    game = _blank(seed, rules, tuple(state["lives"]))
    game.step, game.round, game.total = state["step"], state["round"], state["total"]
    game.direction, game.turn = state["direction"], state["turn"]
    game.cards_owed, game.may_draw = state["cards_owed"], state["may_draw"]
    game.out = tuple(state["out"])
    game.discards = _read_cards(state["discards"])
    game.plays = _read_plays(state["plays"])
    last = state["last_round"]
    game.last_round = last and LostRound(last[0], last[1], _read_plays(last[2]))
    game._reshuffles = state["reshuffles"]
    _deal(game, [_read_cards(hand) for hand in state["hands"]], list(_read_cards(state["pile"])))
    return game


def sample(view: View, rng: Random) -> Game:
    random = rng.random
    game = _blank(random().hex(), view.rules, view.lives)
    game.step, game.round, game.total = view.step, view.round, view.total
    game.direction, game.turn = view.direction, view.turn
    game.cards_owed, game.may_draw = view.cards_owed, view.may_draw
    game.out, game.discards = view.out, view.discards
    game.plays, game.last_round = view.plays, view.last_round
    unseen = view.unseen
    while True:
        pile = sorted(unseen, key=lambda _: random())
        hands = [
            view.hand if seat == view.seat else hand_of(tuple([pile.pop() for _ in range(size)]))
            for seat, size in enumerate(view.hand_sizes)
        ]
        _deal(game, hands, pile)
        # Had another seat on turn no card to play and none to draw, the round would be over.
        if game.legal or game.turn in (None, view.seat, game.may_draw):
            return game


def _blank(seed: str, rules: Rules, lives: tuple[int, ...]) -> Game:
    game = Game.__new__(Game)
    game.seats, game.seed, game.rules, game.lives = len(lives), seed, rules, lives
    game._from_seed, game._first_seat, game._actions = False, None, []
    game._reshuffles, game._bot_keys = 0, ()
    return game


def _deal(game: Game, hands: list[Cards], pile: list[Card]) -> None:
    game._hands, game._pile, game.legal = hands, pile, ()
    if (turn := game.turn) is not None:
        game.legal = legal_moves(
            game.rules, hands[turn], game.total, game.cards_owed, game.lives, turn
        )


def _read_cards(text: str) -> Cards:
    return tuple(map(BY_SPELLING.__getitem__, text.split()))


def _spell_plays(plays: Iterable[Play]) -> str:
    """Spell each play as seat:card, and a SHOT as seat:card:target."""
    return " ".join(map(_spell_play, plays))


def _read_plays(text: str) -> tuple[Play, ...]:
    return tuple(map(_read_play, text.split()))


@cache
def _spell_play(play: Play) -> str:
    return ":".join(str(part) for part in play if part is not None)


@cache
def _read_play(text: str) -> Play:
    seat, card, *target = text.split(":")
    return Play(int(seat), BY_SPELLING[card], *map(int, target))
