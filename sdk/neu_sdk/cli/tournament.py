"""`neu tournament`: the organiser's side. Entrants use `neu run --tournament`."""

import shlex
import shutil
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from neu_sdk.cli.signing_in import (
    add_server_flags,
    client_for,
    known_client,
    login_name,
    server_for,
)
from neu_sdk.cli.standings import link_to, state_of, tournament_json, tournament_text
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import InvalidValue
from neu_sdk.records.writing import write_report
from neu_sdk.running.addresses import split_addresses
from neu_sdk.terminal.narration import columns
from neu_sdk.terminal.program import (
    Arguments,
    Group,
    Parser,
    add_json_flag,
    add_names_flag,
    file_to_write,
    number,
    print_json,
)
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.text.words import counted, folded, printable, quoted

if TYPE_CHECKING:
    from neu_sdk.answers import Tournament
    from neu_sdk.client.client import Client

_LINK = "'http://127.0.0.1:8000/#/tournaments/Tn8wR2xq5LcK7vZd'"
_REDRAW_SECONDS, _LOG_SECONDS = 1, 5


def add_to(program: Group) -> None:
    example = "neu tournament create 'Class of spring' --games 100 --bots careful"
    group = program.group("tournament", "Organise a round-robin on a server.", example)

    def command(name: str, run: Callable[[Arguments], None], example: str) -> Parser:
        parser = group.command(name, run, example)
        if run not in (create, list_own):
            parser.add_argument("tournament", metavar="ID_OR_LINK")
        if run is not show:
            parser.add_argument("--name", help="your name; default: your login name")
        add_json_flag(parser)
        add_server_flags(parser, registers=run is not show)
        return parser

    _add_plan(command("create", create, example))
    command("start", start, f"neu tournament start {_LINK}")
    add = command("show", show, f"neu tournament show {_LINK} --watch --csv final.csv").add_argument
    add("--watch", action="store_true", help="keep showing it until it is over")
    add("--csv", type=file_to_write, metavar="FILE", help="save the standings for a spreadsheet")
    add = command("remove", remove, f"neu tournament remove {_LINK} ada").add_argument
    add("entrant", metavar="ENTRANT", help="the entrant's name")
    command("cancel", cancel, f"neu tournament cancel {_LINK}")
    command("list", list_own, "neu tournament list")


def _add_plan(parser: Parser) -> None:
    add = parser.add_argument
    add("title", nargs="?", metavar="TITLE", help="its name; default: from the date")
    for flag, kind, default, meaning in [
        ("--games", number(1), 20, "how often each two entrants meet"),
        ("--seats", number(MIN_SEATS, MAX_SEATS), 2, "the size of a table"),
        ("--turn-seconds", number(1), 30, "the time for one card"),
        ("--parallel", number(1), 8, "an entrant's games at once, which for people should be 1"),
    ]:
        add(flag, type=kind, default=default, metavar="N", help=f"{meaning}; default: {default}")
    add_names_flag(parser, "--bots", "BUILT_IN", "enter these built-in bots, to compare with")
    add_names_flag(parser, "--invite", "NAME", "only they may enter, and it starts when all have")
    add("--starts-at", metavar="TIME", help="as in 2026-12-25T09:30+09:00; UTC without an offset")
    add("--private", action="store_true", help="leave it and its games out of public lists")
    add_rule_flags(parser)


def create(arguments: Arguments) -> None:
    """Create a tournament, and print its link and the line that entrants run.

    You are its organiser, and no entrant. To play too, run that line yourself.
    """
    with client_for(arguments, arguments.url, login_name()) as client:
        tournament = client.create_tournament(
            arguments.title,
            games=arguments.games,
            seats=arguments.seats,
            turn_seconds=arguments.turn_seconds,
            parallel=arguments.parallel,
            rules=rules_of(arguments),
            bots=split_addresses(arguments.bots),
            join=False,
            invite=arguments.invite,
            starts_at=arguments.starts_at,
            private=arguments.private,
        )
    _print(arguments, client, tournament)
    if not arguments.json:
        _print_next_steps(arguments, tournament, link_to(tournament, client.url))


def _print_next_steps(arguments: Arguments, tournament: "Tournament", link: str) -> None:
    def step(what: str, command: str, *more: str) -> None:
        # Double quotes are the only ones that every shell knows, that of Windows included.
        print(f"\n{what}:\n  " + printable(f'neu {command} "{link}" {shlex.join(more)}'.strip()))

    print(f"Each two entrants meet in {counted(tournament.games, 'game')}. Its page: {link}")
    key = ["--registration-key", arguments.registration_key] if arguments.registration_key else []
    step("Each entrant runs", "run bot.py --name NAME --tournament", *key)
    if not (tournament.starts_at or tournament.by_invitation):
        name = ["--name", arguments.name] if arguments.name else []
        step("When all have entered, start it", "tournament start", *name)
    step("Follow it, and keep the result", "tournament show", "--watch", "--csv", "standings.csv")


def start(arguments: Arguments) -> None:
    """Start your tournament, with those who have entered."""
    with _organiser(arguments) as client:
        _print(arguments, client, client.start_tournament(arguments.tournament))


def cancel(arguments: Arguments) -> None:
    """Cancel your tournament and its open games. The standings stay as they are."""
    with _organiser(arguments) as client:
        _print(arguments, client, client.cancel_tournament(arguments.tournament))


def remove(arguments: Arguments) -> None:
    """Remove an entrant from your tournament for good, or withdraw yourself.

    The entrant's meetings then count for nobody.
    """
    with _organiser(arguments) as client:
        tournament = client.tournament(arguments.tournament)
        ids = {folded(line.name): line.player_id for line in tournament.standings}
        ids |= {folded(guest.name): guest.player_id for guest in tournament.invited}
        if not (player_id := ids.get(folded(arguments.entrant))):
            raise InvalidValue(f"{tournament.name} has no entrant {quoted(arguments.entrant)}.")
        _print(arguments, client, client.withdraw(tournament.id, player_id))


def list_own(arguments: Arguments) -> None:
    """List the tournaments that you have created or entered, newest first."""
    with _organiser(arguments) as client:
        found = list(client.tournaments(player=client.me().name))
    if arguments.json:
        for tournament in found:
            print_json(tournament_json(tournament, client.url))
    else:
        rows = [(link_to(each, client.url), f"{each.name} {state_of(each)}.") for each in found]
        print("\n".join(columns(rows)) or f"You have no tournament at {client.url}.")


def show(arguments: Arguments) -> None:
    """Show a tournament's standings. Anyone who has its link can.

    An entrant's score is the share of its meetings in which it outlasted the other. Where the
    intervals of two entrants do not overlap, the difference is real.
    """
    from neu_sdk.client.client import Client

    with Client(server_for(arguments, arguments.tournament)) as client:
        tournament = client.tournament(arguments.tournament)
        if arguments.watch:
            tournament = _watch(arguments, client, tournament)
        _print(arguments, client, tournament)
        if arguments.csv:
            write_report(arguments.csv, client.standings_csv(tournament.id).decode())
            print(printable(f"Saved to {arguments.csv}."), file=sys.stderr)


def _watch(arguments: Arguments, client: "Client", tournament: "Tournament") -> "Tournament":
    """Show each state but the last, which is returned."""
    from neu_sdk.client.api import LONG_WAIT

    redraws, shown = sys.stdout.isatty() and not arguments.json, 0
    while not tournament.is_over:
        if redraws:
            lines = tournament_text(tournament).splitlines()[: shutil.get_terminal_size().lines - 1]
            print("\x1b[H\x1b[J" + "\n".join(lines), flush=True)
        elif tournament.version > shown:
            _print(arguments, client, tournament)
        shown = tournament.version
        # The first wait limits how often it is shown. Only the tournament's end cuts it short.
        pause = _REDRAW_SECONDS if redraws else _LOG_SECONDS
        if (tournament := client.tournament(tournament.id, wait=pause)).version == shown:
            tournament = client.tournament(tournament.id, wait=LONG_WAIT, after_version=shown)
    if redraws and shown:
        print("\x1b[H\x1b[J", end="")
    return tournament


def _organiser(arguments: Arguments) -> "Client":
    """A new player would have no tournament, so no name is registered here."""
    url = server_for(arguments, getattr(arguments, "tournament", None))
    return known_client(arguments, url, login_name())


def _print(arguments: Arguments, client: "Client", tournament: "Tournament") -> None:
    if arguments.json:
        print_json(tournament_json(tournament, client.url))
    else:
        print(tournament_text(tournament))
    sys.stdout.flush()
