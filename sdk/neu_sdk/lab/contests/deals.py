"""The arena's unit of work: one deal, played once with every bot in every seat."""

import random
from dataclasses import dataclass
from hashlib import sha256
from time import perf_counter
from traceback import format_exception
from typing import NamedTuple

from neu_sdk.engine.game import Game
from neu_sdk.engine.play import Bot, ask
from neu_sdk.engine.rules import Rules
from neu_sdk.errors import BotError
from neu_sdk.lab.contests.entrants import Entrant


class Failure(NamedTuple):
    entrant: int
    game: int
    step: int
    reason: str
    traceback: str


@dataclass(slots=True)
class Outcome:
    """What came of some games. The lists of numbers have one for each entrant."""

    wins: list[int]
    moves: list[int]
    seconds: list[float]
    slowest: list[float]
    failures: list[Failure]
    records: list[str]


@dataclass(frozen=True)
class Contest:
    """All that a worker needs. A game follows from this and its number, counted from 0."""

    entrants: tuple[Entrant, ...]
    seed: str
    rules: Rules
    keep_records: bool

    def play_deals(self, deals: range) -> list[Outcome]:
        seats = len(self.entrants)
        return self.play([range(deal * seats, (deal + 1) * seats) for deal in deals])

    def play(self, groups: list[range]) -> list[Outcome]:
        """Return an outcome for each group of games."""
        bots, n = [entrant.load() for entrant in self.entrants], len(self.entrants)
        outcomes = [Outcome([0] * n, [0] * n, [0.0] * n, [0.0] * n, [], []) for _ in groups]
        callers_state = random.getstate()
        try:
            for games, outcome in zip(groups, outcomes, strict=True):
                for number in games:
                    self._play_game(number, bots, outcome)
        finally:
            random.setstate(callers_state)
        return outcomes

    def _play_game(self, number: int, bots: list[Bot], outcome: Outcome) -> None:
        deal, rotation = divmod(number, len(bots))
        digest = sha256(f"{self.seed}:{deal}".encode()).digest()
        # Rotating alone would leave every bot the same neighbours, and they matter.
        order = sorted(range(len(bots)), key=lambda entrant: digest[8 + 3 * entrant :])
        seated = order[rotation:] + order[:rotation]
        game = Game(len(bots), seed=digest[:8].hex(), rules=self.rules)
        # A bot should use view.rng, but one that uses the random module repeats too.
        random.seed(f"{self.seed}:game:{number}")
        while (seat := game.turn) is not None:
            if not game.legal:
                game.draw(seat)
                continue
            entrant, view, start = seated[seat], game.view(seat), perf_counter()
            try:
                move = ask(bots[entrant], view, game.seed)
            except (BotError, SystemExit) as error:
                outcome.failures.append(Failure(entrant, number, view.step, *_explain(error)))
                game.resign(seat)
                continue
            spent = perf_counter() - start
            outcome.moves[entrant] += 1
            outcome.seconds[entrant] += spent
            if spent > outcome.slowest[entrant]:
                outcome.slowest[entrant] = spent
            game.play(move)
        outcome.wins[seated[game.winner or 0]] += 1
        if self.keep_records:
            names = [self.entrants[entrant].name for entrant in seated]
            outcome.records.append(game.record(names).to_json())


def _explain(error: BotError | SystemExit) -> tuple[str, str]:
    """Return the reason, and the traceback from the bot's own code on."""
    if isinstance(error, SystemExit):
        return "It called exit.", _traceback(error)
    return error.reason, _traceback(error.__cause__) if error.__cause__ else ""


def _traceback(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, ask.__module__):
        frames = frames.tb_next
    return "".join(format_exception(type(error), error, frames))
