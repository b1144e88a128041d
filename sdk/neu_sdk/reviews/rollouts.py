"""Tries every option of a view in imagined deals, and plays the round out."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from neu_sdk.bots.learned.hand_reading import Reading, readings
from neu_sdk.bots.simple import careful
from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import safe_moves
from neu_sdk.game import Game, View
from neu_sdk.positions import restore, snapshot

_TRUST = 0.9
"""How often a seat is taken to have played sensibly."""


class Rollouts:
    """Plays rounds out as `careful` would, and remembers its moves, which saves most views."""

    def __init__(self) -> None:
        self._known: dict[object, Move] = {}

    def losses(self, view: View, rng: Random, samples: int) -> list[list[bool]]:
        """Return, for each legal move, whether the seat lost the round in each of the deals."""
        losses: dict[Move, list[bool]] = {move: [] for move in view.safe}
        for game in islice(_likely_games(view, rng), samples if losses else 0):
            for move, lost in losses.items():
                lost.append(self._loser(game.copy(), move) == view.seat)
        return [losses.get(move, [True] * samples) for move in view.legal]

    def _loser(self, game: Game, first: Move) -> int:
        lives, known = game.lives, self._known
        game.play(first)
        while game.lives == lives and (seat := game.turn) is not None:
            if not (safe := safe_moves(game.legal, game.total)):
                return seat  # Playing a card would only deal another round.
            if (move := known.get(position := (safe, seat, game.direction))) is None:
                move = known[position] = careful(game.view(seat))
            game.play(move)
        return next(seat for seat, left in enumerate(lives) if game.lives[seat] < left)


def _likely_games(view: View, rng: Random) -> Iterator[Game]:
    """Yield games that fit the view, in which the others mostly hold what their play suggests.

    Dealt evenly, as by `view.sample`, they would seem never to have saved a good card.
    """
    state, read, all_unseen = snapshot(view.sample(rng)), readings(view), view.unseen
    others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    while True:
        unseen = list(all_unseen)
        rng.shuffle(others)
        kept = {seat: _kept(read[seat], view.hand_sizes[seat], unseen, rng) for seat in others}
        unseen.sort(key=lambda _: rng.random())
        for seat, hand in kept.items():
            hand += [unseen.pop() for _ in range(view.hand_sizes[seat] - len(hand))]
            state["hands"][seat] = " ".join(hand)
        state["pile"] = " ".join(unseen)
        yield restore(state, rng.random().hex(), view.rules)


def _kept(reading: Reading, size: int, unseen: list[Card], rng: Random) -> list[Card]:
    """Take out of `unseen` the cards that a seat may have been saving."""
    kept = []
    if reading.last and rng.random() < _TRUST:
        for could_be in (reading.narrow, reading.wide)[:size]:
            if fitting := [card for card in unseen if could_be >> card.order & 1]:
                kept.append(rng.choice(fitting))
                unseen.remove(kept[-1])
    return kept
