"""Lets bots play, with no server."""

from collections.abc import Callable, Sequence

from neu_sdk.engine.game import Game
from neu_sdk.engine.moves import Action, Move
from neu_sdk.engine.rules import STANDARD, Rules, admit
from neu_sdk.engine.view import View
from neu_sdk.errors import BotError, IllegalMove
from neu_sdk.records.record import Record
from neu_sdk.text.words import printable

Bot = Callable[[View], Move]
"""A bot is a function from a view to one of its legal moves."""


def play(
    bots: Sequence[Bot],
    *,
    seed: str | int | None = None,
    rules: Rules = STANDARD,
    first_seat: int | None = None,
) -> Record:
    """Play a whole game, with a bot in each seat. Raises `BotError` if one of them fails."""
    game = Game(len(bots), seed=seed, rules=rules, first_seat=first_seat)
    while (seat := game.turn) is not None:
        if game.legal:
            game.play(ask(bots[seat], game.view(seat), game.seed))
        else:
            game.draw(seat)
    return game.record([name_of(bot) for bot in bots])


def next_action(bot: Bot, view: View, game: str) -> Action:
    """Return what a bot on turn does. With no card to play, it draws without being asked."""
    if view.legal:
        return Action(view.seat, "play", ask(bot, view, game))
    return Action(view.seat, "draw")


def ask(bot: Bot, view: View, game: str) -> Move:
    """Return the bot's move, which is legal. `game`, an id or a seed, is for the error."""
    try:
        move = bot(view)
    except Exception as error:
        raise _failure(bot, view, game, f"It raised {type(error).__name__}: {error}") from error
    if not isinstance(move, Move):
        raise _failure(bot, view, game, f"It returned {move!r:.80}, which is not a Move.")
    try:
        return move if move in view.legal else admit(move, view.legal, view.hand, view.total)
    except IllegalMove as error:
        raise _failure(bot, view, game, f"It chose {move}. {error}") from None


def name_of(bot: Bot) -> str:
    return str(getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__))


def _failure(bot: Bot, view: View, game: str, reason: str) -> BotError:
    return BotError(name_of(bot), printable(game), view.step, reason)
