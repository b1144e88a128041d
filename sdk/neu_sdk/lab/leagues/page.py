"""A league as one HTML file: the standings as a chart, and the cross-table in colour."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk.round_robin.standings import confidence
from neu_sdk.text.markup import html_block, html_paragraphs, html_text

if TYPE_CHECKING:
    from neu_sdk.lab.leagues.results import LeagueResult, LeagueStanding

_FULL_COLOUR = 0.35
"""How far from an even score a cell has its deepest colour."""


def league_page(result: "LeagueResult", summary: str, notes: Sequence[str]) -> str:
    here = Path(__file__)
    return (
        here.with_suffix(".html")
        .read_text("utf-8")
        .format(
            style=here.with_suffix(".css").read_text("utf-8"),
            summary=html_text(summary),
            confidence=confidence(result.error_rate),
            standings="\n".join(map(_standing, result.standings)),
            numbers="".join(_numbers(result.standings)),
            cross="\n".join(_cross_rows(result)),
            notes=_section("Not in all the games", [html_paragraphs([note]) for note in notes]),
            forfeits=_section("Forfeits", list(_forfeits(result))),
        )
    )


def _standing(line: "LeagueStanding") -> str:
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


def _numbers(standings: Sequence["LeagueStanding"]) -> Iterator[str]:
    for number, line in enumerate(standings, 1):
        yield f'<th scope="col" title="{html_text(line.name)}">{number}</th>'


def _cross_rows(result: "LeagueResult") -> Iterator[str]:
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


def _forfeits(result: "LeagueResult") -> Iterator[str]:
    for forfeit in result.forfeits:
        first, _, rest = str(forfeit).partition("\n")
        yield f"<details><summary>{html_text(first)}</summary>{html_block(rest)}</details>"


def _section(title: str, parts: Sequence[str]) -> str:
    return f"<section><h2>{title}</h2>{''.join(parts)}</section>" if parts else ""
