"""A league as one HTML file: the standings, each bot's progress, the cross-table and replays."""

import base64
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from neu_sdk.errors import RecordError
from neu_sdk.game import Record
from neu_sdk.lab.leagues.standing import EarlierVersion, LeagueStanding
from neu_sdk.round_robin.scores import CrossTable
from neu_sdk.text.layout import html_block, html_paragraphs, html_text
from neu_sdk.text.words import counted
from neu_sdk.viewer.page import game_data, policy_hash, script_json, viewer_page, viewer_script

MAX_REPLAY_BYTES = 8_000_000
_FULL_COLOUR = 0.35
"""How far from an even score a cell has its deepest colour."""
_VERSIONS_SHOWN = 8
_PLACE_OF_THE_GAME = "\0"


class Replay(NamedTuple):
    number: int
    record: str


Replays = Mapping[tuple[str, str], Replay]
"""A game in which the first of two bots outlasted the second."""


def league_page(
    standings: Sequence[LeagueStanding],
    opponents: Sequence[str],
    cross: CrossTable,
    replays: Replays,
    *,
    summary: str,
    confidence: str,
    notes: Sequence[str],
    forfeits: Sequence[str],
) -> str:
    names = [line.name for line in standings]
    wanted = _wanted(names, opponents, replays)
    games = list(_packed(wanted))
    places = {game: place for place, game in enumerate(wanted[: len(games)])}
    shown = {pair: places[game] for pair, game in replays.items() if game in places}
    viewer = viewer_page("Replay", _PLACE_OF_THE_GAME).split(_PLACE_OF_THE_GAME)
    script, omitted = _read("page.js"), len(wanted) - len(games)
    too_large = f"To keep this file small, {counted(omitted, 'replay')} had to be left out."
    return _read("page.html").format(
        style=_read("page.css"),
        script=script,
        script_hash=policy_hash(script),
        viewer_hash=policy_hash(viewer_script()),
        data=script_json({"viewer": viewer, "games": games}),
        summary=html_text(summary),
        confidence=confidence,
        standings="\n".join(map(_standing, standings)),
        notes=_section("Not in all the games", [html_paragraphs([note]) for note in notes]),
        progress=_progress(standings),
        too_large=too_large if omitted else "",
        opponents="".join(f'<th scope="col"><div>{html_text(n)}</div></th>' for n in opponents),
        cross="\n".join(_cross_row(line, opponents, cross, shown) for line in standings),
        forfeits=_section("Forfeits", list(map(_forfeit, forfeits))),
    )


def _wanted(names: Sequence[str], opponents: Sequence[str], replays: Replays) -> list[Replay]:
    """Each cell gets one game before any gets a second. The weaker bot's loss comes first."""
    cells = [(name, other) for name in reversed(names) for other in opponents]
    firsts, seconds = {}, []
    for name, other in cells:
        games = list(filter(None, [replays.get((other, name)), replays.get((name, other))]))
        if games and (other, name) not in firsts:
            firsts[name, other] = games[0]
            seconds += games[1:]
    return list(dict.fromkeys([*firsts.values(), *seconds]))


def _packed(wanted: Sequence[Replay]) -> Iterator[tuple[int, str]]:
    room = MAX_REPLAY_BYTES
    for number, record in wanted:
        try:
            data = game_data(Record.from_dict(json.loads(record)))
        except RecordError as error:
            raise RecordError(f"Game {number:,}: {error}") from None
        packed = base64.b64encode(zlib.compress(data.encode())).decode()
        if (room := room - len(packed)) < 0:
            return
        yield number, packed


def _standing(line: LeagueStanding) -> str:
    interval = f"{line.low:.1%} to {line.high:.1%}"
    return (
        f"<tr{' class=ahead' * line.ahead_of_next}><td>{line.rank}</td>"
        f'<th scope="row">{html_text(line.name)}</th><td><b>{line.score:.1%}</b></td>'
        f'<td class="chart">{_bar(line)}</td><td class="more">{interval}</td>'
        f'<td class="more">{line.games:,}</td><td class="more">{line.ms_per_move:.3f} ms</td>'
        f'<td class="more">{line.slowest_ms:.1f} ms</td><td>{line.forfeits:,}</td>'
        f'<td class="more"><code>{html_text(line.version)}</code></td></tr>'
    )


def _bar(each: EarlierVersion | LeagueStanding) -> str:
    games = counted(each.games, "game")
    title = html_text(f"Version {each.version}: {each.low:.1%} to {each.high:.1%} in {games}")
    places = f"--low:{each.low:.2%};--high:{each.high:.2%};--score:{each.score:.2%}"
    return f'<div role="img" aria-label="{title}" title="{title}" style="{places}"></div>'


def _progress(standings: Sequence[LeagueStanding]) -> str:
    def figure(line: LeagueStanding) -> str:
        versions: list[EarlierVersion | LeagueStanding] = [*line.earlier, line]
        bars = (f"<li>{_bar(v)}{100 * v.score:.0f}</li>" for v in versions[-_VERSIONS_SHOWN:])
        caption = f"<figcaption>{html_text(line.name)}</figcaption>"
        return f"<figure>{caption}<ol>{''.join(bars)}</ol></figure>"

    figures = "".join(figure(line) for line in standings if line.earlier)
    hint = (
        f"Up to {_VERSIONS_SHOWN} versions of each bot that has changed, with today's on the "
        "right. Each has its last score, against the opponents that it had then. The line is 50%."
    )
    parts = [f'<p class="hint">{hint}</p><div class="progress">{figures}</div>']
    return _section("Progress", parts if figures else [])


def _cross_row(
    line: LeagueStanding,
    opponents: Sequence[str],
    cross: CrossTable,
    shown: Mapping[tuple[str, str], int],
) -> str:
    def cell(other: str) -> str:
        if (score := cross[line.name].get(other)) is None:
            return "<td></td>"
        games = {"lost": (other, line.name), "won": (line.name, other)}
        text = f"{100 * score:.0f}"
        if links := "".join(f' data-{how}="{shown[p]}"' for how, p in games.items() if p in shown):
            text = f"<button{links}>{text}</button>"
        depth = min(abs(score - 0.5) / _FULL_COLOUR, 1)
        side = "won" if score > 0.5 else "lost"
        return f'<td class="{side}" style="--depth:{depth:.0%}">{text}</td>'

    name = f"<small>{line.rank}</small> <span>{html_text(line.name)}</span>"
    return f'<tr><th scope="row">{name}</th>{"".join(map(cell, opponents))}</tr>'


def _forfeit(text: str) -> str:
    first, _, rest = text.partition("\n")
    return f"<details><summary>{html_text(first)}</summary>{html_block(rest)}</details>"


def _section(title: str, parts: Sequence[str]) -> str:
    return f"<section><h2>{title}</h2>{''.join(parts)}</section>" if parts else ""


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
