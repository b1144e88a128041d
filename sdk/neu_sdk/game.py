"""A game, one seat's view of it, and its record.

Each of the three leads to the others, so they share this module. Their workings are in `engine`
and `records`, which know nothing of it.
"""

import os
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from neu_sdk.engine import snapshots, view_format
from neu_sdk.engine.frozen import from_fields
from neu_sdk.engine.knowledge import Frame, Knowledge
from neu_sdk.engine.moves import Action, LogEntry, Move
from neu_sdk.engine.rules import MAX_SEATS
from neu_sdk.engine.shuffle import bot_key
from neu_sdk.engine.state import State
from neu_sdk.errors import IllegalMove, InvalidValue, RecordError
from neu_sdk.records import json_format, reader, writer
from neu_sdk.records.checks import check_ranking, illegal_step, in_file
from neu_sdk.records.json_format import StoredGame
from neu_sdk.text.words import quoted, whole_number

__all__ = ["AnyBot", "Bot", "Frame", "Game", "Record", "View", "label", "with_notes"]

_UNNAMED = tuple(f"seat {seat}" for seat in range(MAX_SEATS))


class Game(State):
    """A whole game, hidden cards included. Read its attributes; only its methods change them.

    A refused action raises `IllegalMove` and changes nothing.
    """

    __slots__ = ()

    def view(self, seat: int) -> "View":
        """Return what `seat` knows."""
        if not self._labels:
            label(self)
        if type(seat) is not int or not 0 <= seat < self.seats:
            seat = self._check_seat(seat)
        known = self._public()
        known |= self._labels[seat]
        known["hand"] = self._hands[seat].cards
        known["legal"] = self.legal if seat == self.turn else ()
        return from_fields(View, known)

    def record(self, players: Sequence[str] | None = None) -> "Record":
        """Return the game so far as a record, with a name for each seat."""
        if not self._from_seed:
            raise RecordError("This game was not played from its seed, so it has no record.")
        names = _UNNAMED[: self.seats] if players is None else players
        all_text = not isinstance(names, str) and all(isinstance(name, str) for name in names)
        if not all_text or len(names) != self.seats:
            raise InvalidValue(f"Give a list of {self.seats} names, one for each seat.")
        return Record(
            seed=self.seed,
            players=tuple(names),
            actions=tuple(self._actions),
            rules=self.rules,
            first_seat=self._first_seat,
            ranking=self.ranking,
        )


@dataclass(frozen=True)
class View(Knowledge):
    """What one seat knows. It holds nothing that leads to another seat's cards."""

    def sample(self, rng: Random | None = None) -> Game:
        """Return a game that fits this view, with the unseen cards dealt at random.

        It depends on nothing but the view and `rng`, which is `self.rng` by default.
        """
        return snapshots.sample(Game, self, rng or self.rng)

    def to_dict(self) -> dict[str, Any]:
        """Return the view as a JSON object, as an external bot is sent it."""
        return view_format.view_json(self)

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Read what `to_dict` returns. Raises `InvalidValue`, which names the field at fault."""
        from neu_sdk.decoding import LaterRules, ViewJson, convert  # Play does without msgspec.

        given = convert(ViewJson, data)
        if isinstance(rules := given["rules"], LaterRules):
            raise InvalidValue(f"This release does not know the house rules {rules.unknown}.")
        fields: dict[str, Any] = {"_rng_key": given.pop("rng_key", None)} | given
        return cls(**fields)


Bot = Callable[[View], Move]
"""A bot is a function from a view to one of its legal moves."""
_AsyncBot = Callable[[View], Awaitable[Move]]
AnyBot = Bot | _AsyncBot | Callable[[], Bot | _AsyncBot] | str | os.PathLike[str]
"""What a runner takes: also an async bot, a class of bots, or a bot's address or path."""


@dataclass(frozen=True, slots=True)
class Record(StoredGame):
    """A game as a value. Whatever replays it raises `RecordError` at the first illegal step."""

    def __repr__(self) -> str:
        return f"<Record of {self.players}: {len(self.actions)} steps, ranking {self.ranking}>"

    def _repr_html_(self) -> str:
        from neu_sdk.viewer.page import replay_frame  # Only a notebook needs it.

        return replay_frame(self)

    @property
    def winner(self) -> int | None:
        """The winner's seat."""
        return self.ranking[0] if self.ranking else None

    @property
    def winner_name(self) -> str | None:
        """None if the game is not finished."""
        return self.players[self.ranking[0]] if self.ranking else None

    def replay(self) -> Iterator[Frame]:
        """Yield the deal, then one frame a step."""
        game = self.game_at(0)
        yield _frame(game, None, None)
        for action in self.actions:
            yield _frame(game, _apply(game, action), action.note)

    def game_at(self, step: int) -> Game:
        """Return the game after `step` actions, ready to be played on in any way."""
        last, count = len(self.actions), whole_number(step)
        if count is None or not 0 <= count <= last:
            raise InvalidValue(f"This game has steps 0 to {last}, not {quoted(step)}.")
        game = Game(len(self.players), seed=self.seed, rules=self.rules, first_seat=self.first_seat)
        try:
            for action in self.actions[:count]:
                game._take(action)
        except (IllegalMove, InvalidValue) as error:
            raise illegal_step(game, action, error) from None
        return game

    def decisions(self) -> Iterator[tuple[View, Move]]:
        """Yield each view from which a player chose a move, with that move."""
        game = self.game_at(0)
        label(game, self.players, self.id)
        for action in self.actions:
            view = game.view(game.turn or 0)  # If the action is a move, it is this seat's.
            try:
                taken, _, _ = game._take(action)
            except (IllegalMove, InvalidValue) as error:
                raise illegal_step(game, action, error) from None
            if taken.move and not taken.auto:
                yield view, taken.move

    def rows(self, game_number: int | None = None) -> Iterator[dict[str, Any]]:
        """Yield a dict for each action, ready for `pandas.DataFrame`. A wrong record yields none.

        The keys are the columns of `neu export --csv`. `game_number` fills the last of them.
        """
        from neu_sdk.records.rows import dict_rows  # A bot's process starts sooner without it.

        return dict_rows(self, game_number)

    def verify(self) -> Game:
        """Check every action and the ranking, and return the game as they leave it."""
        game = self.game_at(len(self.actions))
        check_ranking(self, game)
        return game

    def to_dict(self) -> dict[str, Any]:
        """Return the record format's JSON object."""
        return json_format.write(self)

    def to_json(self) -> str:
        """Return the record as one line of JSON."""
        return json_format.write_line(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, in UTF-8, in place of what is there.

        It is compressed if its name ends in .gz. A file of several games is renamed, not lost.
        """
        # Copies of one bot may all save to the same name.
        with writer.claim_output(path, wait=10) as file:
            is_there = file.has_contents
            keep_old = is_there and reader.has_records(file.path, least=2)
            # To wait for the disk takes longer than a game, so only an old file is worth it.
            with writer.replacing(file, keep_old=keep_old, sync=is_there) as stream:
                stream.write(f"{self.to_json()}\n")

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Read the record format's JSON object. It is not replayed: `verify` does that."""
        return cls(**json_format.read(data))

    @classmethod
    def load(cls, source: reader.Source) -> Self:
        """Read a file that holds one record."""
        records = cls.load_all(source)
        record = next(records)
        if next(records, None):
            raise RecordError("The file holds several records. Read it with Record.load_all.")
        return record

    @classmethod
    def load_all(cls, source: reader.Source) -> Iterator[Self]:
        """Yield every record of a file of any length, given as a path or a binary stream."""
        for nth, (line, data) in enumerate(reader.read(source), 1):
            with in_file(nth, line):
                record = cls.from_dict(data)
            yield record


def label(
    game: Game,
    players: Sequence[str] | None = None,
    game_id: str | None = None,
    move_seconds: float | None = None,
) -> str:
    """Set what a game's views tell besides the cards, and return the game's id."""
    game_id = game_id or os.urandom(8).hex()
    shared: dict[str, Any] = {
        "game_id": game_id,
        "players": tuple(players or _UNNAMED[: game.seats]),
    }
    if move_seconds is not None:  # Else the field's default serves, and a view is quicker to make.
        shared["seconds_left"] = move_seconds
    game._labels = tuple(
        [
            {"seat": seat, "_rng_key": bot_key(game.seed, seat)} | shared
            for seat in range(game.seats)
        ]
    )
    return game_id


def with_notes(record: Record, notes: Mapping[int, str]) -> Record:
    """Add a bot's notes, which no server has. They are by the step at which it was asked."""
    actions = list(record.actions)
    for step, note in notes.items():
        actions[step] = replace(actions[step], note=note)
    return replace(record, actions=tuple(actions)) if notes else record


def _apply(game: Game, action: Action) -> LogEntry:
    try:
        return game.apply(action)
    except (IllegalMove, InvalidValue) as error:
        raise illegal_step(game, action, error) from None


def _frame(game: Game, entry: LogEntry | None, note: str | None) -> Frame:
    known = game._public()
    known.update(hands=game.hands, entry=entry, ranking=game.ranking, note=note)
    return from_fields(Frame, known)
