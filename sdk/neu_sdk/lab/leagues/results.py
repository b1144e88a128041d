"""What a league reports: as values, as text, as CSV, and as one HTML file."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from neu_sdk.lab.contests.bot_stats import Forfeit
from neu_sdk.lab.leagues.lineup import LeftOut
from neu_sdk.lab.leagues.page import Replay, league_page
from neu_sdk.lab.leagues.standing import LeagueStanding
from neu_sdk.round_robin.scores import CrossTable
from neu_sdk.round_robin.standings import Line, confidence, standings_csv, standings_rows
from neu_sdk.text.layout import columns, html_block, html_paragraphs, html_table
from neu_sdk.text.words import counted, listing, printable

_WIDEST_PRINTED_CROSS = 20
_AHEAD = {True: "yes", False: "not sure"}


class _NotRanked(NamedTuple):
    name: str
    rank: None = None
    games: int = 0
    score: None = None
    low: None = None
    high: None = None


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
    """All the games that count, saved or new."""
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
    """How long the new games took."""
    against: tuple[str, ...] = ()
    """The only opponents, if there are such. They are not ranked."""
    gone: tuple[str, ...] = ()
    """The bots that have games in the file, and are not among today's."""
    new_games: int = field(default=0, compare=False)
    other_games: int = field(default=0, compare=False)
    """The saved games that do not count."""
    _replays: Mapping[tuple[str, str], Replay] = field(
        default_factory=dict, compare=False, repr=False
    )

    @property
    def verdict(self) -> str:
        """Which neighbours in the standings are really apart, in a sentence or two."""
        groups = [[self.standings[0].name]]
        for above, below in pairwise(self.standings):
            if above.ahead_of_next:
                groups.append([])
            groups[-1].append(below.name)
        if len(self.standings) == 1:
            return f"Only {groups[0][0]} is ranked."
        if len(groups) == 1:
            return "No bot is surely ahead of the next one. Play more games to tell them apart."
        order = " > ".join(", ".join(group) for group in groups)
        return f"With {confidence(self.error_rate)} confidence at each >, the order is: {order}."

    def to_dict(self) -> dict[str, Any]:
        """Return what `neu league --json` prints."""
        fields = asdict(replace(self, _replays={}))
        del fields["_replays"]
        return fields | {"verdict": self.verdict}

    def to_csv(self) -> str:
        """Return a row for each bot, with the cross-table. Write it as UTF-8, with `newline=""`."""
        lines, out = self.standings, self.left_out
        own = ("ahead_of_next", "forfeits", "retired", "ms_per_move", "slowest_ms")
        more = {name: [getattr(line, name) for line in lines] + [None] * len(out) for name in own}
        more["status"] = ["retired" if line.retired else "played" for line in lines]
        more["status"] += ["left_out"] * len(out)
        for name in "reason", "version":
            more[name] = [getattr(bot, name) or None for bot in (*lines, *out)]
        rows: list[Line] = [*lines, *(_NotRanked(bot.name) for bot in out)]
        for other in self._opponents:
            scores = [self.cross[line.name].get(other) for line in lines]
            more[f"against {other}"] = scores + [None] * len(out)
        return standings_csv(rows, more)

    def to_html(self) -> str:
        """Return a page with charts, the cross-table and replays, which needs no other file."""
        return league_page(
            self.standings,
            self._opponents,
            self.cross,
            self._replays,
            summary=self._summary(),
            confidence=confidence(self.error_rate),
            notes=list(self._notes()),
            forfeits=list(map(str, self.forfeits)),
        )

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
        if len(self._opponents) <= _WIDEST_PRINTED_CROSS:
            yield "Each row's score against each column, in percent:"
            yield from columns(self._cross_rows())
        else:
            yield "The cross-table is too wide to print. It is in the CSV, the HTML and the JSON."
        yield from ("", self.verdict, *self._notes())

    @property
    def _opponents(self) -> tuple[str, ...]:
        return self.against or tuple(line.name for line in self.standings)

    def _summary(self) -> str:
        bots, games = counted(len(self.standings), "bot"), counted(self.games, "game")
        games += f" at {self.seats} seats" if self.seats > 2 else ""
        games += f" against {listing(self.against)}" if self.against else ""
        how = f"in {self.seconds:.1f} s, from seed {self.seed}"
        if not self.new_games:
            said = f"{bots} played {games}. All were saved before."
        elif saved := self.games - self.new_games:
            said = f"{bots} played {games}: {saved:,} before, and {self.new_games:,} now {how}."
        else:
            said = f"{bots} played {games} {how}."
        if self.other_games:
            others = counted(self.other_games, "game")
            said += f" The file also keeps {others} of other versions or bots."
        return said

    def _notes(self) -> Iterator[str]:
        for line in self.standings:
            if line.retired:
                yield f"{line.name} was retired. {line.reason}"
        for bot in self.left_out:
            yield f"{bot.name} was left out. {bot.reason}"
        if self.gone:
            yield f"{listing(self.gone)} played before, and nothing of that name is here now."

    def _rows(self) -> list[list[str]]:
        lines = self.standings
        more = {
            "ahead of next": [*(_AHEAD[line.ahead_of_next] for line in lines[:-1]), ""],
            "a move": [f"{line.ms_per_move:.3f} ms" for line in lines],
            "slowest": [f"{line.slowest_ms:.1f} ms" for line in lines],
            "forfeits": [f"{line.forfeits:,}" for line in lines],
        }
        if any(line.earlier for line in lines):
            more["version before"] = [
                f"{line.earlier[-1].score:.1%}" if line.earlier else "" for line in lines
            ]
        return standings_rows(lines, more, self.error_rate)

    def _cross_rows(self) -> list[list[object]]:
        numbers = range(1, len(self.standings) + 1)
        rows: list[list[object]] = [["", "", *(self.against or numbers)]]
        for number, line in zip(numbers, self.standings, strict=True):
            scores = map(self.cross[line.name].get, self._opponents)
            cells = ("-" if score is None else round(100 * score) for score in scores)
            rows.append([number, line.name, *cells])
        return rows
