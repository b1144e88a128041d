"""What a bot is, how it is asked for a move, and how its failure is reported."""

import inspect
import sys
from functools import partial
from traceback import format_exception
from typing import Any

from neu_sdk.bots.external_bots import External, ProgramFailed, ProgramTimedOut
from neu_sdk.engine.knowledge import shortened
from neu_sdk.engine.moves import Action, Move
from neu_sdk.engine.rules import admit
from neu_sdk.errors import BotError, IllegalMove, InvalidValue
from neu_sdk.game import View
from neu_sdk.text.words import printable, quoted


def ask(bot: Any, view: View, game: str, name: str | None = None) -> Move:
    """Return the bot's move, which is legal. `game`, an id or a seed, is for the error."""
    legal, hand, total, step = view.legal, view.hand, view.total, view.step  # A bot can edit it.
    try:
        move = bot(view)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise raised(error, name or name_of(bot), game, step) from error
    if isinstance(move, Move):
        try:
            return move if move in legal else admit(move, legal, hand, total)
        except IllegalMove as error:
            reason = f"It chose {move}. {error}"
    else:
        reason = f"It returned {_shown(repr, move):.80}, which is not a Move.{_hint(move)}"
    raise BotError(name or name_of(bot), printable(game), step, reason)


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
        failure.timed_out = isinstance(error, ProgramTimedOut)
        return failure
    reason = "It called exit." if isinstance(error, SystemExit) else f"It raised {described(error)}"
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
        frames = frames.tb_next
    failure = BotError(name, printable(game), step, reason)
    failure.traceback = "".join(format_exception(type(error), error, frames))
    return failure


def program_crashed(failure: BotError) -> bool:
    """Whether an external bot ended, or gave an answer that cannot be read."""
    return isinstance(failure.__cause__, ProgramFailed) and not failure.timed_out


def timed_out(name: str, game: str, step: int, seconds: float) -> BotError:
    failure = BotError(name, printable(game), step, f"It took longer than {seconds:g} s.")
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
    inner = unwrapped(bot)
    for function in (inner, inner.__call__, getattr(inner, "game_over", None)):
        if inspect.iscoroutinefunction(function):
            where = getattr(function, "__code__", None)
            place = f" ({where.co_filename}, line {where.co_firstlineno})" if where else ""
            raise InvalidValue(
                f"{name} has an async def{place}. Write a plain def, and call asyncio.run in it."
            )
    if is_class_bot(bot) and not takes(bot):
        raise InvalidValue(
            f"{name} does not fit the arguments of its class, {inspect.signature(inner)}. "
            "Give them as in file.py:Class(k=2), or with functools.partial."
        )
