"""Runs a bot in this process: an instance, or a program, for each seat that it holds."""

from time import monotonic
from typing import Any, Self

from neu_sdk.bots.external_bots import External, Program
from neu_sdk.engine.moves import Action, Move
from neu_sdk.game import Record, View
from neu_sdk.running.asking import is_class_bot, next_action, raised, unwrapped
from neu_sdk.running.entrants import Entrant
from neu_sdk.running.modules import Modules

_EXIT_SECONDS = 2.0


class Host:
    """Loads a bot, or raises `InvalidValue`. Use it from one thread, and close it.

    A seat is known by its game's id and its number, and is taken at its first move.
    `move_seconds` holds only a program to a limit: Python code can be stopped only from outside.
    """

    def __init__(self, entrant: Entrant, move_seconds: float | None = None) -> None:
        self.name = entrant.name
        self._bot: Any
        self._bot, self.modules = entrant.load()
        self._move_seconds = move_seconds
        self._is_class = is_class_bot(self._bot)
        self.is_external = isinstance(self._bot, External)
        self.wants_records = self.is_external or _has_game_over(self._bot)
        """Whether `game_over` does anything. If not, `drop` serves as well."""
        self._seats: dict[tuple[str, int], Any] = {}
        self._idle: list[Program] = []

    def ask(self, view: View, game: str | None = None) -> Action:
        """Return the bot's legal action, with its note. Any failure raises `BotError`.

        The error names the game by its id, or as `game`.
        """
        self.activate()
        player = self.player(view.game_id, view.seat)
        return next_action(player, view, game or view.game_id, self.name)

    def activate(self) -> None:
        """Put the bot's own modules in place, or the caller's for a bot that has none."""
        if (active := Modules.active) is self.modules:
            return
        if self.modules:
            self.modules.activate()
        elif active:
            active.deactivate()

    def player(self, game_id: str, seat: int) -> Any:
        """Return the function that plays a seat. `activate` has to come before each call of it."""
        if not (self._is_class or self.is_external):
            return self._bot
        if (key := (game_id, seat)) not in self._seats:
            self._seats[key] = _Instance(self._bot) if self._is_class else self._program()
        return self._seats[key]

    def game_over(self, game_id: str, seat: int, record: Record) -> None:
        """Show the bot how its game went, and free the seat. If it raises, so does this."""
        try:
            if self.wants_records:
                self.activate()
                player = self.player(game_id, seat)
                if isinstance(player, Program):
                    player.game_over(game_id, seat, record)
                    self._idle.append(self._seats.pop((game_id, seat)))
                else:
                    (player if self._is_class else unwrapped(player)).game_over(record)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise raised(error, self.name, game_id, len(record.actions)) from error
        finally:
            self.drop(game_id, seat)

    def drop(self, game_id: str, seat: int) -> None:
        """Free a seat whose game has no end to show."""
        if isinstance(player := self._seats.pop((game_id, seat), None), Program):
            player.close()

    def close(self) -> None:
        programs = [*self._idle, *self._seats.values()] if self.is_external else []
        self._idle, self._seats = [], {}
        deadline = monotonic() + _EXIT_SECONDS
        try:
            for program in programs:
                program.end_input()
            for program in programs:
                program.close(max(deadline - monotonic(), 0))
        finally:
            for program in programs:
                program.kill()
            if self.modules:
                self.modules.deactivate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _program(self) -> Program:
        return self._idle.pop() if self._idle else Program(self._bot, self._move_seconds)


class _Instance:
    """It is made at its first move, so a constructor that fails or hangs is a move that does."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self._bot: Any = None

    def __call__(self, view: View) -> Move:
        move: Move = self._made()(view)
        return move

    def game_over(self, record: Record) -> None:
        self._made().game_over(record)

    def _made(self) -> Any:
        if self._bot is None:
            self._bot = self._kind()
        return self._bot


def _has_game_over(bot: object) -> bool:
    return callable(getattr(unwrapped(bot), "game_over", None))
