"""`neu play`: a person at the terminal, against bots or on a server."""

import shlex
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk import Action, BotError, Game, InvalidValue, NeuError, Record, View
from neu_sdk.cli.console import Console
from neu_sdk.cli.signing_in import add_server_flags, client_for, login_name
from neu_sdk.cli.sources import game_address
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, STANDARD
from neu_sdk.game import label
from neu_sdk.running.addresses import Code, split_addresses
from neu_sdk.running.asking import print_failure, print_game_over_failure
from neu_sdk.running.entrants import Entrant, entrant
from neu_sdk.running.hosting import Host
from neu_sdk.terminal.program import Arguments, Program, number
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.terminal.stopping import orderly_stop
from neu_sdk.text.words import counted, printable

if TYPE_CHECKING:
    from neu_sdk.client.client import Client
    from neu_sdk.client.resources.table import Table
    from neu_sdk.running.bot_process import BotProcess

_WAIT_SECONDS = 25


def add_to(program: Program) -> None:
    parser = program.command("play", run, "neu play --against expert careful")
    add = parser.add_argument
    add("--against", nargs="+", action="extend", default=[], metavar="BOT", help="default: careful")
    add(
        "--seats",
        type=number(MIN_SEATS, MAX_SEATS),
        metavar="N",
        help="the table's size; spare seats go to more bots, or on a server to people",
    )
    add("--name", help="your name; default: your login name")
    add("--save", type=Path, metavar="FILE", help="keep the game's record")
    add("--seed", help="the same seed deals the same cards")
    add_rule_flags(parser)

    add_server_flags(parser)
    add = (
        parser.add_argument_group("at a server's table").add_mutually_exclusive_group().add_argument
    )
    add("--join", metavar="LINK", help="sit down at a game, or return to it, by its link or id")
    add("--match", action="store_true", help="find a rated match")


def run(arguments: Arguments) -> None:
    """Play a game yourself, against bots or on a server.

    With no options, you play the bot `careful`, and need no server. A BOT is random, careful or
    expert; offline it can also be your own, as file.py, file.py:function or exec:COMMAND.
    On a server your name is registered the first time, and its token is kept in ~/.config/neu.
    """
    if (path := arguments.save) and (path.is_dir() or not path.parent.is_dir()):
        raise InvalidValue(f"Cannot save to {path}. Name a file in a folder that exists.")
    arguments.against = [name for names in arguments.against for name in split_addresses(names)]
    if arguments.url is not None or arguments.join is not None or arguments.match:
        _play_online(arguments)
    else:
        _play_offline(arguments)


def _play_offline(arguments: Arguments) -> None:
    entrants = [entrant(address) for address in arguments.against or ["careful"]]
    seats = arguments.seats or len(entrants) + 1
    if len(entrants) >= seats:
        raise InvalidValue(f"You and {counted(len(entrants), 'bot')} do not fit in {seats} seats.")
    game = Game(seats, seed=arguments.seed, rules=rules_of(arguments))
    with orderly_stop(), ExitStack() as stack:
        bots = [stack.enter_context(closing(_host(each))) for each in entrants]
        bot_at = dict(enumerate(islice(cycle(bots), seats - 1), 1))
        players = [arguments.name or login_name(), *(bot.name for bot in bot_at.values())]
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
            if arguments.save:
                _save(game.record(players), arguments.save)
        for seat, bot in bot_at.items():
            try:
                bot.game_over(game_id, seat, game.record(players))
            except BotError as failure:
                print_game_over_failure(failure)


def _host(bot: Entrant) -> "Host | BotProcess":
    """A user's code gets a process of its own, so that it cannot take the game down with it."""
    from neu_sdk.running.bot_process import BotProcess

    return BotProcess(bot, keyboard=True) if isinstance(bot.bot, Code) else Host(bot)


def _bots_action(bot: "Host | BotProcess", view: View, seed: str) -> Action:
    try:
        return bot.ask(view, seed)
    except BotError as failure:
        print_failure(f"{failure.bot} forfeits the game at step {failure.step}.", failure)
        return Action(view.seat, "resign")


def _play_online(arguments: Arguments) -> None:
    url, game_id = _place(arguments)
    with client_for(arguments, url, login_name()) as client:
        table = _sit_down(client, game_id, arguments)
        link = f"{client.url}/#/games/{table.id}"
        table = _wait_for_the_start(client, table, link)
        try:
            _follow(client, table)
        except (EOFError, KeyboardInterrupt):
            name = ["--name", arguments.name] if arguments.name else []
            command = shlex.join(["neu", "play", "--join", link, *name])
            print(printable(f"You have left the table. To return: {command}"))
            return
        print(f"See it again at {link}")
        if arguments.save:
            _save(client.record(table.id), arguments.save)


def _place(arguments: Arguments) -> tuple[str | None, str | None]:
    """Return the server, and the game to join if there is one."""
    joins = arguments.join is not None
    if (joins or arguments.match) and (arguments.seed or rules_of(arguments) != STANDARD):
        raise InvalidValue("A seed and house rules are for a new game, not --join or --match.")
    if joins and (arguments.against or arguments.seats):
        raise InvalidValue("A game that you join has its seats. Leave out --against and --seats.")
    if joins and (address := game_address(arguments.join)):
        return address
    return arguments.url, arguments.join


def _sit_down(client: "Client", game_id: str | None, arguments: Arguments) -> "Table":
    seats, bots = arguments.seats, [name.strip().lower() for name in arguments.against]
    if game_id is not None:
        return client.join(game_id)
    if arguments.match:
        return client.match(seats=seats, bots=bots)
    return client.create_game(
        seats=seats,
        bots=bots or ([] if seats else ["careful"]),
        rules=rules_of(arguments),
        seed=arguments.seed,
        private=(seats or 0) > len(bots) + 1,
    )


def _wait_for_the_start(client: "Client", table: "Table", link: str) -> "Table":
    try:
        if table.status == "waiting" and not table.rated:
            print(f"Others can join in a browser, or with neu play --join, at {link}")
        while table.status == "waiting":
            free = counted(sum(seat.name is None for seat in table.seats), "more player")
            print(f"Waiting for {free}. Ctrl-C gives up your seat.", flush=True)
            table = _next_version(client, table)
    except KeyboardInterrupt:
        # Or the others would start a game with someone who has gone.
        (client.cancel if table.creator_id == client.me().id else client.leave)(table.id)
        raise
    if table.status == "cancelled":
        raise NeuError("The game was cancelled before it started.")
    return table


def _follow(client: "Client", table: "Table") -> None:
    """Tell each step and ask for each of our moves, until the game is over."""
    view = table.view()
    console = Console([seat.name or "" for seat in table.seats], view.seat, table.rules)
    first_round_told = table.round - 1
    while True:
        for entry in islice(
            client.log(table.id, after_step=console.step), table.step - console.step
        ):
            console.tell(entry, aloud=entry.round >= first_round_told)
        if table.ranking:
            return console.finish(table.ranking)
        if table.turn == view.seat:
            left = (table.deadline - datetime.now(UTC)).total_seconds() if table.deadline else None
            table = _send(client, table, console.ask(table.view(), left))
        else:
            console.wait_for(table.view())
            table = _next_version(client, table)


def _next_version(client: "Client", table: "Table") -> "Table":
    version = table.version
    while table.version == version:
        table = client.table(table.id, wait=_WAIT_SECONDS, after_version=version)
    return table


def _send(client: "Client", table: "Table", action: Action) -> "Table":
    from neu_sdk.client.errors import Conflict

    try:
        if action.move:
            return client.move(table.id, action.move, step=table.step)
        if action.action == "draw":
            return client.draw(table.id, step=table.step)
        return client.resign(table.id)
    except Conflict:
        print("That was not played: the game had moved on.")
        return client.table(table.id)


def _save(record: Record, path: Path) -> None:
    record.save(path)
    print(printable(f"Saved to {path}. neu replay shows every hand, and neu review the mistakes."))
