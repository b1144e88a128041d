"""`neu run`."""

import gc
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from neu_sdk.bots import BUILT_IN
from neu_sdk.cli.login import Login, add_login_flags
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.hosting.addresses import FORMS, Code, split_addresses
from neu_sdk.hosting.entrants import Entrant, entrant
from neu_sdk.records.writer import RecordWriter, claim_output
from neu_sdk.signals import at_first_signal
from neu_sdk.terminal.flags import add_json_flag, add_logs_flag, add_names_flag, number
from neu_sdk.terminal.output import reserved_stdout
from neu_sdk.terminal.program import Program, orderly_stop
from neu_sdk.text.words import folded, listing

if TYPE_CHECKING:
    from neu_sdk.client.runner.source import Source
    from neu_sdk.hosting.process import AnyHost

_CHALLENGE_GAMES = 100
_MOST_WORKERS = 256
_LONGEST_NAME = 32
# Each flag that chooses a source of games, with the flags that it cannot be combined with.
_NOT_WITH = {
    "tournament": ("challenge", "accept", "against", "seats", "games"),
    "challenge": ("accept", "against", "seats"),
    "accept": ("against", "seats"),
}


def add_to(program: Program) -> None:
    parser = program.command("run", run, "neu run mybot.py:greedy --against careful --games 100")
    parser.set_defaults(refuse=parser.error)
    add = parser.add_argument
    add("address", metavar="BOT", help=FORMS)
    against = "play these built-in bots; default: whoever else asks for a match"
    add_names_flag(parser, "--against", "BUILT_IN", against)
    add("--seats", type=number(MIN_SEATS, MAX_SEATS), metavar="N", help="the size of a table")
    add("--tournament", metavar="ID_OR_LINK", help="enter this tournament, and play to its end")
    add("--challenge", metavar="NAME", help="invite that player to --games games; default: 100")
    accept = "accept these players' challenges and invitations; 'anyone' means all"
    add_names_flag(parser, "--accept", "NAME", accept)
    parallel = "the most games at once; default: 8, or for a Python bot what a tournament allows"
    add("--parallel", type=number(1), metavar="N", help=parallel)
    add("--games", type=number(1), metavar="N", help="stop after N games")
    add("--save", type=Path, metavar="FILE", help="add the games, with notes, to FILE")
    workers = "run the bot in N processes; default: 1. Give 0 to use a debugger"
    add("--workers", type=number(0, _MOST_WORKERS), default=1, metavar="N", help=workers)
    patience = "give up on a server that has not answered for S seconds; default: never"
    add("--patience", type=number(0), metavar="S", help=patience)
    add_logs_flag(parser)
    finish = "also finish the open games after `kill`, and not only after Ctrl-C"
    add("--finish-games", action="store_true", help=finish)
    add_json_flag(parser)
    add_login_flags(parser, "the player's name; default: from BOT, as in mybot.greedy")
    parser.bundle("wanted", _Wanted)


class _Wanted(NamedTuple):
    """The games that the bot is to play."""

    tournament: str | None
    challenge: str | None
    accept: list[str]
    against: list[str]
    seats: int | None
    parallel: int | None
    games: int | None


def run(
    address: str,
    wanted: _Wanted,
    login: Login,
    save: Path | None,
    workers: int,
    patience: int | None,
    logs: Path | None,
    finish_games: bool,
    as_json: bool,
    refuse: Callable[[str], NoReturn],
) -> int:
    """Keep a bot playing on a server: rated matches, a tournament or a challenge.

    The first run registers a name, and saves its token in ~/.config/neu. Without --name, it uses
    NEU_TOKEN if that is set for the server in NEU_URL. A slow bot gets fewer games at once.
    If the bot fails, it resigns that game and plays on. Ctrl-C finishes the open games and stops.
    A second Ctrl-C stops at once. Run the command again to continue.
    """
    from neu_sdk.cli.commentary import Commentary
    from neu_sdk.client.runner.loop import Runner
    from neu_sdk.client.tokens import only_run_of

    if conflict := _conflict(wanted):
        refuse(conflict)
    if logs and not workers:
        refuse("--logs does not go with --workers 0")
    source, doing = _source(wanted)
    bot = entrant(address)
    if bot.is_named and not login.name:
        login = login._replace(name=bot.name)
    with orderly_stop() as check_stop, ExitStack() as stack:
        output = stack.enter_context(reserved_stdout())
        hosts = _hosts(bot, workers, logs, stack)
        file = None
        if save:
            claimed = stack.enter_context(claim_output(save))
            file = stack.enter_context(closing(RecordWriter(claimed, append=True)))
        client = login.client(_name_for(bot), link=wanted.tournament, bot=_identity(bot))
        stack.enter_context(client)
        stack.enter_context(only_run_of(client, me := client.me()))
        commentary = stack.enter_context(Commentary(client, me.id, output, file, as_json=as_json))
        commentary.say(f"{me.name} {doing} at {client.url}.")
        client = client._twin(patience=inf if patience is None else patience)
        runner = Runner(client, hosts, source, commentary.report, keeps_records=bool(file))

        def wind_down(_: int) -> None:
            commentary.outlives_readers = True
            runner.wind_down()
            with suppress(OSError):  # A signal handler cannot safely print.
                os.write(2, b"\nStopping. A second Ctrl-C stops at once.\n")

        stops = [signal.SIGINT, signal.SIGTERM] if finish_games else [signal.SIGINT]
        stack.enter_context(at_first_signal(stops, wind_down))
        # The tables of one answer are thousands of objects, with no cycle among them.
        gc.set_threshold(50_000)
        try:
            runner.run(check_stop)
        except KeyboardInterrupt as interrupt:
            for note in getattr(interrupt, "__notes__", ()):
                commentary.say(note)
        return commentary.sum_up()


def _hosts(bot: Entrant, workers: int, folder: Path | None, stack: ExitStack) -> list["AnyHost"]:
    """Return them once the bot is ready, so that no clock runs while it loads."""
    from neu_sdk.hosting.child import Launch
    from neu_sdk.hosting.host import Host
    from neu_sdk.hosting.loader import load
    from neu_sdk.hosting.logs import Logs
    from neu_sdk.hosting.process import started

    if not workers and (bot.is_here or isinstance(bot.bot, Code)):
        return [Host(bot.name, bot.bot if bot.is_here else load(bot.bot))]
    logs = Logs(folder)
    logs.add(bot.name)
    return stack.enter_context(started(bot, Launch(logs.write), workers or 1))


def _conflict(wanted: _Wanted) -> str | None:
    given = {flag for flag, value in wanted._asdict().items() if value not in (None, [])}
    for flag, others in _NOT_WITH.items():
        if flag in given and (other := next(filter(given.__contains__, others), None)):
            return f"--{other} does not go with --{flag}"
    return None


def _source(wanted: _Wanted) -> tuple["Source", str]:
    """Return where the games come from, and a phrase that tells the user so."""
    from neu_sdk.client.runner.challenge import Challenge
    from neu_sdk.client.runner.invitations import Invitations
    from neu_sdk.client.runner.matches import Matches
    from neu_sdk.client.runner.source import DEFAULT_PARALLEL
    from neu_sdk.client.runner.tournaments import OneTournament

    games, parallel = wanted.games, wanted.parallel or DEFAULT_PARALLEL
    if wanted.tournament is not None:
        return OneTournament(wanted.tournament, wanted.parallel), "plays a tournament"
    if wanted.challenge is not None:
        source = Challenge(wanted.challenge, games=games or _CHALLENGE_GAMES, parallel=parallel)
        return source, f"challenges {wanted.challenge}"
    if names := wanted.accept:
        # "ada, ben" may be two names, or one.
        welcome = {folded(part) for name in names for part in (name, *name.split(","))}
        senders = None if "anyone" in welcome else welcome
        accepted = Invitations(senders, games=games, parallel=wanted.parallel)
        return accepted, f"accepts invitations from {listing(name.strip(',') for name in names)}"
    against = split_addresses(wanted.against)
    matches = Matches(seats=wanted.seats, against=against, parallel=parallel, games=games)
    return matches, f"plays {listing(against or ['whoever asks for a match'])}"


def _name_for(bot: Entrant) -> str:
    if not isinstance(bot.bot, Code):
        return f"my-{bot.name}"[:_LONGEST_NAME]
    module = Path(bot.bot.place).name.removesuffix(".py")
    return (f"{module}.{bot.name}" if bot.bot.attribute else bot.name)[-_LONGEST_NAME:]


def _identity(bot: Entrant) -> str | None:
    """Return what tells a user's bot from another of the same name."""
    if isinstance(code := bot.bot, Code):
        return str(Path(code.folder, Path(code.place).name))
    return None if bot.bot in BUILT_IN.values() else f"{bot.address} in {Path.cwd()}"
