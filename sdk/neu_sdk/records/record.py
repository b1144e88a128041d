"""A stored game: a seed and the actions, from which everything else follows."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from neu_sdk.engine.game import Game
from neu_sdk.engine.moves import Action, LogEntry, Move
from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.engine.view import Frame, View
from neu_sdk.errors import IllegalMove, InvalidValue, RecordError
from neu_sdk.records import files, json_format
from neu_sdk.text.words import quoted, whole_number


@dataclass(frozen=True, slots=True)
class Record:
    """A game as a value. Whatever replays it raises `RecordError` at the first illegal step."""

    seed: str
    players: tuple[str, ...]
    actions: tuple[Action, ...]
    rules: Rules = STANDARD
    first_seat: int | None = None
    ranking: tuple[int, ...] | None = None
    """Seats, the winner first; None if the game is not finished."""
    id: str | None = None
    """The game's id, if it was played on a server."""
    finished_at: datetime | None = None

    def __repr__(self) -> str:
        return f"<Record of {self.players}: {len(self.actions)} steps, ranking {self.ranking}>"

    @property
    def winner(self) -> int | None:
        """The winner's seat."""
        return self.ranking[0] if self.ranking else None

    def replay(self) -> Iterator[Frame]:
        """Yield the deal, then one frame a step."""
        game = self.game_at(0)
        yield _frame(game, None)
        for action in self.actions:
            yield _frame(game, _apply(game, action))

    def game_at(self, step: int) -> Game:
        """Return the game after `step` actions, ready to be played on in any way."""
        last, count = len(self.actions), whole_number(step)
        if count is None or not 0 <= count <= last:
            raise InvalidValue(f"This game has steps 0 to {last}, not {quoted(step)}.")
        game = Game(len(self.players), seed=self.seed, rules=self.rules, first_seat=self.first_seat)
        for action in self.actions[:count]:
            _apply(game, action)
        return game

    def decisions(self) -> Iterator[tuple[View, Move]]:
        """Yield each view from which a player chose a move, with that move."""
        game = self.game_at(0)
        for action in self.actions:
            view = game.view(game.turn or 0)  # If the action is a move, it is this seat's.
            entry = _apply(game, action)
            if (move := entry.as_action().move) and not action.auto:
                yield view, move

    def verify(self) -> Game:
        """Check every action and the ranking, and return the game as they leave it."""
        game = self.game_at(len(self.actions))
        if self.ranking is not None and self.ranking != game.ranking:
            found = f"end in {list(game.ranking)}" if game.ranking else "do not finish the game"
            raise RecordError(
                f"The ranking is {list(self.ranking)}, but the {game.step} actions {found}."
            )
        return game

    def to_dict(self) -> dict[str, Any]:
        """Return the record format's JSON object."""
        return json_format.write(self)

    def to_json(self) -> str:
        """Return the record as one line of JSON."""
        return json.dumps(self.to_dict(), ensure_ascii=False, separators=(",", ":"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, in UTF-8."""
        Path(path).write_bytes(f"{self.to_json()}\n".encode(errors="backslashreplace"))

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Read the record format's JSON object. It is not replayed: `verify` does that."""
        return cls(**json_format.read(data))

    @classmethod
    def load(cls, source: files.Source) -> Self:
        """Read a file that holds one record."""
        records = cls.load_all(source)
        record = next(records)
        if next(records, None):
            raise RecordError("The file holds several records. Read it with Record.load_all.")
        return record

    @classmethod
    def load_all(cls, source: files.Source) -> Iterator[Self]:
        """Yield every record of a file of any length, given as a path or a binary stream."""
        for nth, (line, data) in enumerate(files.read(source), 1):
            try:
                yield cls.from_dict(data)
            except RecordError as error:
                raise RecordError(f"Record {nth}, from line {line}: {error}") from None


def _apply(game: Game, action: Action) -> LogEntry:
    try:
        return game.apply(action)
    except (IllegalMove, InvalidValue) as error:
        what = f"plays {action.move}" if action.move else f"{action.action}s"
        raise RecordError(
            f"Step {game.step + 1}, where seat {action.seat} {what}, is not legal: {error}"
        ) from None


def _frame(game: Game, entry: LogEntry | None) -> Frame:
    return Frame(**game._public(), hands=game.hands, entry=entry, ranking=game.ranking)
