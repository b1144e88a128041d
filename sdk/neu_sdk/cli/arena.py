"""`neu arena`."""

import sys
from contextlib import ExitStack, redirect_stdout
from unicodedata import normalize

from neu_sdk.running.addresses import FORMS
from neu_sdk.terminal.program import Arguments, Parser, Program, add_json_flag, number, print_json
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.terminal.stopping import orderly_stop


def add_to(program: Program) -> None:
    parser = program.command("arena", run, "neu arena examples/first_bot.py:greedy careful")
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"[NAME=]WHAT: {FORMS}")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--games", type=number(1), metavar="N", help="play N games, come what may")
    length.add_argument(
        "--max-games",
        type=number(1),
        default=20_000,
        metavar="N",
        help="give up after N games without a verdict (20,000)",
    )
    length.add_argument(
        "--only", type=number(1), metavar="N", help="play only game N of the run with this --seed"
    )
    parser.add_argument(
        "--error-rate",
        type=rate,
        default=0.05,
        metavar="P",
        help="how often a wrong winner may be named (0.05)",
    )
    add_move_seconds_flag(parser)
    parser.add_argument("--seed", help="one seed gives one result (a new one each time)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=number(1), metavar="N", help="processes (one a core)")
    where.add_argument("--dask", metavar="ADDRESS", help="play on this Dask scheduler's cluster")
    parser.add_argument("--save", metavar="FILE", help="write the records, as JSON Lines")
    add_json_flag(parser)
    add_rule_flags(parser)


def add_move_seconds_flag(parser: Parser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=seconds,
        metavar="S",
        help="a bot that takes longer for a move forfeits that game (no limit)",
    )


def seconds(text: str) -> float:
    """Read 0.5, 0,5, 0.5s or 500ms."""
    text = normalize("NFKC", text).strip().lower().replace(",", ".")
    return float(text[:-2]) / 1000 if text.endswith("ms") else float(text.removesuffix("s"))


def rate(text: str) -> float:
    """Read 0.05, 0,05 or 5%."""
    text = text.strip().replace(",", ".")
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def run(arguments: Arguments) -> None:
    """Find out which bot is stronger, and how sure that is.

    2 to 7 bots play the same deals from every seat, until one is surely the strongest.
    A bot that raises, exits, returns an illegal move or runs out of time forfeits that game.
    """
    from neu_sdk.lab import ArenaResult, arena
    from neu_sdk.terminal.progress import Progress

    def show(so_far: ArenaResult) -> None:
        rates = (
            f"{s.name} {s.win_rate:.1%} ({s.low:.1%} to {s.high:.1%})" for s in so_far.standings
        )
        progress.show(f"{so_far.games:,} games: {', '.join(rates)}")

    with orderly_stop(), ExitStack() as stack:
        executor, workers = None, arguments.workers
        if arguments.dask is not None:
            from neu_sdk.lab.contests.cluster import cluster

            executor, workers = stack.enter_context(cluster(arguments.dask))
        progress = stack.enter_context(Progress())
        stack.enter_context(redirect_stdout(sys.stderr))  # What bots print is not the report.
        result = arena(
            arguments.bots,
            games=arguments.games,
            max_games=arguments.max_games,
            error_rate=arguments.error_rate,
            seed=arguments.seed,
            rules=rules_of(arguments),
            workers=workers,
            executor=executor,
            save=arguments.save,
            progress=show,
            only=arguments.only,
            move_seconds=arguments.move_seconds,
            isolate=True,
        )
    if arguments.json:
        print_json(result.to_dict())
    else:
        print(result)
