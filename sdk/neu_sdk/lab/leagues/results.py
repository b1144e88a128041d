"""What a league reports: as values, as text, as CSV, and as one HTML file."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from neu_sdk.lab.contests.bot_stats import Forfeit
from neu_sdk.lab.leagues.lineup import LeftOut as LeftOut
from neu_sdk.round_robin.scores import CrossTable
from neu_sdk.round_robin.standings import confidence, standings_csv, standings_rows
from neu_sdk.text.layout import columns, html_block, html_paragraphs, html_table, html_text
from neu_sdk.text.words import counted, printable

_WIDEST_PRINTED_CROSS = 20
_AHEAD = {True: "yes", False: "not sure"}


_FULL_COLOUR = 0.35
"""How far from an even score a cell has its deepest colour."""


@dataclass(frozen=True)
class LeagueStanding:
    """How one bot did. Its score is the share of its meetings in which it outlasted the other."""

    rank: int
    """From 1. Equal scores share a rank."""
    name: str
    games: int
    score: float
    low: float
    high: float
    """The ends of the score's confidence interval."""
    ahead_of_next: bool
    """Whether its lead over the next bot in the standings is more than luck."""
    forfeits: int
    retired: bool
    """Whether it hung or crashed so often that it forfeited the rest of its games."""
    ms_per_move: float = field(compare=False)
    slowest_ms: float = field(compare=False)


@dataclass(frozen=True)
class LeagueProgress:
    """How far a league has come."""

    games: int
    games_total: int
    seconds_left: float | None
    """An estimate, or None before there is one."""
    left_out: tuple[LeftOut, ...]


@dataclass(frozen=True)
class LeagueResult:
    """One seed gives equal results, for times are no part of equality. Print it for the report."""

    seed: str
    games: int
    """All the games that were played."""
    seats: int
    error_rate: float
    standings: tuple[LeagueStanding, ...]
    """Best first."""
    cross: CrossTable
    """`cross[a][b]` is the score of a against b."""
    left_out: tuple[LeftOut, ...]
    forfeits: tuple[Forfeit, ...]
    """The first forfeit of each kind. The standings count them all."""
    seconds: float = field(compare=False)

    @property
    def verdict(self) -> str:
        """Which neighbours in the standings are really apart, in a sentence or two."""
        groups = [[self.standings[0].name]]
        for above, below in pairwise(self.standings):
            if above.ahead_of_next:
                groups.append([])
            groups[-1].append(below.name)
        if len(groups) == 1:
            return "No bot is surely ahead of the next one. Play more games to tell them apart."
        order = " > ".join(", ".join(group) for group in groups)
        return f"With {confidence(self.error_rate)} confidence at each >, the order is: {order}."

    def to_dict(self) -> dict[str, Any]:
        """Return what `neu league --json` prints."""
        return asdict(self) | {"verdict": self.verdict}

    def to_csv(self) -> str:
        """Return the standings and the cross-table. Write it as UTF-8, with `newline=""`."""
        own = ("ahead_of_next", "forfeits", "retired", "ms_per_move", "slowest_ms")
        more = {name: [getattr(line, name) for line in self.standings] for name in own}
        for other in self.standings:
            against = [self.cross[line.name].get(other.name) for line in self.standings]
            more[f"against {other.name}"] = against
        return standings_csv(self.standings, more)

    def to_html(self) -> str:
        """Return a page with a chart and the cross-table, which needs no other file."""
        return _page(self, self._summary(), list(self._notes()))

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _repr_html_(self) -> str:
        tables = html_table(self._rows()) + html_table(self._cross_rows())
        forfeits = "".join(html_block(str(forfeit)) for forfeit in self.forfeits)
        return tables + html_paragraphs([self._summary(), self.verdict, *self._notes()]) + forfeits

    def _lines(self) -> Iterator[str]:
        for forfeit in self.forfeits:
            yield from (*str(forfeit).splitlines(), "")
        yield from (self._summary(), "")
        yield from columns(self._rows())
        yield ""
        if len(self.standings) <= _WIDEST_PRINTED_CROSS:
            yield "Each row's score against each column, in percent:"
            yield from columns(self._cross_rows())
        else:
            yield "The cross-table is too wide to print. It is in the CSV, the HTML and the JSON."
        yield from ("", self.verdict, *self._notes())

    def _summary(self) -> str:
        bots, games = counted(len(self.standings), "bot"), counted(self.games, "game")
        where = f" at {self.seats} seats" if self.seats > 2 else ""
        return f"{bots} played {games}{where} in {self.seconds:.1f} s, from seed {self.seed}."

    def _notes(self) -> Iterator[str]:
        for line in self.standings:
            if line.retired:
                yield f"{line.name} kept hanging or crashing, and forfeited the rest of its games."
        for bot in self.left_out:
            yield f"{bot.name} was left out. {bot.reason}"

    def _rows(self) -> list[list[str]]:
        lines = self.standings
        more = {
            "ahead of next": [*(_AHEAD[line.ahead_of_next] for line in lines[:-1]), ""],
            "a move": [f"{line.ms_per_move:.3f} ms" for line in lines],
            "slowest": [f"{line.slowest_ms:.1f} ms" for line in lines],
            "forfeits": [f"{line.forfeits:,}" for line in lines],
        }
        return standings_rows(lines, more, self.error_rate)

    def _cross_rows(self) -> list[list[object]]:
        names = [line.name for line in self.standings]
        rows: list[list[object]] = [["", "", *range(1, len(names) + 1)]]
        for number, name in enumerate(names, 1):
            scores = map(self.cross[name].get, names)
            rows.append([number, name, *("-" if s is None else round(100 * s) for s in scores)])
        return rows


def _page(result: LeagueResult, summary: str, notes: Sequence[str]) -> str:
    here = Path(__file__)
    return (
        here.with_name("page.html")
        .read_text("utf-8")
        .format(
            style=here.with_name("page.css").read_text("utf-8"),
            summary=html_text(summary),
            confidence=confidence(result.error_rate),
            standings="\n".join(map(_standing, result.standings)),
            numbers="".join(_numbers(result.standings)),
            cross="\n".join(_cross_rows(result)),
            notes=_section("Not in all the games", [html_paragraphs([note]) for note in notes]),
            forfeits=_section("Forfeits", list(_forfeits(result))),
        )
    )


def _standing(line: LeagueStanding) -> str:
    interval = f"{line.low:.1%} to {line.high:.1%}"
    places = f"--low:{line.low:.2%};--high:{line.high:.2%};--score:{line.score:.2%}"
    return (
        f"<tr{' class=ahead' * line.ahead_of_next}><td>{line.rank}</td>"
        f'<th scope="row">{html_text(line.name)}</th><td><b>{line.score:.1%}</b></td>'
        f'<td class="chart"><div role="img" aria-label="{interval}" title="{interval}" '
        f'style="{places}"></div></td><td class="more">{interval}</td>'
        f'<td class="more">{line.games:,}</td><td class="more">{line.ms_per_move:.3f} ms</td>'
        f'<td class="more">{line.slowest_ms:.1f} ms</td><td>{line.forfeits:,}</td></tr>'
    )


def _numbers(standings: Sequence[LeagueStanding]) -> Iterator[str]:
    for number, line in enumerate(standings, 1):
        yield f'<th scope="col" title="{html_text(line.name)}">{number}</th>'


def _cross_rows(result: LeagueResult) -> Iterator[str]:
    names = [line.name for line in result.standings]
    for number, name in enumerate(names, 1):
        cells = "".join(_cell(name, other, result.cross[name].get(other)) for other in names)
        yield f'<tr><th scope="row"><small>{number}</small> {html_text(name)}</th>{cells}</tr>'


def _cell(name: str, other: str, score: float | None) -> str:
    if score is None:
        return "<td></td>"
    depth = min(abs(score - 0.5) / _FULL_COLOUR, 1)
    title = html_text(f"{name} against {other}: {score:.1%}")
    side = "won" if score > 0.5 else "lost"
    return f'<td class="{side}" style="--depth:{depth:.0%}" title="{title}">{100 * score:.0f}</td>'


def _forfeits(result: LeagueResult) -> Iterator[str]:
    for forfeit in result.forfeits:
        first, _, rest = str(forfeit).partition("\n")
        yield f"<details><summary>{html_text(first)}</summary>{html_block(rest)}</details>"


def _section(title: str, parts: Sequence[str]) -> str:
    return f"<section><h2>{title}</h2>{''.join(parts)}</section>" if parts else ""
