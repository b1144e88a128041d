"""Runs a bot in a child process, where it cannot end, block or print into its runner."""

from collections.abc import Sequence
from math import inf
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any, Self

from neu_sdk.bots.external_bots import External
from neu_sdk.engine.moves import Action
from neu_sdk.errors import BotError, InvalidValue
from neu_sdk.game import Game, Record, View, label
from neu_sdk.process_groups import interrupts_held
from neu_sdk.running.addresses import Code
from neu_sdk.running.asking import program_crashed, timed_out
from neu_sdk.running.children import LOAD_SECONDS, Child, Payload
from neu_sdk.running.entrants import Entrant
from neu_sdk.running.hosting import Host

_POLL_SECONDS = 0.1


class BotProcess:
    """Use it like a `Host`, from one thread at a time. Any thread may call `kill`.

    If the process ends or runs out of time, that call raises `BotError` and the next one starts
    another. The seats of other games then get new instances.
    """

    def __init__(
        self, entrant: Entrant, load_seconds: float | None = None, *, keyboard: bool = False
    ) -> None:
        self._keyboard = keyboard
        self.name = entrant.name
        self.wants_records = False
        self._entrant, self._load_seconds = entrant, load_seconds
        self._child: Child | None = None
        self._is_killed = False
        self._start()

    def ask(self, view: View, game: str | None = None, *, seconds: float | None = None) -> Action:
        """As `Host.ask`. After `seconds` the bot is killed, and the error has `timed_out`."""
        action: Action = self._call(game or view.game_id, view.step, seconds, "ask", view, game)
        return action

    def game_over(
        self, game_id: str, seat: int, record: Record, *, seconds: float | None = None
    ) -> None:
        self._call(game_id, len(record.actions), seconds, "game_over", game_id, seat, record)

    def drop(self, game_id: str, seat: int) -> None:
        if self._child:
            self._child.send(("drop", (game_id, seat)))

    def kill(self) -> None:
        """Make the call under way, and every later one, raise `BotError` at once."""
        self._is_killed = True

    def close(self) -> None:
        if child := self._child:
            self._child = None
            if self._is_killed:
                child.close(0)
            else:
                child.ask_to_end()
                child.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self) -> Child:
        try:
            with interrupts_held():
                child = self._child = Child(_serve, Payload(self._entrant), keyboard=self._keyboard)
        except KeyboardInterrupt:
            if self._child:
                self._child.close(0)
            raise
        place = self._entrant.address or self.name
        try:
            (self.wants_records,) = self._answer(child, self._load_seconds)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"{self.name} was loading.")
            raise
        except TimeoutError:
            raise InvalidValue(
                f"Cannot load {place}: it was still loading after {self._load_seconds:g} s."
            ) from None
        except EOFError as ending:
            raise InvalidValue(f"Cannot load {place}: its process ended {ending}.") from None
        return child

    def _call(self, game: str, step: int, seconds: float | None, method: str, *values: Any) -> Any:
        try:
            if self._is_killed:
                raise BotError(self.name, game, step, "It was stopped.")
            child = self._child or self._start()
            child.send((method, values))
            (result,) = self._answer(child, seconds)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(f"{self.name} was thinking in game {game}, at step {step}.")
            raise
        except InvalidValue as error:
            raise BotError(self.name, game, step, str(error)) from None
        except TimeoutError:
            raise timed_out(self.name, game, step, seconds or 0) from None
        except EOFError as ending:
            raise BotError(self.name, game, step, f"Its process ended {ending}.") from None
        if isinstance(result, BotError):
            raise result
        return result

    def _answer(self, child: Child, seconds: float | None) -> Any:
        """Wait for the child. If this raises, the child has been killed."""
        deadline = inf if seconds is None else monotonic() + seconds
        try:
            while not self._is_killed:
                left = max(deadline - monotonic(), 0)
                if isinstance(answer := child.receive(min(left, _POLL_SECONDS)), BaseException):
                    raise answer
                if answer is not None:
                    return answer
                if not left:
                    raise TimeoutError
            raise EOFError
        except BaseException as error:
            self._child = None
            if isinstance(error, EOFError):
                raise EOFError(child.close(0 if self._is_killed else 1)) from None
            child.close(0)
            raise


def _serve(connection: Connection, entrant: Entrant) -> None:
    with Host(entrant) as host:
        connection.send((host.wants_records,))
        for method, values in iter(connection.recv, None):
            try:
                result = getattr(host, method)(*values)
            except BotError as failure:
                result = failure
            if method != "drop":
                connection.send((result,))


def load_problems(entrants: Sequence[Entrant], move_seconds: float | None = None) -> dict[int, str]:
    """Try each bot in a process of its own. Returns why it does not load, by its place."""
    problems = {}
    for place, entrant in enumerate(entrants):
        if entrant in entrants[:place]:
            continue
        try:
            if isinstance(entrant.bot, Code):
                with BotProcess(entrant, move_seconds and LOAD_SECONDS) as trial:
                    trial.kill()  # An orderly exit might save a learner's untrained state.
            elif isinstance(entrant.bot, External):
                _try_program(entrant, move_seconds)
        except InvalidValue as error:
            problems[place] = str(error)
    return problems


def _try_program(entrant: Entrant, move_seconds: float | None) -> None:
    """Ask for one move, since nothing else shows that a program has loaded."""
    game = Game(2, seed="trial", first_seat=0)
    label(game, [entrant.name, "trial"], None, move_seconds)
    try:
        with Host(entrant, move_seconds or LOAD_SECONDS) as host:
            host.ask(game.view(0))
    except BotError as error:
        if error.timed_out or program_crashed(error):
            raise InvalidValue(f"{entrant.name} failed a trial move. {error.reason}") from None
