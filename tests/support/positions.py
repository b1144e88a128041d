"""Builds a game at a position that a test can show in one line."""

import json
from collections import Counter
from pathlib import Path

import pytest

from neu_sdk import Card, Game, Move, NeuError, Rules
from neu_sdk.engine.cards import deck_without, in_order
from neu_sdk.positions import restore, snapshot

DATA = Path(__file__).parents[1] / "data"


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(hands, *, pile=None, lives=None, seed="position", rules=None, **state):
    """Seat 0 is on turn, and a hand of "" with no lives is out.

    Draws come in canonical order, 1 1 1 2 and so on. With `pile` (top first), every other card
    lies on the discards.
    """
    rules = rules or Rules()
    held = [in_order(cards(hand)) for hand in hands]
    rest = deck_without(sum(held, cards(pile or "")))
    lives = lives or [rules.lives] * len(hands)
    given = {
        "hands": [" ".join(hand) for hand in held],
        "pile": " ".join(reversed(rest if pile is None else cards(pile))),
        "discards": "" if pile is None else " ".join(rest),
        "lives": lives,
        "out": [seat for seat, left in enumerate(lives) if not left],
    }
    deal = snapshot(Game(len(hands), seed=seed, rules=rules, first_seat=0))
    return restore(deal | given | state, seed, rules)


def play_cards(game, text):
    """Play cards in turn: "SHOT>2" names seat 2, and "7!" does not draw."""
    for word in text.split():
        card, _, target = word.rstrip("!").partition(">")
        game.play(Move(card, target or None, draw=not word.endswith("!")))


def all_cards(game):
    return Counter(sum(game.hands, game.discards) + tuple(game._pile))


def vectors():
    """Whole games, each with what it `covers`, its `record`, and the `states` from the deal on."""
    return [json.loads(line) for line in (DATA / "vectors.jsonl").read_text().splitlines()]


def state_of(game):
    """Everything that play can change, to compare two games by."""
    return snapshot(game), game.legal


def refusal(game, act, *arguments):
    """Return the error that an action raises, having checked that it changed nothing."""
    before = state_of(game), len(game._actions)
    with pytest.raises(NeuError) as caught:
        act(*arguments)
    assert (state_of(game), len(game._actions)) == before
    return caught.value


def wild_games(game, rng):
    """Yield `game` at each step of random play, in which seats also forget to draw and resign."""
    yield game
    while game.turn is not None:
        if rng.random() < 0.01:
            game.resign(rng.choice([seat for seat, left in enumerate(game.lives) if left]))
        elif game.may_draw is not None and (not game.legal or rng.random() < 0.5):
            game.draw(game.may_draw)
        else:
            moves = game.view(game.turn).safe or game.legal
            game.play(rng.choice(moves)._replace(draw=rng.random() < 0.8))
        yield game
