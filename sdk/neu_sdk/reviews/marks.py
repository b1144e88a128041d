"""What a review reports."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from neu_sdk.engine.cards import Cards
from neu_sdk.engine.moves import Move
from neu_sdk.game import Record, View
from neu_sdk.records.luck import lost_to_cards
from neu_sdk.reviews.reasons import Reason, reason_for
from neu_sdk.terminal.narration import seat_names
from neu_sdk.text.layout import columns, html_paragraphs, html_table
from neu_sdk.text.words import counted, listing

if TYPE_CHECKING:
    from neu_sdk.answers import MarkJson, MoveJson, ReasonJson, ReviewJson

_LEGEND = (
    "Each option has its chance of losing the round; ? flags a move that cost too much",
    "to be noise.",
)
_HEAD = ("step", "who", "total", "played", "options")
_WORST_SAFE_LOSS = 0.99
"""No estimate shows that a safe move is sure to lose, as going over is."""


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
    reason: Reason | None = None
    """Why the best option was better. None unless the move is flagged and has a plain reason."""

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
            "reason": _reason_json(self.reason) if self.reason else None,
        }


def mark_of(
    record: Record, view: View, played: Move, losses: Mapping[Move, float], noise: float
) -> Mark:
    """Return a decision's mark, given the chance of losing the round after each legal move."""
    choice, safe = Move(played.card, played.target), view.safe
    losses = {move: min(losses[move], _WORST_SAFE_LOSS) if move in safe else 1.0 for move in losses}
    if safe and choice not in safe:
        noise = 0.0  # However wrong the estimate is, a safe move cannot be worse than this one.
    options = [Option(move, round(loss, 4)) for move, loss in losses.items()]
    options.sort(key=lambda option: (option.loss, option.move != choice))
    mark = Mark(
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
    if not mark.flagged:
        return mark
    return replace(mark, reason=reason_for(view, choice, options[0].move))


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
    lost_to_cards: tuple[int, ...] = ()
    """The seats that lost with no flagged move, forgotten draw, timeout or resignation."""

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
            "lost_to_cards": list(self.lost_to_cards),
        }

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        names = seat_names(self.players)
        summaries = (line for seat in range(len(names)) for line in self._summary(seat, names))
        body = ((mark.round, *_row(mark, names), mark.reason or "") for mark in self.marks)
        rows = [("round", *_HEAD, "why"), *body]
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
            if mark.reason:
                yield f"      {mark.reason}"
        for seat in range(len(names)):
            yield ""
            yield from self._summary(seat, names)

    def _summary(self, seat: int, names: list[str]) -> Iterator[str]:
        marks = [mark for mark in self.marks if mark.seat == seat]
        choices = [mark for mark in marks if len(mark.options) > 1 and not mark.forced]
        flagged = sum(mark.flagged for mark in choices)
        count = f"{flagged or 'none'} of {counted(len(choices), 'choice')} flagged"
        yield f"{names[seat]}: {count}." + (" The costliest:" if flagged else "")
        if seat in self.lost_to_cards:
            yield "  With no clear mistake, the game was lost to the cards."
        for mark in self.costliest(seat):
            best, loss = mark.options[0]
            yield (
                f"  Step {mark.step}, round {mark.round}, at {mark.total} "
                f"with {' '.join(mark.hand)}: "
                f"{_spelled(mark.played, names)} loses {loss + mark.cost:.0%} of rounds, "
                f"{_spelled(best, names)} only {loss:.0%}."
            )
            if mark.reason:
                yield f"    {mark.reason}"
        if steps := [mark.step for mark in marks if mark.forgot_draw]:
            yield f"  Forgot to draw at step{'s' * (len(steps) > 1)} {listing(steps)}."


def review_with(
    record: Record, marks: Iterable[Mark], seed: str = "", quick: bool = True
) -> Review:
    """Return the review that these marks make of a game."""
    marks = tuple(marks)
    sound = {mark.step for mark in marks if not mark.flagged and not mark.forgot_draw}
    unlucky = lost_to_cards(record.actions, record.ranking, sound)
    return Review(record.players, seed, marks, quick, unlucky)


def review_of(data: "ReviewJson") -> Review:
    """Read what `Review.to_dict` returns."""
    return Review(
        players=tuple(data["players"]),
        seed=data["seed"],
        marks=tuple(map(_mark, data["marks"])),
        quick=data["quick"],
        lost_to_cards=tuple(data["lost_to_cards"]),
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
        reason=Reason(**data["reason"]) if data["reason"] else None,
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


def _reason_json(reason: Reason) -> "ReasonJson":
    return {"kind": reason.kind, "values": dict(reason.values), "text": reason.text}


def _move_json(move: Move) -> "MoveJson":
    return {"card": move.card, "target": move.target}
