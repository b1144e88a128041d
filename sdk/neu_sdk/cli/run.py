"""`neu run`."""

import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk.cli.signing_in import add_server_flags, client_for
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import BotError, NeuError
from neu_sdk.terminal.program import Arguments, Program, add_json_flag, number, print_json
from neu_sdk.text.words import counted, listing, printable

if TYPE_CHECKING:
    from neu_sdk.client.client import Client
    from neu_sdk.client.resources.table import Table
    from neu_sdk.client.runner import Runner


def add_to(program: Program) -> None:
    parser = program.command("run", run, "neu run mybot.py:greedy --against careful --games 100")
    parser.add_argument(
        "bot", metavar="BOT", help="a built-in, file.py:function or module:function"
    )
    parser.add_argument("--name", help="the player's name; default: from BOT, as in mybot.greedy")
    parser.add_argument(
        "--against",
        nargs="+",
        action="extend",
        default=[],
        metavar="BUILT_IN",
        help="play these built-in bots; default: whoever else asks for a match",
    )
    parser.add_argument(
        "--seats", type=number(MIN_SEATS, MAX_SEATS), metavar="N", help="the size of a table"
    )
    parser.add_argument(
        "--parallel", type=number(1), default=8, metavar="N", help="games at once; default: 8"
    )
    parser.add_argument("--games", type=number(1), metavar="N", help="stop after this many")
    add_json_flag(parser)
    add_server_flags(parser)


def run(arguments: Arguments) -> int:
    """Keep a bot playing rated matches on a server.

    It registers the first time, and keeps the token in ~/.config/neu. At NEU_URL's server and
    without --name, it uses NEU_TOKEN instead if that is set. It takes up the games that it left
    unfinished. Where the bot fails, that game is resigned and the others go on. Ctrl-C stops it.
    """
    from neu_sdk.client.client import Client
    from neu_sdk.client.runner import Runner, leave_waiting_matches
    from neu_sdk.client.tokens import only_run_of
    from neu_sdk.running.loading import load_bot

    bot = load_bot(arguments.bot)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    client = client_for(arguments, arguments.url, _name_for(arguments.bot))
    with client, only_run_of(client, name := client.me().name):
        against = [name for names in arguments.against for name in names.split(",") if name]
        _say(f"{name} plays {listing(against or ['whoever asks for a match'])} at {client.url}.")
        runner = Runner(
            client,
            bot,
            seats=arguments.seats,
            against=against,
            parallel=arguments.parallel,
            games=arguments.games,
        )
        hurried = Client(client.url, client.token, timeout=5, patience=2)
        try:
            tally = _follow(arguments, runner)
        finally:
            with suppress(NeuError):
                leave_waiting_matches(hurried)
        _report_run(arguments, hurried, tally)
    return 1 if tally["failures"] else 0


def _name_for(bot: str) -> str:
    place, _, function = bot.strip().rpartition(":")
    module = Path(place).name.removesuffix(".py")
    return f"{module}.{function}"[-32:] if place else f"my-{function.lower()}"


def _follow(arguments: Arguments, runner: "Runner") -> dict[str, int]:
    """Report what happens until the run ends or is stopped, and return the counts."""
    tally, tracebacks = {"games": 0, "won": 0, "failures": 0}, set[str]()
    if runner.under_way:
        _say(f"It takes up {counted(runner.under_way, 'unfinished game')}.")
    with suppress(KeyboardInterrupt):
        for event in runner.run():
            if isinstance(event, BotError):
                tally["failures"] += 1
                _report_failure(event, tracebacks)
            else:
                tally["games"] += 1
                tally["won"] += _report_game(arguments, event) == 1
    if runner.has_given_up:
        _say("The bot failed in game after game, so no more were opened.")
    return tally


def _report_run(arguments: Arguments, client: "Client", tally: dict[str, int]) -> None:
    rating = client.me().rating
    if arguments.json:
        print_json(tally | {"rating": rating})
    else:
        games = counted(tally["games"], "game")
        print(f"Won {tally['won']:,} of {games}. The rating is now {rating:.0f}.")
    if left := client.turns().unfinished:
        _say(f"{counted(left, 'game')} left unfinished, for the next run to take up.")


def _report_game(arguments: Arguments, table: "Table") -> int:
    """Print how a game ended, and return the bot's place in it."""
    assert table.you and table.ranking  # noqa: PT018
    place = table.ranking.index(table.you.seat) + 1
    names = [table.seats[seat].name for seat in table.ranking]
    if arguments.json:
        print_json({"game": table.id, "place": place, "ranking": names, "steps": table.step})
    else:
        print(printable(f"{table.id}  {'won ' if place == 1 else 'lost'}  {listing(names)}"))
    sys.stdout.flush()
    return place


def _report_failure(failure: BotError, shown: set[str]) -> None:
    trace = "".join(traceback.format_exception(failure.__cause__)) if failure.__cause__ else ""
    if trace not in shown:
        shown.add(trace)
        sys.stderr.write(trace)
    _say(f"{str(failure).rstrip('.')}. The game is resigned.")


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr)
