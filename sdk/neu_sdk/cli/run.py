"""`neu run`."""

import os
import signal
import sys
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

from neu_sdk.engine.play import name_of
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.errors import BotError
from neu_sdk.terminal import Arguments, Program, add_json_flag, number, print_json
from neu_sdk.words import counted, listing, printable

if TYPE_CHECKING:
    from neu_sdk.client.client import Client
    from neu_sdk.client.models import Table


def add_to(program: Program) -> None:
    parser = program.command("run", run, "neu run mybot.py:greedy --against careful --games 100")
    parser.add_argument(
        "bot", metavar="BOT", help="a built-in, file.py:function or module:function"
    )
    parser.add_argument("--url", help="the server; default: NEU_URL, or else http://127.0.0.1:8000")
    parser.add_argument("--name", help="the player's name; default: the function's")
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
    parser.add_argument(
        "--registration-key",
        default=os.environ.get("NEU_REGISTRATION_KEY"),
        metavar="KEY",
        help="if the server asks for one; default: NEU_REGISTRATION_KEY",
    )
    add_json_flag(parser)


def run(arguments: Arguments) -> int:
    """Keep a bot playing rated matches on a server.

    It registers the first time and keeps the token in ~/.config/neu; without --name, NEU_TOKEN
    is used if it is set. It takes up the games that it had left unfinished. Where the bot fails,
    that game is resigned and the others go on. Ctrl-C stops it.
    """
    from neu_sdk.bots.loading import load_bot
    from neu_sdk.client.runner import Runner

    bot = load_bot(arguments.bot)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _sign_in(arguments, name_of(bot)) as client:
        runner = Runner(
            client,
            bot,
            seats=arguments.seats,
            against=[name for names in arguments.against for name in names.split(",") if name],
            parallel=arguments.parallel,
            games=arguments.games,
        )
        rivals = listing(arguments.against or ["whoever asks for a match"])
        _say(f"{client.me().name} plays {rivals} at {client.url}.")
        if runner.unfinished:
            _say(f"It takes up {counted(len(runner.unfinished), 'unfinished game')}.")
        played = won = failures = 0
        with suppress(KeyboardInterrupt):
            for event in runner.run():
                if isinstance(event, BotError):
                    failures += 1
                    _report_failure(event)
                else:
                    played, won = played + 1, won + (_report_game(arguments, event) == 1)
        if runner.unfinished or played != arguments.games:
            runner.leave_waiting_matches()
        rating = client.me().rating
        if arguments.json:
            print_json({"games": played, "won": won, "failures": failures, "rating": rating})
        else:
            print(f"Won {won:,} of {counted(played, 'game')}. The rating is now {rating:.0f}.")
        if left := len(runner.unfinished):
            _say(f"{counted(left, 'game')} left unfinished. Run again soon to take them up.")
    return 1 if failures else 0


def _sign_in(arguments: Arguments, bot_name: str) -> "Client":
    from neu_sdk.bots import BUILT_IN
    from neu_sdk.client.client import Client
    from neu_sdk.client.tokens import sign_in

    if not arguments.name and (client := Client(arguments.url)).token:
        return client
    default = f"my-{bot_name}" if bot_name in BUILT_IN else bot_name
    return sign_in(arguments.url, arguments.name or default, arguments.registration_key)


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


def _report_failure(failure: BotError) -> None:
    if failure.__cause__:
        traceback.print_exception(failure.__cause__)
    _say(f"{failure} The game is resigned.")


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr)
