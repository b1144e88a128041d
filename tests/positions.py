"""Builds a game at a position that a test can show in one line."""

import json
from collections import Counter
from pathlib import Path

from neu_sdk import Card, Game, Move, Rules
from neu_sdk.engine.cards import deck_without, in_order
from neu_sdk.engine.resume import restore, snapshot

DATA = Path(__file__).parent / "data"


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
