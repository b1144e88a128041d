"""`neu play` at a server's table."""

import shlex
from itertools import islice
from time import monotonic

from neu_sdk import Action, Conflict, InvalidValue, NeuError, Record
from neu_sdk.answers import Table
from neu_sdk.cli.console import Console
from neu_sdk.cli.signing_in import client_for, login_name
from neu_sdk.client.api import LONG_WAIT
from neu_sdk.client.client import Client
from neu_sdk.engine.rules import STANDARD
from neu_sdk.terminal.program import Arguments
from neu_sdk.terminal.rule_flags import rules_of
from neu_sdk.text.pasted import pasted_id, pasted_link
from neu_sdk.text.words import counted, printable


def play_online(arguments: Arguments) -> Record | None:
    """Return the game's record if it is finished and --save asks for it."""
    url, game_id = _server_and_game(arguments)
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
            return None
        print(f"See it again at {link}")
        return client.record(table.id) if arguments.save else None


def _server_and_game(arguments: Arguments) -> tuple[str | None, str | None]:
    joins = arguments.join is not None
    if (joins or arguments.match) and (arguments.seed or rules_of(arguments) != STANDARD):
        raise InvalidValue("A seed and house rules are for a new game, not --join or --match.")
    if not joins:
        return arguments.url, None
    if arguments.against or arguments.seats:
        raise InvalidValue("A game that you join has its seats. Leave out --against and --seats.")
    link = pasted_link(arguments.join)
    return link.server if link else arguments.url, pasted_id(arguments.join, "games")


def _sit_down(client: Client, game_id: str | None, arguments: Arguments) -> Table:
    seats, bots = arguments.seats, [name.lower() for name in arguments.against]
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


def _wait_for_the_start(client: Client, table: Table, link: str) -> Table:
    try:
        if table.status == "waiting" and not table.rated:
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


def _follow(client: Client, table: Table) -> None:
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


def _next_version(client: Client, table: Table) -> Table:
    version = table.version
    while table.version == version:
        table = client.table(table.id, wait=LONG_WAIT, after_version=version)
    return table


def _send(client: Client, table: Table, action: Action) -> Table:
    try:
        if action.move:
            return client.move(table.id, action.move, step=table.step)
        if action.action == "draw":
            return client.draw(table.id, step=table.step)
        return client.resign(table.id)
    except Conflict:
        print("That was not played: the game had moved on.")
        return client.table(table.id)
