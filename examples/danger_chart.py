"""How dangerous is each total? Reads a server's database, and draws the answer as an SVG file.

    python examples/danger_chart.py neu.db danger.svg

For each total that a player faced, it shows how often that player went on to lose the round.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from neu_sdk import Record
from neu_service import Archive

BANDS = {
    "under 50": 49,
    "50-69": 69,
    "70-79": 79,
    "80-89": 89,
    "90-95": 95,
    "96-100": 100,
    "101": 101,
}


def count(records: Iterable[Record]) -> tuple[Counter[str], Counter[str]]:
    """Return, by band of totals, the turns that were played and those in a round that was lost."""
    turns, lost = Counter[str](), Counter[str]()
    for record in records:
        faced: list[tuple[int, str]] = []
        total = 0
        for frame in record.replay():
            if (entry := frame.entry) and entry.card:
                faced.append((entry.seat, next(b for b, top in BANDS.items() if total <= top)))
            if entry and entry.loser is not None:
                turns.update(band for _, band in faced)
                lost.update(band for seat, band in faced if seat == entry.loser)
                faced.clear()
            total = frame.total
    return turns, lost


def chart(turns: Counter[str], lost: Counter[str]) -> str:
    parts = ['<text x="20" y="30" font-size="17">Rounds lost, by the total that was faced</text>']
    for row, band in enumerate(BANDS):
        share, y = lost[band] / max(turns[band], 1), 50 + 32 * row
        label = f"{share:.0%} of {turns[band]:,} turns"
        parts += [
            f'<text x="90" y="{y + 17}" text-anchor="end">{band}</text>',
            f'<rect x="100" y="{y}" width="{400 * share:.0f}" height="24" fill="#b5432e"/>',
            f'<text x="{108 + 400 * share:.0f}" y="{y + 17}">{label}</text>',
        ]
    style = "font: 14px sans-serif; background: white"
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="290" style="{style}">'
    return "\n".join([start, *parts, "</svg>\n"])


def main(database: str = "neu.db", output: str = "danger.svg") -> None:
    with Archive(database) as archive:
        turns, lost = count(archive.records())
    Path(output).write_text(chart(turns, lost), "utf-8")
    print(f"Drew {turns.total():,} turns in {output}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
