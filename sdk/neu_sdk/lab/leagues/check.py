"""Tries one bot as a league would run it, so that its author can mend it before handing it in."""

import os
import re
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from neu_sdk.engine.rules import Rules
from neu_sdk.hosting.addresses import Code, split_name
from neu_sdk.hosting.hand_ins import name_of
from neu_sdk.lab.contests.bot_stats import BotStats, Forfeit, repeat_command
from neu_sdk.lab.contests.contest import Contest
from neu_sdk.lab.contests.options import seed_of_run, terms_of
from neu_sdk.lab.leagues.league import plans
from neu_sdk.lab.leagues.lineup import folder_or_zip, line_up
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.text.words import counted, listing, printable


@dataclass(frozen=True)
class Check:
    name: str
    problem: str | None
    """Why it does not load, or how its `game_over` has failed."""
    forfeit: Forfeit | None = None
    games: int = 0
    ms_per_move: float = 0
    slowest_ms: float = 0
    imports: tuple[str, ...] = ()
    """The modules beside a single file that it needs."""

    @property
    def ok(self) -> bool:
        return not (self.problem or self.forfeit)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"ok": self.ok}

    def __str__(self) -> str:
        text = f"{self.name} is not ready for a league.\n{self.forfeit or self.problem}"
        if self.ok:
            text = (
                f"{self.name} is ready for a league. It played {counted(self.games, 'game')}, and "
                f"took {self.ms_per_move:.3f} ms a move, and {self.slowest_ms:.1f} ms at most."
            )
        if self.ok and self.imports:
            text += (
                f"\nIt imports {listing(self.imports)}. In a class's folder a file has only "
                "itself, so hand them in together, in a folder."
            )
        return "\n".join(map(printable, text.splitlines()))


def check(
    address: str,
    *,
    games: int,
    seats: int,
    move_seconds: float | None,
    seed: str | None,
    rules: Rules,
    trust: bool,
    logs: str | os.PathLike[str] | None,
) -> Check:
    """Play a league of the bot and built-in ones, up to the bot's first failure."""
    name, what = split_name(address)
    if (folder := folder_or_zip(what)) and name is None:  # With a name, it is not a class.
        address = f"{re.sub('[=:]', '_', name_of(folder))}={what}"
    yardsticks = [("careful", "random")[number % 2] for number in range(seats - 1)]
    terms = terms_of(rules, move_seconds, None, saves=False)
    with (
        line_up([address, *yardsticks], trust=trust, private=[logs] if logs else []) as lineup,
        Contest(lineup.entrants, seed_of_run(seed, None), terms, workers=1, logs=logs) as contest,
    ):
        for left_out in lineup.left_out_with(contest.load()):
            return Check(left_out.name, left_out.reason)
        names = [entrant.name for entrant in contest.entrants]
        options = {"games": games, "seats": seats, "trust": trust}
        stats = BotStats(
            names, partial(repeat_command, "league", contest, lineup.arguments, options)
        )
        name, played = names[0], 0
        with closing(contest.play(plans(Schedule(seats, seats, games), contest.seed))) as outcomes:
            for outcome in outcomes:
                stats.add(outcome)
                played += 1
                if outcome.forfeits:
                    break
    failure = contest.game_over_failures.get(name)
    problem = f"It failed in game_over. {failure.reason}" if failure else None
    forfeit = next(iter(stats.first_forfeits()), None)
    bot, times = contest.entrants[0].bot, (stats.ms_per_move(name), stats.slowest_ms(name))
    sources = bot.sources if isinstance(bot, Code) and bot.script and not folder else ()
    return Check(name, problem, forfeit, played, *times, tuple(each.module for each in sources))
