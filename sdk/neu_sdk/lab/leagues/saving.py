"""A league's file: the games of all its runs, each an ordinary record with one more field.

That field, "league", has the bots' versions, their times and their forfeits. In the first line of
a run it also has the run's settings.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.files import ClaimedFile
from neu_sdk.lab.contests.referee import Failure, Outcome
from neu_sdk.records import reader
from neu_sdk.records.json_format import as_json
from neu_sdk.records.writer import RecordWriter

Bot = tuple[str, str]
"""A name and a version."""


class Run(msgspec.Struct, frozen=True, kw_only=True):
    """The games that one set of bots lacked. A run that was stopped can go on."""

    seed: str
    after: int
    """The number of the last game before it."""
    bots: list[Bot]
    against: list[str]
    games: int
    seats: int
    rules: dict[str, int | bool]
    move_seconds: float | None


class _League(msgspec.Struct):
    game: int
    moves: list[int]
    seconds: list[float]
    slowest: list[float]
    forfeits: list[Failure]
    absent: tuple[int, ...] = ()
    versions: list[str] | None = None
    run: Run | None = None


class _Line(msgspec.Struct):
    players: list[str]
    seed: Any = None
    ranking: tuple[int, ...] | None = None
    league: _League | None = None


class SavedGame(NamedTuple):
    run: Run
    seed: str
    bots: list[Bot]
    """By seat."""
    outcome: Outcome
    """Nobody is seated in it yet."""


def saved_games(path: str | os.PathLike[str]) -> Iterator[SavedGame | None]:
    """Yield each whole record. It is None if no run has played it, or its versions are unknown."""
    run, is_first = None, True
    try:
        with suppress(reader.CutShort, reader.EmptyFile):
            for line, data, text in reader.skim(path, _Line):
                more, seats = data.league, range(len(data.players))
                run = (more and more.run) or run
                if is_first and (more is None or (more.versions and not run)):
                    raise RecordError(
                        "it does not start with a league's first game. If a later command has "
                        "renamed the league's file, as in games.1.jsonl, resume from that."
                    )
                is_first = False
                if not (more and more.versions and run):
                    yield None
                    continue
                ranking, by_seat = data.ranking or (), (more.moves, more.seconds, more.slowest)
                if (
                    sorted(ranking) != [*seats]
                    or {*map(len, (ranking, more.versions, *by_seat))} != {run.seats}
                    or len({*data.players}) != run.seats
                    or any(failure.seat not in seats for failure in more.forfeits)
                ):
                    raise RecordError(f"The game in line {line:,} is damaged. Remove it.")
                game = more.game - 1, (), ranking, *by_seat, more.forfeits, text, more.absent
                bots = list(zip(data.players, more.versions, strict=True))
                yield SavedGame(run, str(data.seed), bots, Outcome(*game))
    except RecordError as error:
        raise cannot_resume(path, str(error)) from None


def cannot_resume(path: str | os.PathLike[str], cause: str) -> InvalidValue:
    return InvalidValue(f"Cannot resume from {os.fspath(path)}: {cause}")


class RunWriter:
    """Saves a run's games. Close it."""

    def __init__(self, file: ClaimedFile, run: Run, *, is_begun: bool, append: bool) -> None:
        self._run, self._is_begun = run, is_begun
        self._writer = RecordWriter(file, append=append)

    def add(self, game: Outcome) -> None:
        assert game.record
        more = {
            "game": game.number + 1,
            "versions": [self._run.bots[entrant][1] for entrant in game.seated],
            "moves": game.moves,
            "seconds": [round(each, 7) for each in game.seconds],
            "slowest": [round(each, 7) for each in game.slowest],
            "forfeits": list(map(msgspec.structs.asdict, game.forfeits)),
            "absent": game.absent,
        }
        if not self._is_begun:
            more["run"], self._is_begun = msgspec.structs.asdict(self._run), True
        self._writer.add(f'{game.record.removesuffix("}")},"league":{as_json(more)}}}')

    def close(self) -> None:
        self._writer.close()
