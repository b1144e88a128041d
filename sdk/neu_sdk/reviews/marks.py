"""What a review reports."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from neu_sdk.engine.cards import Cards
from neu_sdk.engine.moves import Move
from neu_sdk.game import Record, View
from neu_sdk.terminal.narration import seat_names
from neu_sdk.text.layout import columns, html_paragraphs, html_table
from neu_sdk.text.words import counted, listing

if TYPE_CHECKING:
    from neu_sdk.answers import MarkJson, MoveJson, ReviewJson

_LEGEND = (
    "Each option has its chance of losing the round; ? flags a move that cost too much",
    "to be noise.",
)
_HEAD = ("step", "who", "total", "played", "options")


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
    """How large a cost the estimate's own error could account for."""
    forced: bool = False
    """Whether every legal move went over 101."""
    forgot_draw: bool = False
    """Whether the seat did not draw, and was a card short from then on."""

    @property
    def flagged(self) -> bool:
        """Whether the move was worse than the best, beyond the noise."""
        return self.cost > self.noise

    def to_dict(self) -> "MarkJson":
        """Return the mark as JSON, which is how `replay_page` takes it."""
        return {
            "step": self.step,
            "round": self.round,
            "seat": self.seat,
            "total": self.total,
            "hand": list(self.hand),
            "played": _move_json(self.played),
            "options": [{**_move_json(move), "loss": loss} for move, loss in self.options],
            "cost": self.cost,
            "noise": self.noise,
            "forced": self.forced,
            "forgot_draw": self.forgot_draw,
            "flagged": self.flagged,
        }


def mark_of(
    record: Record, view: View, played: Move, losses: Mapping[Move, float], noise: float
) -> Mark:
    """Return a decision's mark, given the chance of losing the round after each legal move."""
    choice, safe = Move(played.card, played.target), view.safe
    options = [Option(move, round(loss, 4)) for move, loss in losses.items()]
    options.sort(key=lambda option: (option.loss, option.move != choice))
    return Mark(
        step=view.step + 1,
        round=view.round,
        seat=view.seat,
        total=view.total,
        hand=view.hand,
        played=played,
        options=tuple(options),
        cost=round(losses[choice] - min(losses.values()), 4),
        noise=round(noise, 4),
        forced=not safe,
        forgot_draw=not played.draw and choice in safe and _missed_the_draw(record, view),
    )


def _missed_the_draw(record: Record, view: View) -> bool:
    """Whether another card was played before the seat drew late."""
    for step in range(view.step + 1, len(record.actions)):
        action = record.actions[step]
        if action.move or action.seat == view.seat:
            return action.move is not None
    return False


@dataclass(frozen=True)
class Review:
    """A mark for each decision of a game. Print it for the report."""

    players: tuple[str, ...]
    seed: str
    """Empty for a quick review, which uses no chance."""
    marks: tuple[Mark, ...]
    quick: bool = False

    def costliest(self, seat: int, count: int = 3) -> list[Mark]:
        """Return a seat's worst flagged moves, the worst first."""
        flagged = [mark for mark in self.marks if mark.seat == seat and mark.flagged]
        return sorted(flagged, key=lambda mark: -mark.cost)[:count]

    def to_dict(self) -> "ReviewJson":
        """Return what `neu review --json` prints. `costliest` has the steps, seat by seat."""
        seats = range(len(self.players))
        return {
            "players": list(self.players),
            "seed": self.seed,
            "quick": self.quick,
            "marks": [mark.to_dict() for mark in self.marks],
            "costliest": [[mark.step for mark in self.costliest(seat)] for seat in seats],
        }

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        names = seat_names(self.players)
        summaries = (line for seat in range(len(names)) for line in self._summary(seat, names))
        rows = [("round", *_HEAD), *((mark.round, *_row(mark, names)) for mark in self.marks)]
        return html_paragraphs([*summaries, " ".join(_LEGEND)]) + html_table(rows)

    def _lines(self) -> Iterator[str]:
        names = seat_names(self.players)
        yield from _LEGEND
        head, *rows = columns([_HEAD, *(_row(mark, names) for mark in self.marks)])
        round = 0
        for mark, row in zip(self.marks, rows, strict=True):
            if mark.round > round:
                round = mark.round
                yield from ("", f"Round {round}", head)
            yield row
        for seat in range(len(names)):
            yield ""
            yield from self._summary(seat, names)

    def _summary(self, seat: int, names: list[str]) -> Iterator[str]:
        marks = [mark for mark in self.marks if mark.seat == seat]
        choices = [mark for mark in marks if len(mark.options) > 1 and not mark.forced]
        flagged = sum(mark.flagged for mark in choices)
        count = f"{flagged or 'none'} of {counted(len(choices), 'choice')} flagged"
        yield f"{names[seat]}: {count}." + (" The costliest:" if flagged else "")
        for mark in self.costliest(seat):
            best, loss = mark.options[0]
            yield (
                f"  Step {mark.step}, round {mark.round}, at {mark.total} "
                f"with {' '.join(mark.hand)}: "
                f"{_spelled(mark.played, names)} loses {loss + mark.cost:.0%} of rounds, "
                f"{_spelled(best, names)} only {loss:.0%}."
            )
        if steps := [mark.step for mark in marks if mark.forgot_draw]:
            yield f"  Forgot to draw at step{'s' * (len(steps) > 1)} {listing(steps)}."


def review_of(data: "ReviewJson") -> Review:
    """Read what `Review.to_dict` returns."""
    return Review(
        tuple(data["players"]), data["seed"], tuple(map(_mark, data["marks"])), data["quick"]
    )


def _mark(data: "MarkJson") -> Mark:
    return Mark(
        step=data["step"],
        round=data["round"],
        seat=data["seat"],
        total=data["total"],
        hand=tuple(data["hand"]),
        played=Move(**data["played"]),
        options=tuple(Option(Move(o["card"], o["target"]), o["loss"]) for o in data["options"]),
        cost=data["cost"],
        noise=data["noise"],
        forced=data["forced"],
        forgot_draw=data["forgot_draw"],
    )


def _row(mark: Mark, names: list[str]) -> tuple[object, ...]:
    played = _spelled(mark.played, names) + " ?" * mark.flagged + " (no draw)" * mark.forgot_draw
    options = ", ".join(f"{_spelled(move, names)}: {loss:.0%}" for move, loss in mark.options)
    return (
        mark.step,
        names[mark.seat],
        mark.total,
        played,
        "no safe card" if mark.forced else options,
    )


def _spelled(move: Move, names: list[str]) -> str:
    if move.target is None or len(names) == 2:
        return move.card.value
    return f"{move.card} at {names[move.target]}"


def _move_json(move: Move) -> "MoveJson":
    return {"card": move.card, "target": move.target}
