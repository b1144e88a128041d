"""What `neu arena` and `neu league` share: their flags, and how they are run and stopped."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import Any
from unicodedata import normalize

from neu_sdk.terminal.program import Arguments, Parser, add_json_flag, number
from neu_sdk.terminal.progress import Progress
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.terminal.stopping import orderly_stop

ONLY_HELP = "play only game N of the run with this --seed"


def add_contest_flags(parser: Parser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=seconds,
        metavar="S",
        help="a bot that takes longer for a move forfeits that game (no limit)",
    )
    parser.add_argument(
        "--error-rate",
        type=rate,
        default=0.05,
        metavar="P",
        help="how often a verdict or an interval may be wrong (0.05)",
    )
    parser.add_argument("--seed", help="one seed gives one result (a new one each time)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=number(1), metavar="N", help="processes (one a core)")
    where.add_argument("--dask", metavar="ADDRESS", help="play on this Dask scheduler's cluster")
    parser.add_argument("--save", metavar="FILE", help="write the records, as JSON Lines")
    add_json_flag(parser)
    add_rule_flags(parser)


def seconds(text: str) -> float:
    """Read 0.5, 0,5, 0.5s or 500ms."""
    text = normalize("NFKC", text).strip().lower().replace(",", ".")
    return float(text[:-2]) / 1000 if text.endswith("ms") else float(text.removesuffix("s"))


def rate(text: str) -> float:
    """Read 0.05, 0,05 or 5%."""
    text = text.strip().replace(",", ".")
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


@contextmanager
def contest_run(arguments: Arguments) -> Iterator[tuple[dict[str, Any], Progress]]:
    """Yield the flags as arguments for `arena` or `league`, and the line that shows progress."""
    with orderly_stop(), ExitStack() as stack:
        executor, workers = None, arguments.workers
        if arguments.dask is not None:
            from neu_sdk.lab.contests.cluster import cluster

            executor, workers = stack.enter_context(cluster(arguments.dask))
        progress = stack.enter_context(Progress())
        stack.enter_context(redirect_stdout(sys.stderr))  # What bots print is not the report.
        same = ("games", "only", "move_seconds", "error_rate", "seed", "save")
        options = {name: getattr(arguments, name) for name in same}
        options.update(rules=rules_of(arguments), workers=workers, executor=executor, isolate=True)
        yield options, progress
