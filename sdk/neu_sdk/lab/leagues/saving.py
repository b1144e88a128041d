"""A league's file of records, from which it can go on after any kind of stop.

Each line is an ordinary record with one more field, "league": the times and the forfeits of that
game. The first line also has the league's settings there.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any, TextIO

from neu_sdk.bots.external_bots import External
from neu_sdk.errors import InvalidValue, RecordError
from neu_sdk.lab.leagues.plans import plans
from neu_sdk.records import reading, writing
from neu_sdk.round_robin.schedule import Schedule
from neu_sdk.running.addresses import Code
from neu_sdk.running.entrants import Entrant
from neu_sdk.running.referee import Contest, Failure, GamePlan, Outcome
from neu_sdk.text.words import listing, quoted


def saved_seed(path: Path) -> str | None:
    """Return the seed of the league in a file, or None if nothing is saved there yet."""
    if not path.is_file() or not path.stat().st_size:
        return None
    if (settings := _saved_settings(path)) is None:
        raise InvalidValue(f"Cannot resume from {path}: it was not saved by a league.")
    return str(settings["seed"])


def refuse_to_write_over_unfinished(path: Path) -> None:
    if path.is_file() and (settings := _saved_settings(path)):
        saved = sum(1 for _ in _lines(path))
        if saved < settings["length"]:
            raise InvalidValue(
                f"{path} holds {saved:,} of a league's {settings['length']:,} games. "
                "Go on with --resume, or remove the file to start again."
            )


class SavedGames:
    """Open it with `start` or `resume`, and close it."""

    def __init__(self, path: Path, contest: Contest, schedule: Schedule) -> None:
        self._path, self._contest, self._schedule = path, contest, schedule
        self._file: TextIO | None = None
        self._settings: dict[str, Any] = {
            "seed": contest.seed,
            "games": schedule.games,
            "seats": schedule.seats,
            "rules": asdict(contest.rules),
            "move_seconds": contest.move_seconds,
            "bots": {entrant.name: _fingerprint(entrant) for entrant in contest.entrants},
            "length": schedule.length,
        }

    def start(self) -> None:
        self._file = writing.open_for_writing(self._path)

    def resume(self, take: Callable[[Outcome], object]) -> float:
        """Hand each saved game to `take`, and return the seconds that they took to play.

        The games are copied to a new file, which leaves behind a last line that was cut short.
        """
        self._check(_saved_settings(self._path) or {})
        path, seconds = self._path.resolve(), 0.0
        copy = path.with_name(f".resuming.{self._path.name}")
        try:
            with writing.open_for_writing(copy) as file:
                planned = plans(self._schedule, self._contest.seed)
                for plan, data in zip(planned, _lines(path), strict=False):
                    outcome, seconds = self._read(plan, data)
                    take(outcome)
                    file.write(f"{_json(data)}\n")
            with copy.open("r+b") as written:
                os.fsync(written.fileno())
            copy.replace(path)
        finally:
            copy.unlink(missing_ok=True)
        self._file = writing.open_for_writing(self._path, "a")
        return seconds

    def add(self, game: Outcome, elapsed: float) -> None:
        assert self._file
        assert game.record
        more = {
            "game": game.number + 1,
            "elapsed": round(elapsed, 3),
            "moves": game.moves,
            "seconds": [round(each, 7) for each in game.seconds],
            "slowest": [round(each, 7) for each in game.slowest],
            "forfeits": [failure._asdict() for failure in game.forfeits],
        }
        if not game.number:
            more["settings"] = self._settings
        self._file.write(f'{game.record.removesuffix("}")},"league":{_json(more)}}}\n')
        self._file.flush()

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _read(self, plan: GamePlan, data: Any) -> tuple[Outcome, float]:
        names = [self._contest.entrants[entrant].name for entrant in plan.seated]
        with suppress(KeyError, TypeError, ValueError):
            more, ranking = data["league"], tuple(data["ranking"])
            is_planned = (more["game"], data["players"]) == (plan.number + 1, names)
            moves, seconds, slowest = (
                [kind(more[field][seat]) for seat in range(len(names))]
                for kind, field in ((int, "moves"), (float, "seconds"), (float, "slowest"))
            )
            forfeits = [Failure(**failure) for failure in more["forfeits"]]
            if is_planned and sorted(ranking) == [*range(len(names))]:
                game = plan.number, plan.seated, ranking, moves, seconds, slowest, forfeits, None
                return Outcome._make(game), float(more["elapsed"])
        raise InvalidValue(
            f"Cannot resume from {self._path}: record {plan.number + 1:,} is not that game of this "
            "league. Remove it and all after it."
        )

    def _check(self, saved: dict[str, Any]) -> None:
        """Refuse to go on with other bots or settings than those that were saved."""
        before, now = saved.get("bots", {}), self._settings["bots"]
        if others := [*(now.keys() - before), *(before.keys() - now)]:
            difference = f"it has other bots. {listing(sorted(others))} played only then or now"
        elif list(before) != list(now):
            difference = f"its bots came in the order {listing(before)}"
        elif changed := [name for name in now if before[name] != now[name]]:
            difference = f"the code of {listing(changed)} has changed since"
        elif names := [name for name, value in self._settings.items() if saved.get(name) != value]:
            value = saved.get(names[0])
            shown = _json(value) if isinstance(value, dict) else quoted(value)
            difference = f"it was started with {names[0]} = {shown}"
        else:
            return
        raise InvalidValue(f"Cannot resume from {self._path}: {difference}.")


def _saved_settings(path: Path) -> dict[str, Any] | None:
    match next(_lines(path), None):
        case {"league": {"settings": {"seed": str(), "length": int(), "bots": dict()} as found}}:
            return dict(found)
    return None


def _lines(path: Path) -> Iterator[object]:
    """Yield the records up to where the file is cut or damaged. The rest can be played again."""
    with suppress(RecordError):
        for _, data in reading.read(path):
            yield data


def _fingerprint(entrant: Entrant) -> str | None:
    bot = entrant.bot
    if isinstance(bot, Code):
        sources = sorted(source.code for source in (bot.script, *bot.sources) if source)
        return sha256(repr((bot.attribute, bot.call, sources)).encode()).hexdigest()[:16]
    return " ".join(bot.command) if isinstance(bot, External) else None


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
