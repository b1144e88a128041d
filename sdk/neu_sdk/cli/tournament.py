"""`neu tournament`: the organiser's side. Entrants use `neu run --tournament`."""

import shutil
import sys
from dataclasses import asdict
from datetime import UTC
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from neu_sdk.cli.login import URL_HELP, Login, add_login_flags, login_name, server_of
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.hosting.addresses import split_addresses
from neu_sdk.records.writer import write_report
from neu_sdk.terminal.flags import (
    add_json_flag,
    add_names_flag,
    add_rule_flags,
    file_to_write,
    number,
)
from neu_sdk.terminal.output import print_json
from neu_sdk.terminal.program import Command, Parser, Program
from neu_sdk.text.commands import join_command
from neu_sdk.text.layout import columns
from neu_sdk.text.words import counted, folded, listing, printable, quoted

if TYPE_CHECKING:
    from neu_sdk import Client, Standing, Tournament, TournamentSummary

_LINK = "'http://127.0.0.1:8000/#/tournaments/Tn8wR2xq5LcK7vZd'"
_REDRAW_SECONDS, _LOG_SECONDS = 1, 5
_CANCELLED = {
    "cancelled_by_creator": "was cancelled by its creator",
    "too_few_entrants": "was cancelled, since too few players entered",
    "expired": "was cancelled, since nobody started it",
    "banned": "was cancelled, since its creator was banned",
}


def add_to(program: Program) -> None:
    example = 'neu tournament create "Class of spring" --games 100 --bots careful'
    group = program.group("tournament", "Organise a round-robin on a server.", example)

    def command(name: str, run: Command, example: str) -> Parser:
        parser = group.command(name, run, example)
        if run not in (create, list_own):
            parser.add_argument("link", metavar="ID_OR_LINK")
        add_json_flag(parser)
        if run is not show:
            add_login_flags(parser)
        return parser

    _add_plan(command("create", create, example))
    command("start", start, f"neu tournament start {_LINK}")
    add = command("show", show, f"neu tournament show {_LINK} --watch --csv final.csv").add_argument
    add("--url", help=URL_HELP)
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
        ("--parallel", number(1), 8, "the most games that an entrant has at once"),
        ("--away-seconds", number(1), 300, "how long it waits at the end for those who are away"),
    ]:
        add(flag, type=kind, default=default, metavar="N", help=f"{meaning}; default: {default}")
    add_names_flag(parser, "--bots", "BUILT_IN", "enter these built-in bots, to compare with")
    add_names_flag(parser, "--invite", "NAME", "only they may enter; it starts when all answer")
    add("--starts-at", metavar="TIME", help="as in 2026-12-25T09:30+09:00; UTC without an offset")
    add("--late-entry", action="store_true", help="let players enter after the start, and catch up")
    add("--private", action="store_true", help="leave it and its games out of public lists")
    add_rule_flags(parser)


class _Plan(TypedDict):
    games: int
    seats: int
    turn_seconds: int
    parallel: int
    away_seconds: int
    late_entry: bool
    invite: list[str]
    starts_at: str | None
    private: bool
    rules: Rules


def create(
    title: str | None, bots: list[str], login: Login, as_json: bool, **plan: Unpack[_Plan]
) -> None:
    """Create a tournament, and print its link and the command that entrants run.

    You are not entered. To play too, run that command yourself.
    """
    with login.client(login_name()) as client:
        tournament = client.create_tournament(title, bots=split_addresses(bots), join=False, **plan)
    _print(client, tournament, as_json)
    if not as_json:
        _print_next_steps(login, tournament, link_to(tournament, client.url))


def _print_next_steps(login: Login, tournament: "Tournament", link: str) -> None:
    def step(what: str, command: str, *more: str) -> None:
        # Entrants may have another system, and double quotes are those that every shell knows.
        print(f"\n{what}:\n  " + printable(f'neu {command} "{link}" {join_command(more)}'.strip()))

    games, room = counted(tournament.games, "game"), counted(tournament.max_entrants, "entrant")
    print(f"Each two entrants meet in {games}. It has room for {room}, built-in bots included.")
    print(f"Its page: {link}")
    key = ["--registration-key", login.registration_key] if login.registration_key else []
    step("Each entrant runs", "run bot.py --name NAME --tournament", *key)
    if not (tournament.starts_at or tournament.by_invitation):
        name = ["--name", login.name] if login.name else []
        step("When all have entered, start it", "tournament start", *name)
    step("Follow it, and keep the result", "tournament show", "--watch", "--csv", "standings.csv")


def start(link: str, login: Login, as_json: bool) -> None:
    """Start your tournament, with those who have entered."""
    with login.known_client(link) as client:
        _print(client, client.start_tournament(link), as_json)


def cancel(link: str, login: Login, as_json: bool) -> None:
    """Cancel your tournament and its open games. The standings stay as they are."""
    with login.known_client(link) as client:
        _print(client, client.cancel_tournament(link), as_json)


def remove(link: str, entrant: str, login: Login, as_json: bool) -> None:
    """Remove an entrant from your tournament, or withdraw yourself. It cannot be undone.

    Games against that entrant then count for nobody.
    """
    with login.known_client(link) as client:
        tournament = client.tournament(link)
        ids = {folded(line.name): line.player_id for line in tournament.standings}
        ids |= {folded(guest.name): guest.player_id for guest in tournament.invited}
        if not (player_id := ids.get(folded(entrant))):
            raise InvalidValue(f"{tournament.name} has no entrant {quoted(entrant)}.")
        _print(client, client.withdraw(tournament.id, player_id), as_json)


def list_own(login: Login, as_json: bool) -> None:
    """List the tournaments that you have created or entered, newest first."""
    with login.known_client() as client:
        found = list(client.tournaments(player=client.me().name))
    if as_json:
        for tournament in found:
            print_json(tournament_json(tournament, client.url))
    else:
        rows = [(link_to(each, client.url), f"{each.name} {state_of(each)}.") for each in found]
        print("\n".join(columns(rows)) or f"You have no tournament at {client.url}.")


def show(link: str, url: str | None, watch: bool, csv: Path | None, as_json: bool) -> None:
    """Show a tournament's standings. Anyone who has its link can.

    A score is how often an entrant stayed in the game longer than its opponent. If two intervals
    do not overlap, the difference is more than luck.
    """
    from neu_sdk.client.client import Client

    with Client(server_of(url, link)) as client:
        tournament = client.tournament(link)
        if watch:
            tournament = _watch(client._twin(patience=inf), tournament, as_json)
        _print(client, tournament, as_json)
        if csv:
            write_report(csv, client.standings_csv(tournament.id).decode())
            print(printable(f"Saved to {csv}."), file=sys.stderr)


def _watch(client: "Client", tournament: "Tournament", as_json: bool) -> "Tournament":
    """Show each state but the last, which is returned."""
    from neu_sdk.client.routes import LONG_WAIT

    redraws, shown = sys.stdout.isatty() and not as_json, 0
    while not tournament.is_over:
        if redraws:
            lines = tournament_text(tournament).splitlines()[: shutil.get_terminal_size().lines - 1]
            print("\x1b[H\x1b[J" + "\n".join(lines), flush=True)
        elif tournament.version > shown:
            _print(client, tournament, as_json)
        shown = tournament.version
        # The first wait limits how often it is shown. Only the tournament's end cuts it short.
        pause = _REDRAW_SECONDS if redraws else _LOG_SECONDS
        if (tournament := client.tournament(tournament.id, wait=pause)).version == shown:
            tournament = client.tournament(tournament.id, wait=LONG_WAIT, after_version=shown)
    if redraws and shown:
        print("\x1b[H\x1b[J", end="")
    return tournament


def _print(client: "Client", tournament: "Tournament", as_json: bool) -> None:
    if as_json:
        print_json(tournament_json(tournament, client.url))
    else:
        print(tournament_text(tournament))
    sys.stdout.flush()


def link_to(tournament: "TournamentSummary", url: str) -> str:
    return f"{url}/#/tournaments/{tournament.id}"


def state_of(tournament: "TournamentSummary") -> str:
    """Say where it stands, in words that follow its name."""
    if tournament.status == "waiting":
        at = tournament.starts_at
        start = f"starts at {at.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if at else "has not started"
        return f"{start}, and has {counted(tournament.entrants, 'entrant')} so far"
    if tournament.status == "cancelled":
        return _CANCELLED.get(tournament.end_reason or "", "was cancelled")
    if tournament.is_over:
        return f"is finished, after {counted(tournament.games_finished, 'game')}"
    return f"has played {tournament.games_finished:,} of {counted(tournament.games_total, 'game')}"


def tournament_text(tournament: "Tournament") -> str:
    """Return lines that are safe to print."""
    from neu_sdk.round_robin.standings import standings_text

    standings = tournament.standings
    lines = [printable(f"{tournament.name} {state_of(tournament)}.")]
    if tournament.started_at:
        more: dict[str, list[object]] = {
            "lost on time": [line.timeouts for line in standings],
            "late moves": [line.late_moves for line in standings],
            "resigned": [line.resigned for line in standings],
            "status": [_status(line) for line in standings],
        }
        lines.append(standings_text(standings, {name: it for name, it in more.items() if any(it)}))
    elif standings:
        names = [f"{line.name} (away)" if line.away else line.name for line in standings]
        lines.append(printable(f"Entered: {listing(names)}."))
    if until := tournament.waits_until:
        away = listing(line.name for line in standings if line.away and line.games_left)
        when = f"{until.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
        lines.append(printable(f"It waits for {away} until {when}. Whoever is away then is out."))
    if tournament.status == "finished":
        lines.append(printable(_outcome(tournament)))
    if guests := tournament.invited:
        lines.append(printable(f"No answer yet from {listing(guest.name for guest in guests)}."))
    return "\n".join(lines)


def _status(line: "Standing") -> str:
    return line.left or ("away" if line.away else "")


def _outcome(tournament: "Tournament") -> str:
    names = [line.name for line in tournament.standings if line.player_id in tournament.winner_ids]
    if not names:
        return "No game counts, so there is no winner."
    return f"{listing(names)} {'wins' if len(names) == 1 else 'share first place'}."


def tournament_json(tournament: "TournamentSummary", url: str) -> dict[str, Any]:
    """Return it as the API has it, with its link."""
    return asdict(tournament) | {"link": link_to(tournament, url)}
