"""What the environments do with a game: deal it, play its moves, and give the rewards."""

import warnings
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from numpy.random import Generator

from neu_sdk.bots.simple import FIRST_TO_SPEND, careful
from neu_sdk.engine.cards import SHOT
from neu_sdk.engine.moves import Move
from neu_sdk.engine.rules import MAX_SEATS, Rules, safe_moves
from neu_sdk.errors import BotError, IllegalMove, InvalidValue
from neu_sdk.game import Game, label
from neu_sdk.hosting.entrants import Bots, entrant, with_names
from neu_sdk.hosting.play import host_for
from neu_sdk.lab.rl.encoding import decode

if TYPE_CHECKING:
    from neu_sdk.hosting.process import AnyHost

LEARNER = 0
"""The learner's seat, if it has opponents."""
MAX_PROGRAMS = 64
_MAX_DEALS = 100


def new_game(seats: int, rules: Rules, rng: Generator) -> Game:
    # These are the bytes of `rng.bytes(16)`, which takes half as long as the deal itself.
    seed = rng.bit_generator.random_raw(2).astype("<u8").tobytes().hex()
    return Game(seats, seed=seed, rules=rules)


def play_or_resign(game: Game, seat: int, action: int) -> bool:
    """Take an action for the seat on turn. If it is illegal, resign instead and return True."""
    try:
        game.play(decode(game, seat, action))
    except IllegalMove:
        game.resign(seat)
        return True
    return False


def rewards_since(game: Game, already_out: int) -> dict[int, float]:
    """Return the reward of each seat whose game has ended since that many seats were out."""
    rewards = dict.fromkeys(game.out[already_out:], -1 / (game.seats - 1))
    if (winner := game.winner) is not None:
        rewards[winner] = 1.0
    return rewards


class Opponents:
    """The bots of one game at a time. One that fails forfeits the game, with a warning."""

    def __init__(self, hosts: "list[AnyHost]", warned: set[str]) -> None:
        self.seats = 1 + len(hosts)
        self._hosts = dict(enumerate(hosts, LEARNER + 1))
        self._names = ["learner", *(host.name for host in hosts)]
        self._careful_seats = {
            seat for seat, host in self._hosts.items() if getattr(host, "player", None) is careful
        }
        self._warned = warned
        self._game_id = ""

    def deal(self, rules: Rules, rng: Generator) -> tuple[Game, int]:
        """Return a new game in which the learner is on turn, and the forfeits so far."""
        self.leave()
        for _ in range(_MAX_DEALS):
            game = new_game(self.seats, rules, rng)
            self._game_id = label(game, self._names)
            forfeits = self.reply(game)
            if game.turn is not None:
                return game, forfeits
        raise InvalidValue(f"{_MAX_DEALS} games ended before the learner's first move.")

    def reply(self, game: Game) -> int:
        """Play up to the learner's move, or to the end if it is out. Returns the forfeits."""
        forfeits = 0
        while (seat := game.turn) != LEARNER:
            if seat is None:
                self._show_the_end(game)
                break
            try:
                if seat in self._careful_seats:
                    game.play(_careful_move(game, seat))
                else:
                    game._take(self._hosts[seat].ask(game.view(seat), game.seed))
            except BotError as failure:
                self._warn(failure)
                game.resign(seat)
                forfeits += 1
        return forfeits

    def leave(self) -> None:
        """Let the bots forget a game that is not finished."""
        game_id, self._game_id = self._game_id, ""
        if game_id:
            for seat, host in self._hosts.items():
                with suppress(BotError):
                    host.game_over(game_id, seat, None)

    def _show_the_end(self, game: Game) -> None:
        game_id, self._game_id = self._game_id, ""
        for seat, host in self._hosts.items():
            try:
                if seat not in self._careful_seats:
                    host.game_over(game_id, seat, game.record(self._names))
            except BotError as failure:
                self._warn(failure)

    def _warn(self, failure: BotError) -> None:
        if failure.bot not in self._warned:
            self._warned.add(failure.bot)
            warnings.warn(f"{failure}\n{failure.traceback}".rstrip(), RuntimeWarning, stacklevel=4)


def _careful_move(game: Game, seat: int) -> Move:
    """`careful` needs a view only to aim a SHOT, and a view costs more than the move."""
    move = FIRST_TO_SPEND[safe_moves(game.legal, game.total) or game.legal]
    return careful(game.view(seat)) if move.card is SHOT else move


def load_opponents(bots: Bots, games: int, stack: ExitStack) -> list[Opponents]:
    """Return the opponents for each of several games at once, until `stack` is closed.

    The games share each bot, except that a program plays only one game at a time.
    """
    entrants = [entrant(bot, name) for name, bot in with_names(bots)]
    if not 0 < len(entrants) < MAX_SEATS:
        raise InvalidValue(f"A learner has 1 to {MAX_SEATS - 1} opponents, not {len(entrants)}.")
    if (programs := games * sum(bot.is_program for bot in entrants)) > MAX_PROGRAMS:
        raise InvalidValue(
            f"A program needs a process for each game. That makes {programs}, "
            f"and the limit is {MAX_PROGRAMS}. Play fewer games at once."
        )
    by_seat = [
        [host_for(bot, stack) for _ in range(games)]
        if bot.is_program
        else [host_for(bot, stack)] * games
        for bot in entrants
    ]
    warned: set[str] = set()
    return [Opponents(list(hosts), warned) for hosts in zip(*by_seat, strict=True)]
