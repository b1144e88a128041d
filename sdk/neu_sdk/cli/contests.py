"""What `neu arena` and `neu league` share: their flags, and how they are run and stopped."""

import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any
from unicodedata import normalize

from neu_sdk.terminal.program import Arguments, Parser, add_json_flag, number
from neu_sdk.terminal.progress import Progress
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.terminal.stopping import orderly_stop
from neu_sdk.text.words import quoted

ONLY_HELP = "play only game N of the run with this --seed"
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")  # 1,500 can be read in two ways.


def add_contest_flags(parser: Parser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=_amount("1.5, 1.5s or 1500ms", {"ms": 1000, "s": 1}),
        metavar="S",
        help="a bot that takes longer for a move forfeits that game (no limit)",
    )
    parser.add_argument(
        "--error-rate",
        type=_amount("0.05 or 5%", {"%": 100}),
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


def _amount(example: str, divisors: dict[str, int]) -> Callable[[str], float]:
    """Return an argument type for a decimal number, which may end in one of these units."""

    def read(typed: str) -> float:
        text = normalize("NFKC", typed).strip().lower()
        unit = next(filter(text.endswith, divisors), "")
        digits = text.removesuffix(unit).strip()
        if not _THOUSANDS_OR_DECIMALS.fullmatch(digits):
            with suppress(ValueError):
                return float(digits.replace(",", ".")) / divisors.get(unit, 1)
        raise ArgumentTypeError(f"give a number such as {example}, not {quoted(typed)}")

    return read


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
