"""What a bot is, how it is asked for a move, and how its failure is reported."""

import inspect
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from traceback import format_exception
from typing import Any

from neu_sdk.bots.external_bots import External, ProgramFailed
from neu_sdk.engine.cards import Cards
from neu_sdk.engine.knowledge import shortened
from neu_sdk.engine.moves import Action, Move
from neu_sdk.engine.rules import admit
from neu_sdk.errors import BotError, IllegalMove, InvalidValue
from neu_sdk.game import View
from neu_sdk.text.words import printable, quoted
from neu_sdk.threads import wait_for_all


class NoLegalMove(Exception):
    """Its text is the reason for the bot's failure."""


def ask(bot: Any, view: View, game: str, name: str | None = None) -> Move:
    """Return the bot's move, which is legal. `game`, an id or a seed, is for the error."""
    legal, hand, total, step = view.legal, view.hand, view.total, view.step  # A bot can edit it.
    try:
        move = bot(view)
        if type(move) is Move and move in legal:
            return move
        result = awaited(lambda: move) if isinstance(move, Awaitable) else move
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise raised(error, name or name_of(bot), game, step) from error
    try:
        return legal_move(result, legal, hand, total)
    except NoLegalMove as error:
        raise BotError(name or name_of(bot), printable(game), step, str(error)) from None


def legal_move(result: object, legal: tuple[Move, ...], hand: Cards, total: int) -> Move:
    """Return the move that a bot has returned, or raise `NoLegalMove`."""
    if not isinstance(result, Move):
        shown = _shown(repr, result)
        raise NoLegalMove(f"It returned {shown:.80}, which is not a Move.{_hint(result)}")
    try:
        return result if result in legal else admit(result, legal, hand, total)
    except IllegalMove as error:
        raise NoLegalMove(f"It chose {result}. {error}") from None


def awaited(start: Callable[[], object]) -> object:
    """Call an async bot's code, and wait for its result."""
    from neu_sdk.hosting.coroutines import Call  # Most programs start sooner without asyncio.

    call = Call(start)
    wait_for_all([call.begin()])
    if call.error:
        raise call.error
    return call.result


def _hint(returned: object) -> str:
    if callable(returned):
        return " If it makes a bot, name it with brackets, as in file.py:make()."
    return " Return one of view.legal, or Move(card)."


def next_action(bot: Any, view: View, game: str, name: str | None = None) -> Action:
    """Return what a bot on turn does. With no card to play, it draws without being asked."""
    seat = view.seat
    if view.legal:
        return Action(seat, "play", ask(bot, view, game, name), note=note_on(view))
    return Action(seat, "draw")


def note_on(view: View) -> str | None:
    note = view.__dict__.get("_note")
    return shortened(note) if note and isinstance(note, str) else None


def raised(error: BaseException, name: str, game: str, step: int) -> BotError:
    """Return the failure of a bot whose code raised `error`."""
    if isinstance(error, ProgramFailed):
        failure = BotError(name, printable(game), step, str(error))
        failure.__cause__ = error
        return failure
    reason = "It called exit." if isinstance(error, SystemExit) else f"It raised {described(error)}"
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
        frames = frames.tb_next
    failure = BotError(name, printable(game), step, reason)
    failure.traceback = "".join(format_exception(type(error), error, frames))
    return failure


def timed_out(seconds: float) -> BotError:
    failure = BotError("", "", 0, f"It took longer than {seconds:g} s.")
    failure.timed_out = True
    return failure


def print_failure(heading: str, failure: BotError) -> None:
    lines = (failure.traceback or failure.reason).splitlines()
    print(*map(printable, [heading, *lines]), sep="\n", file=sys.stderr)


def print_game_over_failure(failure: BotError) -> None:
    print_failure(f"{failure.bot} failed in game_over. The game's result stands.", failure)


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {_shown(str, error)}".removesuffix(": ")


def _shown(show: Any, value: object) -> str:
    try:
        return str(show(value))
    except Exception:
        return f"<{type(value).__name__}>"


def name_of(bot: object) -> str:
    if isinstance(bot, External):
        return bot.name
    return str(getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__))


def unwrapped(bot: Any) -> Any:
    return bot.func if isinstance(bot, partial) else bot


def is_class_bot(bot: object) -> bool:
    """Whether it is a class, perhaps with arguments bound to it, whose instances can be called."""
    kind = unwrapped(bot)
    return isinstance(kind, type) and any("__call__" in vars(base) for base in kind.__mro__)


def is_async(bot: object) -> bool:
    inner = unwrapped(bot)
    return any(map(inspect.iscoroutinefunction, [inner, inner.__call__]))


def takes(function: Any, *values: object, **named: object) -> bool:
    """Whether it can be called with these arguments, as far as can be told."""
    if isinstance(function, partial):  # Wrong arguments would leave it without a signature.
        return takes(function.func, *function.args, *values, **function.keywords | named)
    try:
        inspect.signature(function, follow_wrapped=False).bind(*values, **named)
    except TypeError:
        return False
    except ValueError:  # Some functions in C have no signature.
        pass
    return True


def check_bot(bot: object, name: str) -> None:
    """Refuse what would fail in every game."""
    if not callable(bot):
        raise InvalidValue(f"A bot is a function, a class or the name of one, not {quoted(bot)}.")
    if is_class_bot(bot) and not takes(bot):
        raise InvalidValue(
            f"{name} does not fit the arguments of its class, {inspect.signature(unwrapped(bot))}. "
            "Give them as in file.py:Class(k=2), or with functools.partial."
        )
