"""Plays the games of a contest, in which a bot that fails forfeits and the others play on."""

import random
from collections.abc import MutableSequence
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from numbers import Real
from time import perf_counter
from typing import NamedTuple

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.errors import BotError, InvalidValue
from neu_sdk.game import Game, label
from neu_sdk.running.asking import ask, note_on, program_crashed, timed_out
from neu_sdk.running.entrants import Entrant
from neu_sdk.running.hosting import Host
from neu_sdk.running.modules import Modules
from neu_sdk.text.words import quoted


@dataclass(frozen=True)
class Contest:
    """What all its games share."""

    entrants: tuple[Entrant, ...]
    seed: str
    """With a game's number, it seeds the `random` module, for bots that do not use `view.rng`."""
    rules: Rules = STANDARD
    move_seconds: float | None = None
    keep_records: bool = False


def check_move_seconds(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0.001 <= seconds <= 86_400:
        raise InvalidValue(
            f"The time for a move is 0.001 to 86,400 seconds, not {quoted(seconds)}."
        )
    return float(seconds)


class Failure(NamedTuple):
    seat: int
    step: int
    reason: str
    traceback: str = ""
    timed_out: bool = False
    crashed: bool = False
    """Whether its process ended, or gave an answer that could not be read."""


class GamePlan(NamedTuple):
    number: int
    seed: str
    seated: tuple[int, ...]
    """By seat, the places of its bots in `Contest.entrants`."""
    first_seat: int | None = None
    forfeits: tuple[Failure, ...] = ()
    """Those that are decided beforehand. From its step on, such a seat's bot is not called."""
    skip_game_over: tuple[str, ...] = ()
    """The names of bots whose `game_over` is not to be called."""


class Outcome(NamedTuple):
    """What came of one game. The lists are by seat."""

    number: int
    seated: tuple[int, ...]
    ranking: tuple[int, ...]
    """Seats, the winner first."""
    moves: list[int]
    seconds: list[float]
    slowest: list[float]
    forfeits: list[Failure]
    record: str | None
    """A line of JSON, if the contest keeps records."""


class Activity(IntEnum):
    LOADING = 1
    MOVE = 2
    GAME_OVER = 3


# A status is one number, so that another process never reads half of one:
# step * _STEP + activity + seat. It is 0 while no bot's code runs.
_STEP = 32
_LOADING, _MOVE, _GAME_OVER = (activity * 8 for activity in Activity)


def read_status(status: int) -> tuple[Activity, int, int]:
    """Return a bot's activity, its seat and the step."""
    return Activity(status % _STEP // 8), status % 8, status // _STEP


def describe_status(contest: Contest, plan: GamePlan, status: int) -> str:
    activity, seat, step = read_status(status)
    name = contest.entrants[plan.seated[seat]].name
    if activity is Activity.LOADING:
        return f"{name} was loading."
    return f"{name} was thinking in game {plan.number + 1}, at step {step}."


class Referee:
    """While a bot's code runs, its status is in `shared[0]`, for another process to watch."""

    def __init__(self, contest: Contest, shared: MutableSequence[int] | memoryview) -> None:
        self._contest, self._shared = contest, shared
        self._hosts: dict[int, Host] = {}
        self._ended: tuple[Game, str, list[str], dict[int, Host], GamePlan] | None = None

    def play(self, plan: GamePlan) -> Outcome:
        """Play a game. Call `finish` once its outcome is saved."""
        contest = self._contest
        names = [contest.entrants[entrant].name for entrant in plan.seated]
        absent = {failure.seat for failure in plan.forfeits if not failure.step}
        hosts = {s: self._host(e, s) for s, e in enumerate(plan.seated) if s not in absent}
        game = Game(len(names), seed=plan.seed, rules=contest.rules, first_seat=plan.first_seat)
        game_id = label(game, names, None, contest.move_seconds)
        random.seed(f"{contest.seed}:game:{plan.number}")
        outcome = self._play_out(game, game_id, hosts, plan)
        if any(failure.step and failure not in outcome.forfeits for failure in plan.forfeits):
            # Bots that do not repeat themselves have ended the game before the step of a forfeit.
            for seat, host in hosts.items():
                host.drop(game_id, seat)
            return self.play(
                plan._replace(forfeits=tuple(f._replace(step=0) for f in plan.forfeits))
            )
        self._ended = game, game_id, names, hosts, plan
        if contest.keep_records:
            return outcome._replace(record=game.record(names).to_json())
        return outcome

    def finish(self) -> list[BotError]:
        """Call each `game_over` of the last game, and return their failures. These cost no game."""
        assert self._ended
        game, game_id, names, hosts, plan = self._ended
        failures, record = [], None
        for seat, host in hosts.items():
            if not host.wants_records or host.name in plan.skip_game_over:
                host.drop(game_id, seat)
                continue
            record = record or game.record(names)
            self._shared[0] = game.step * _STEP + _GAME_OVER + seat
            try:
                host.game_over(game_id, seat, record)
            except BotError as failure:
                failures.append(failure)
            self._shared[0] = 0
        return failures

    def close(self) -> None:
        while self._hosts:
            self._hosts.popitem()[1].close()

    def _host(self, entrant: int, seat: int) -> Host:
        if entrant not in self._hosts:
            self._shared[0] = _LOADING + seat
            try:
                host = Host(self._contest.entrants[entrant], self._contest.move_seconds)
            except InvalidValue as error:
                raise InvalidValue(f"On a worker: {error}") from error
            self._hosts[entrant], self._shared[0] = host, 0
        return self._hosts[entrant]

    def _play_out(
        self, game: Game, game_id: str, hosts: dict[int, Host], plan: GamePlan
    ) -> Outcome:
        shared, limit, seats = self._shared, self._contest.move_seconds or inf, game.seats
        moves, seconds, slowest = [0] * seats, [0.0] * seats, [0.0] * seats
        players = {seat: host.player(game_id, seat) for seat, host in hosts.items()}
        forfeits: list[Failure] = []
        settled = sorted(plan.forfeits, key=lambda failure: -failure.step)
        while (seat := game.turn) is not None:
            step = game.step
            if settled and settled[-1].step <= step:
                forfeits.append(settled.pop())
                if game.lives[forfeits[-1].seat]:
                    game.resign(forfeits[-1].seat)
                continue
            if not game.legal:
                game.draw(seat)
                continue
            host, view = hosts[seat], game.view(seat)
            if host.modules is not Modules.active:
                host.activate()
            shared[0] = step * _STEP + _MOVE + seat
            start = perf_counter()
            try:
                move = ask(players[seat], view, game.seed, host.name)
                spent = perf_counter() - start
                if host.is_external:  # It keeps to the limit by itself, and its start-up is free.
                    spent = 0.0 if players[seat].start_up else spent
                elif spent > limit:
                    raise timed_out(host.name, game.seed, step, limit)
            except BotError as error:
                shared[0] = 0
                how = error.traceback, error.timed_out, program_crashed(error)
                forfeits.append(Failure(seat, step, error.reason, *how))
                game.resign(seat)
                continue
            shared[0] = 0
            moves[seat] += 1
            seconds[seat] += spent
            if spent > slowest[seat]:
                slowest[seat] = spent
            game.play(move)
            if "_note" in view.__dict__:
                game._keep_note(note_on(view))
        ranking = game.ranking or ()
        return Outcome(plan.number, plan.seated, ranking, moves, seconds, slowest, forfeits, None)
