"""Moves a table along, in memory. The caller saves it."""

from collections.abc import Iterator

from neu_sdk import Action, Game, LogEntry
from neu_sdk.bots import BUILT_IN
from neu_sdk.running.asking import next_action
from neu_service.model import Change, EndReason, Player, Status, Table
from neu_service.refusals import Refusal, TooNew
from neu_service.usecases.fairness.shares import paced


class OnlyBotsLeft(Exception):
    """No player is still in the game, and the built-in bots may need thousands of moves."""


def seat(change: Change, seat: int, player: Player | None) -> None:
    """Fill or free a seat. It is no longer kept for anybody."""
    table = change.table
    table.seats = (*table.seats[:seat], player, *table.seats[seat + 1 :])
    kept = tuple(None if place == seat else guest for place, guest in enumerate(table.kept))
    table.kept = kept if any(kept) else ()
    table.version += 1
    start_if_full(change)


def seat_of(table: Table, player: Player) -> int:
    if (seat := table.seat_of(player)) is None:
        raise Refusal("not_seated", "You have no seat at this table.")
    return seat


def start_if_full(change: Change) -> None:
    table = change.table
    if all(table.seats):
        table.status, table.game = "playing", deal(table)
        _play_on(change, restart_clock=True)


def deal(table: Table) -> Game:
    return Game(len(table.seats), seed=table.seed, rules=table.rules, first_seat=table.first_seat)


def game_of(table: Table) -> Game:
    """Return the game of a table that has started."""
    if table.status == "cancelled":
        raise game_over(table)
    if table.game:
        return table.game
    raise Refusal("game_not_started", "The game has not started: it is waiting for players.")


def game_so_far(table: Table) -> Game:
    """As `game_of`, for reading: a game that was cancelled in play keeps what was played."""
    return table.game or game_of(table)


def game_over(table: Table) -> Refusal:
    return Refusal("game_over", f"The game is {table.status}.")


def act(change: Change, action: Action, *, play_out: bool = True) -> None:
    """Take an action, and let the built-in bots answer it. Raises `IllegalMove`.

    Without `play_out`, it raises `OnlyBotsLeft` rather than play the rest of a game among bots.
    """
    game = game_of(change.table)
    before = game.turn, game.round
    _apply(change, game, action)
    if action.action == "play" and not action.auto:
        change.table.timeouts[action.seat] = 0
    restart_clock = action.action == "play" or (game.turn, game.round) != before
    _play_on(change, restart_clock=restart_clock, play_out=play_out)


def _end(change: Change, status: Status, reason: EndReason) -> None:
    table = change.table
    table.status, table.end_reason, table.turn_since, table.deadline = status, reason, None, None
    table.finished_at = change.at if status == "finished" else None


def cancel(change: Change, reason: EndReason) -> None:
    change.table.version += 1
    change.table.kept = ()
    _end(change, "cancelled", reason)


def _apply(change: Change, game: Game, action: Action) -> None:
    change.log.append(game.apply(action))
    change.table.version += 1


def _play_on(change: Change, *, restart_clock: bool, play_out: bool = True) -> None:
    """Play the built-in bots' turns, up to a player's turn or the end."""
    table, game = change.table, game_of(change.table)
    for seat in paced(_bots_turns(table, game)):
        if not play_out and _only_bots_left(table, game):
            raise OnlyBotsLeft
        name = table.players[seat].name
        if not (bot := BUILT_IN.get(name)):
            raise TooNew(table.id, f"This release has no bot called {name}.")
        _apply(change, game, next_action(bot, game.view(seat), table.id))
        change.at = change.now()
    if game.turn is None:
        _end(change, "finished", _reason_for_end(change.log[-1]))
    elif restart_clock:
        change.restarts_clock = True


def _bots_turns(table: Table, game: Game) -> Iterator[int]:
    players = table.players
    while game.turn is not None and players[game.turn].bot:
        yield game.turn


def _only_bots_left(table: Table, game: Game) -> bool:
    return all(player.bot for player, lives in zip(table.players, game.lives, strict=True) if lives)


def _reason_for_end(last: LogEntry) -> EndReason:
    if last.action != "resign":
        return "no_lives"
    return "timeouts" if last.auto else "resigned"
