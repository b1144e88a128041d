"""Says what is wrong with a record, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from neu_sdk.engine.moves import Action
from neu_sdk.engine.state import State
from neu_sdk.errors import NeuError, RecordError
from neu_sdk.records.json_format import StoredGame


def illegal_step(game: State, action: Action, error: NeuError) -> RecordError:
    """Return the error for an action that `game` has refused."""
    what = f"plays {action.move}" if action.move else f"{action.action}s"
    return RecordError(
        f"Step {game.step + 1}, where seat {action.seat} {what}, is not legal: {error}"
    )


def check_ranking(record: StoredGame, game: State) -> None:
    """`game` has taken all of the record's actions."""
    if record.ranking is not None and record.ranking != game.ranking:
        found = f"end in {list(game.ranking)}" if game.ranking else "do not finish the game"
        raise RecordError(
            f"The ranking is {list(record.ranking)}, but the {game.step} actions {found}."
        )


@contextmanager
def in_file(number: int, line: int) -> Iterator[None]:
    """Let a `RecordError` name the record's place in its file."""
    try:
        yield
    except RecordError as error:
        raise RecordError(f"Record {number}, from line {line}: {error}") from None
