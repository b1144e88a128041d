"""`neu arena`."""

from neu_sdk.cli.contests import ONLY_HELP, add_contest_flags, contest_run
from neu_sdk.running.addresses import FORMS, split_addresses
from neu_sdk.terminal.program import Arguments, Program, number, print_json


def add_to(program: Program) -> None:
    parser = program.command("arena", run, "neu arena examples/first_bot.py:greedy careful")
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"[NAME=]WHAT: {FORMS}")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--games", type=number(1), metavar="N", help="play N games, verdict or not")
    length.add_argument(
        "--max-games",
        type=number(1),
        default=20_000,
        metavar="N",
        help="give up after N games without a verdict (20,000)",
    )
    length.add_argument("--only", type=number(1), metavar="N", help=ONLY_HELP)
    add_contest_flags(parser)


def run(arguments: Arguments) -> None:
    """Find out which bot is stronger, and how sure that is.

    2 to 7 bots play the same deals from every seat, until one is surely the strongest.
    A bot that raises, exits, returns an illegal move or runs out of time forfeits that game.
    """
    from neu_sdk.lab import ArenaResult, arena

    def show(so_far: ArenaResult) -> None:
        rates = (
            f"{s.name} {s.win_rate:.1%} ({s.low:.1%} to {s.high:.1%})" for s in so_far.standings
        )
        progress.show(f"{so_far.games:,} games: {', '.join(rates)}")

    bots = split_addresses(arguments.bots)
    with contest_run(arguments) as (options, progress):
        result = arena(bots, max_games=arguments.max_games, progress=show, **options)
    if arguments.json:
        print_json(result.to_dict())
    else:
        print(result)
