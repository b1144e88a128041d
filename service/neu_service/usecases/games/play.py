"""Takes a player's action, plays the built-in bots' replies, and saves them.

A table is read, changed in memory, and saved if nobody else has changed it; or else all is retried.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from neu_sdk import Action, Game, IllegalMove, LogEntry, Move
from neu_sdk.answers import EndReason, SeatReason, Status
from neu_sdk.bots import BUILT_IN
from neu_sdk.engine.moves import ActionKind
from neu_sdk.hosting.calls import next_action
from neu_service.model import Change, Item, Player, Table
from neu_service.refusals import Damaged, Refusal, StayedLocked, TooNew, cause_of
from neu_service.store.unit_of_work import Overtaken
from neu_service.usecases.fair_share import paced
from neu_service.usecases.service import Service, no_such_game

_LOG_ROWS_PER_COMMIT = 1_000  # Every other move waits for a commit.

Decide = Callable[[Change], None]
"""Changes a table in memory, leaves it alone, or refuses. It may be called more than once."""


class Intent(NamedTuple):
    """An action before its seat is known, and the step at which it was chosen."""

    action: ActionKind
    move: Move | None = None
    step: int | None = None


def act(service: Service, player: Player, id: str, intent: Intent) -> Table:
    return _table_in(act_in_many(service, player, {id: intent})[id])


def act_in_many(
    service: Service, player: Player, intents: Mapping[str, Intent]
) -> dict[str, Table | Refusal]:
    decisions = {id: partial(_decide_action, service, player, each) for id, each in intents.items()}
    ready = {
        id: change
        for id, intent in paced(intents.items())
        if (change := _plain_move(service, player, id, intent))
    }
    return change_tables(service, decisions, ready)


def _plain_move(service: Service, player: Player, id: str, intent: Intent) -> Change | None:
    """Play a card on the cached table, to spare a read.

    Return None if the read is needed: for a draw, a resignation, a refusal or the game's end.
    """
    table = service.store.cache.unchecked(id)
    if not (table and intent.move and intent.step in (None, game_of(table).step)):
        return None
    change = Change(table, service.now, from_cache=True)
    try:
        apply(change, Action(seat_of(table, player), "play", intent.move), play_out=False)
    except Exception:  # If the cached table is right, this happens again after the read.
        return None
    return change if change.is_only_play else None


def _decide_action(service: Service, player: Player, intent: Intent, change: Change) -> None:
    table = change.table
    action = Action(seat_of(table, player), intent.action, intent.move)
    game = game_of(table)
    if intent.step is not None and intent.step != game.step:
        if not _was_taken(service, table, action, intent.step):
            raise Refusal(
                "stale_step",
                f"The game is at step {game.step}, not {intent.step}. Read the table again.",
            )
    elif not (action.action == "resign" and _has_resigned(service, table, action.seat)):
        apply(change, action)


def _was_taken(service: Service, table: Table, action: Action, step: int) -> bool:
    """Whether the log has `action` at `step`. It takes no replay, however long the game is."""
    for entry, _ in service.store.logs.read(table, after=step, until=step + 1):
        taken = entry.as_action()
        if taken.move and taken.move.target is not None and taken != action:
            unnamed = replace(taken, move=taken.move._replace(target=None))
            return action == unnamed and _had_one_target(service, table, step)
        return taken == action
    return False


def _had_one_target(service: Service, table: Table, step: int) -> bool:
    """Whether only two seats were in at `step`, so that a SHOT did not have to name one."""
    out, others = game_of(table).out, len(table.seats) - 2
    if len(out) < others:
        return False
    return not others or service.store.logs.exit_of(table, out[others - 1])[0] <= step


def _has_resigned(service: Service, table: Table, seat: int) -> bool:
    return seat in game_of(table).out and service.store.logs.exit_of(table, seat)[1]


class OnlyBotsLeft(Exception):
    """No player is still in the game, and the built-in bots may need thousands of moves."""


def seat(change: Change, seat: int, player: Player) -> None:
    change.tell("returned" if change.table.is_away(player.id) else "taken", player)
    _set_seat(change, seat, player)
    start_if_full(change)


def unseat(change: Change, seat: int, reason: SeatReason, *, keep: bool = False) -> None:
    """Free a seat that is taken or kept, or `keep` it for its player, who is away."""
    if holder := change.table.holder_of(seat):
        change.tell(reason, holder)
        _set_seat(change, seat, None, away=holder if keep else None)


def _set_seat(change: Change, seat: int, player: Player | None, away: Player | None = None) -> None:
    """It is then kept for nobody but `away`."""
    table, size = change.table, len(change.table.seats)
    table.seats = _replaced(table.seats, seat, player)
    kept = _replaced(table.kept or (None,) * size, seat, away)
    table.kept = kept if any(kept) else ()
    table.away = tuple(p.id for p in kept if p and (p is away or p.id in table.away))
    table.seats_since = _replaced(table.seats_since or (table.created_at,) * size, seat, change.at)
    table.version += 1


def _replaced(by_seat: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    return (*by_seat[:seat], item, *by_seat[seat + 1 :])


def seat_of(table: Table, player: Player) -> int:
    if (seat := table.seat_of(player)) is None:
        raise Refusal("not_seated", "You have no seat at this table.")
    return seat


def start_if_full(change: Change) -> None:
    table = change.table
    if all(table.seats):
        table.status, table.game, table.deadline = "playing", deal(table), None
        _stop_waiting(table)
        _play_on(change, restart_clock=True)


def _stop_waiting(table: Table) -> None:
    table.kept = table.away = table.seats_since = ()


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


def apply(change: Change, action: Action, *, play_out: bool = True) -> None:
    """Take an action, and let the built-in bots answer it. Raises `IllegalMove`.

    Without `play_out`, it raises `OnlyBotsLeft` rather than play the rest of a game among bots.
    """
    game = game_of(change.table)
    before = game.turn, game.round
    _step(change, game, action)
    if action.action == "play" and not action.auto and change.table.kind == "custom":
        change.table.timeouts[action.seat] = 0
    elif action.action == "resign":
        change.tell(
            "lost_on_time" if action.auto else "resigned", change.table.players[action.seat]
        )
    restart_clock = action.action == "play" or (game.turn, game.round) != before
    _play_on(change, restart_clock=restart_clock, play_out=play_out)


def _end(change: Change, status: Status, reason: EndReason) -> None:
    table = change.table
    table.status, table.end_reason, table.turn_since, table.deadline = status, reason, None, None
    table.finished_at = change.at if status == "finished" else None


def cancel(change: Change, reason: EndReason) -> None:
    change.table.version += 1
    _stop_waiting(change.table)
    _end(change, "cancelled", reason)


def _step(change: Change, game: Game, action: Action) -> None:
    change.log.append(game.apply(action))
    change.table.version += 1


def _play_on(change: Change, *, restart_clock: bool, play_out: bool = True) -> None:
    """Play the built-in bots' turns, up to a player's turn or the end."""
    table, game = change.table, game_of(change.table)
    for seat in paced(_bots_turns(table, game)) if _is_bots_turn(table) else ():
        if not play_out and _only_bots_left(table, game):
            raise OnlyBotsLeft
        name = table.players[seat].name
        if not (bot := BUILT_IN.get(name)):
            raise TooNew(table.id, f"This release has no bot called {name}.")
        _step(change, game, next_action(bot, game.view(seat), table.id))
        change.at = change.now()
    if game.turn is None:
        _end(change, "finished", _reason_for_end(change.log[-1]))
    elif restart_clock:
        change.restarts_clock = True


def _bots_turns(table: Table, game: Game) -> Iterator[int]:
    while game.turn is not None and _is_bots_turn(table):
        yield game.turn


def _is_bots_turn(table: Table) -> bool:
    return bool((player := table.on_turn) and player.bot)


def _only_bots_left(table: Table, game: Game) -> bool:
    return all(player.bot for player, lives in zip(table.players, game.lives, strict=True) if lives)


def _reason_for_end(last: LogEntry) -> EndReason:
    if last.action != "resign":
        return "no_lives"
    return "timeouts" if last.auto else "resigned"


def change_table(service: Service, id: str, decision: Decide) -> Table:
    return _table_in(change_tables(service, {id: decision})[id])


def _table_in(outcome: Table | Refusal) -> Table:
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def change_tables(
    service: Service, decisions: Mapping[str, Decide], ready: Mapping[str, Change] = {}
) -> dict[str, Table | Refusal]:
    """Change many tables together. One that someone else changed first is decided again.

    For the tables in `ready`, the first decision is made already.
    """
    outcomes: dict[str, Table | Refusal] = {id: change.table for id, change in ready.items()}
    pending, changes = list(decisions), list(ready.values())

    def attempt() -> None:
        undecided = [id for id in pending if id not in ready] if changes else pending
        found = service.store.games.find(undecided, paced) if undecided else {}
        for id in paced(undecided):
            table = found.get(id) or no_such_game()
            decided = table if isinstance(table, Refusal) else decide(service, table, decisions[id])
            if isinstance(decided, Refusal):
                outcomes[id] = decided
            else:
                outcomes[id] = decided.table
                changes.append(decided)
        outcomes.update(refused := save(service, changes))
        overtaken = [change for change in changes if not (change.is_saved or change.is_empty)]
        pending[:] = [change.table.id for change in overtaken if change.table.id not in refused]
        changes.clear()
        if pending:
            raise Overtaken

    try:
        service.retry(attempt)
    except StayedLocked as locked:
        outcomes |= dict.fromkeys(pending, locked)
    return outcomes


def decide(service: Service, table: Table, decision: Decide) -> Change | Refusal:
    """Whatever goes wrong at one table is that table's refusal."""
    try:
        decision(change := Change(table, service.now))
    except IllegalMove as illegal:
        return Refusal(illegal.code, illegal.detail)
    except OnlyBotsLeft:
        raise
    except Exception as error:
        return _refusal(service, table, error, "played")
    return change


def save(service: Service, changes: list[Change]) -> dict[str, Refusal]:
    """Save changes in one commit, which other requests may share, or in several if they are long.

    A change that comes too late is not saved, and its `is_saved` stays false. Return, by the
    table's id, the refusals of those that cannot be saved at all.
    """
    commits = _in_commits(changes)
    return {
        change.table.id: _refusal(service, change.table, error, "saved")
        for commit in (paced(commits) if len(commits) > 1 else commits)
        for change, error in service.commits.submit(commit)
    }


def _in_commits(changes: list[Change]) -> list[list[Change]]:
    commits: list[list[Change]] = []
    room = 0
    for change in changes:
        if not change.is_empty:
            if room <= 0:
                commits.append([])
                room = _LOG_ROWS_PER_COMMIT
            commits[-1].append(change)
            room -= len(change.log)
    return commits


def _refusal(service: Service, table: Table, error: Exception, verb: str) -> Refusal:
    # Its frames hold the whole batch, in a cycle. Such garbage would pile up, and stall the worker.
    error.__traceback__ = None
    if not isinstance(error, Refusal):
        error = Damaged(table.id, f"It cannot be {verb}: {cause_of(error)}")
    return service.store.damage.report(error) if isinstance(error, Damaged) else error
