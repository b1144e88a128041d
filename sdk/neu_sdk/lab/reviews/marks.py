"""What a review reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from neu_sdk.engine.cards import Cards
from neu_sdk.engine.moves import Move
from neu_sdk.terminal.narration import columns, seat_names
from neu_sdk.text.words import counted


class Option(NamedTuple):
    """A legal move, and the chance of losing the round after it."""

    move: Move
    loss: float


@dataclass(frozen=True)
class Mark:
    """The review of one decision."""

    step: int
    """The step that the move made, from 1."""
    round: int
    seat: int
    total: int
    hand: Cards
    """The total and the hand are those before the move."""
    played: Move
    options: tuple[Option, ...]
    """Best first."""
    cost: float
    """The played move's chance of losing the round, less the best option's."""
    noise: float
    """How large a cost the luck of the samples could account for."""

    @property
    def flagged(self) -> bool:
        """Whether the move was worse than the best, beyond the noise."""
        return self.cost > self.noise

    def to_dict(self) -> dict[str, Any]:
        """Return the mark as JSON, which is how `replay_page` takes it."""
        return vars(self) | {
            "hand": list(self.hand),
            "played": _move_json(self.played),
            "options": [_move_json(move) | {"loss": loss} for move, loss in self.options],
            "flagged": self.flagged,
        }


@dataclass(frozen=True)
class Review:
    """A mark for each decision of a game. Print it for the report."""

    players: tuple[str, ...]
    seed: str
    marks: tuple[Mark, ...]

    def costliest(self, seat: int, count: int = 3) -> list[Mark]:
        """Return a seat's worst flagged moves, the worst first."""
        flagged = [mark for mark in self.marks if mark.seat == seat and mark.flagged]
        return sorted(flagged, key=lambda mark: -mark.cost)[:count]

    def to_dict(self) -> dict[str, Any]:
        """Return what `neu review --json` prints. `costliest` has the steps, seat by seat."""
        seats = range(len(self.players))
        return {
            "players": list(self.players),
            "seed": self.seed,
            "marks": [mark.to_dict() for mark in self.marks],
            "costliest": [[mark.step for mark in self.costliest(seat)] for seat in seats],
        }

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        names = seat_names(self.players)
        yield "Each option has its chance of losing the round; ? flags a move that cost too much"
        yield "to be noise."
        head, *rows = columns(
            [("step", "who", "total", "played", "options")]
            + [_row(mark, names) for mark in self.marks]
        )
        round = 0
        for mark, row in zip(self.marks, rows, strict=True):
            if mark.round > round:
                round = mark.round
                yield from ("", f"Round {round}", head)
            yield row
        for seat, name in enumerate(names):
            yield from self._summary(seat, name, names)

    def _summary(self, seat: int, name: str, names: list[str]) -> Iterator[str]:
        choices = [mark for mark in self.marks if mark.seat == seat and len(mark.options) > 1]
        flagged = sum(mark.flagged for mark in choices)
        count = f"{flagged or 'none'} of {counted(len(choices), 'choice')} flagged"
        yield ""
        yield f"{name}: {count}." + (" The costliest:" if flagged else "")
        for mark in self.costliest(seat):
            best, loss = mark.options[0]
            yield (
                f"  Step {mark.step}, at {mark.total} with {' '.join(mark.hand)}: "
                f"{_spelled(mark.played, names)} loses {loss + mark.cost:.0%} of rounds, "
                f"{_spelled(best, names)} only {loss:.0%}."
            )


def _row(mark: Mark, names: list[str]) -> tuple[object, ...]:
    played = _spelled(mark.played, names) + (" ?" if mark.flagged else "")
    options = ", ".join(f"{_spelled(move, names)}: {loss:.0%}" for move, loss in mark.options)
    return mark.step, names[mark.seat], mark.total, played, options


def _spelled(move: Move, names: list[str]) -> str:
    if move.target is None or len(names) == 2:
        return move.card.value
    return f"{move.card} at {names[move.target]}"


def _move_json(move: Move) -> dict[str, Any]:
    return {"card": move.card, "target": move.target}
