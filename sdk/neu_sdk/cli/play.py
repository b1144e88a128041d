"""`neu play`: a person at the terminal, against bots or on a server."""

from contextlib import ExitStack, nullcontext
from itertools import cycle, islice
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from neu_sdk import Action, BotError, Conflict, Game, InvalidValue, NeuError, Record, Rules, View
from neu_sdk.cli.console import Console
from neu_sdk.cli.login import Login, add_login_flags, login_name
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD
from neu_sdk.files import ClaimedFile
from neu_sdk.game import label
from neu_sdk.hosting.addresses import split_addresses
from neu_sdk.hosting.calls import print_failure, print_game_over_failure
from neu_sdk.hosting.entrants import entrant
from neu_sdk.hosting.play import host_for
from neu_sdk.records.writer import claim_output, replacing
from neu_sdk.signals import interrupts_held
from neu_sdk.terminal.flags import add_names_flag, add_rule_flags, number
from neu_sdk.terminal.program import Program, orderly_stop
from neu_sdk.text.commands import join_command
from neu_sdk.text.pasted import pasted_id, pasted_link
from neu_sdk.text.words import counted, printable

if TYPE_CHECKING:
    from neu_sdk import Client, Table
    from neu_sdk.hosting.process import AnyHost

_LEASE_SECONDS = 40  # It is renewed after each long poll.


def add_to(program: Program) -> None:
    parser = program.command("play", play, "neu play --against expert careful")
    add = parser.add_argument
    add_names_flag(parser, "--against", "BOT", "default: careful")
    seats = "the table's size; spare seats go to more bots, or on a server to people"
    add("--seats", type=number(MIN_SEATS, MAX_SEATS), metavar="N", help=seats)
    add("--save", type=Path, metavar="FILE", help="keep the game's record")
    add("--seed", help="the same seed deals the same cards")
    add_rule_flags(parser)
    add_login_flags(parser)
    online = parser.add_argument_group("at a server's table")
    add = online.add_mutually_exclusive_group().add_argument
    add("--join", metavar="LINK", help="sit down at a game, or return to it, by its link or id")
    add("--match", action="store_true", help="find a rated match")
    parser.bundle("wanted", _Wanted)


class _Wanted(NamedTuple):
    """The game that the person asks for."""

    against: list[str]
    seats: int | None
    seed: str | None
    rules: Rules
    join: str | None
    match: bool


def play(wanted: _Wanted, login: Login, save: Path | None) -> None:
    """Play a game yourself, against bots or on a server.

    With no options, you play the bot `careful`, and need no server. A BOT is random, careful or
    expert; offline it can also be your own, as file.py, file.py:function or exec:COMMAND.
    On a server your name is registered the first time, and its token is kept in ~/.config/neu.
    """
    with orderly_stop(), claim_output(save) if save else nullcontext() as file:
        if login.url is not None or wanted.join is not None or wanted.match:
            _play_online(wanted, login, file)
        else:
            _play_offline(wanted, login.name or login_name(), file)


def _play_offline(wanted: _Wanted, name: str, file: ClaimedFile | None) -> None:
    entrants = [entrant(address) for address in split_addresses(wanted.against) or ["careful"]]
    seats = wanted.seats or len(entrants) + 1
    if len(entrants) >= seats:
        raise InvalidValue(f"You and {counted(len(entrants), 'bot')} do not fit in {seats} seats.")
    game = Game(seats, seed=wanted.seed, rules=wanted.rules)
    with ExitStack() as stack:
        seated = enumerate(islice(cycle(entrants), seats - 1), 1)
        bot_at = {seat: host_for(each, stack) for seat, each in seated}
        players = [name, *(bot.name for bot in bot_at.values())]
        game_id = label(game, players)
        console = Console(players, 0, game.rules)
        try:
            while (seat := game.turn) is not None:
                view = game.view(seat)
                action = _bots_action(bot_at[seat], view, game.seed) if seat else console.ask(view)
                console.tell(game.apply(action))
            console.finish(game.ranking or ())
        except EOFError:
            print("You have left the game.")
            return
        finally:
            if file:
                _save(game.record(players), file)
        for seat, bot in bot_at.items():
            try:
                bot.game_over(game_id, seat, game.record(players))
            except BotError as failure:
                print_game_over_failure(failure)


def _bots_action(bot: "AnyHost", view: View, seed: str) -> Action:
    try:
        return bot.ask(view, seed)
    except BotError as failure:
        print_failure(f"{failure.bot} forfeits the game at step {failure.step}.", failure)
        return Action(view.seat, "resign")


def _play_online(wanted: _Wanted, login: Login, file: ClaimedFile | None) -> None:
    if (wanted.join is not None or wanted.match) and (wanted.seed or wanted.rules != STANDARD):
        raise InvalidValue("A seed and house rules are for a new game, not --join or --match.")
    game_id = None
    if wanted.join is not None:
        if wanted.against or wanted.seats:
            raise InvalidValue(
                "A game that you join has its seats. Leave out --against and --seats."
            )
        game_id = pasted_id(wanted.join, "games")
        if pasted := pasted_link(wanted.join):
            login = login._replace(url=pasted.server)
    with login.client(login_name()) as client:
        table = _sit_down(client, wanted) if game_id is None else client.join(game_id)
        table = _wait_for_the_start(client, table)
        link = _link_to(client, table)
        try:
            _follow(client, table)
        except (EOFError, KeyboardInterrupt):
            name = ["--name", login.name] if login.name else []
            command = join_command(["neu", "play", "--join", link, *name])
            print(printable(f"You have left the table. To return: {command}"))
            return
        print(f"See it again at {link}")
        if file:
            _save(client.record(table.id), file)


def _sit_down(client: "Client", wanted: _Wanted) -> "Table":
    seats, bots = wanted.seats, [name.lower() for name in split_addresses(wanted.against)]
    if wanted.match:
        return client.match(seats=seats, bots=bots, lease_seconds=_LEASE_SECONDS)
    return client.create_game(
        seats=seats,
        bots=bots or ([] if seats else ["careful"]),
        rules=wanted.rules,
        seed=wanted.seed,
        private=(seats or 0) > len(bots) + 1,
    )


def _link_to(client: "Client", table: "Table") -> str:
    return f"{client.url}/#/games/{table.id}"


def _wait_for_the_start(client: "Client", table: "Table") -> "Table":
    try:
        if table.status == "waiting" and not table.rated:
            link = _link_to(client, table)
            print(f"Others can join in a browser, or with neu play --join, at {link}")
        while table.status == "waiting" and table.you:
            free = counted(sum(seat.name is None for seat in table.seats), "more player")
            print(f"Waiting for {free}. Ctrl-C gives up your seat.", flush=True)
            table = _next_version(client, table)
    except KeyboardInterrupt:
        # Otherwise the others would start a game with someone who has gone.
        (client.cancel if table.creator_id == client.me().id else client.leave)(table.id)
        raise
    if table.status == "cancelled":
        raise NeuError("The game was cancelled before it started.")
    if not table.you:
        raise NeuError("You no longer have a seat in this game.")
    return table


def _follow(client: "Client", table: "Table") -> None:
    """Tell each step and ask for each of our moves, until the game is over."""
    console = Console([seat.name or "" for seat in table.seats], table.view().seat, table.rules)
    first_round_told = table.round - 1
    while True:
        log = client.log(table.id, after_step=console.step)
        for entry in islice(log, table.step - console.step):
            console.tell(entry, aloud=entry.round >= first_round_told)
        if table.ranking:
            return console.finish(table.ranking)
        if table.is_over:
            raise NeuError("The game was cancelled.")
        if table.is_my_turn:
            left = max(client._local_time(table.deadline) - monotonic(), 0)
            view = table.view(seconds_left=left if table.deadline else None)
            table = _send(client, table, console.ask(view))
        else:
            console.wait_for(table.view())
            table = _next_version(client, table)


def _next_version(client: "Client", table: "Table") -> "Table":
    from neu_sdk.client.routes import LONG_WAIT

    version = table.version
    while table.version == version:
        if table.rated and table.status == "waiting":
            held = client.renew_leases([table.id], _LEASE_SECONDS).ids
            if held and table.id not in held:  # The lease had lapsed, so we have a new match.
                return client.table(held[0])
        table = client.table(table.id, wait=LONG_WAIT, after_version=version)
    return table


def _send(client: "Client", table: "Table", action: Action) -> "Table":
    try:
        if action.move:
            return client.move(table.id, action.move, step=table.step)
        if action.action == "draw":
            return client.draw(table.id, step=table.step)
        return client.resign(table.id)
    except Conflict:
        print("That was not played: the game had moved on.")
        return client.table(table.id)


def _save(record: Record, file: ClaimedFile) -> None:
    with interrupts_held(), replacing(file, keep_old=True) as stream:
        stream.write(f"{record.to_json()}\n")
    hint = "neu replay shows every hand, and neu review the mistakes."
    print(printable(f"Saved to {file.name}. {hint}"))
