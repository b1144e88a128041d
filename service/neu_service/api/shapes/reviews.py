"""The quick review of a game. These only describe it: the SDK's `to_dict()` renders it."""

from neu_service.api.fields import answer
from neu_service.api.fields.answer import Shape
from neu_service.api.shapes.tables import Move, target_field


def _chance(description: str, example: float) -> answer.Field:
    return answer.number(description, minimum=0, maximum=1, example=example)


class Option(Shape):
    """A legal move, and how good it was."""

    card = answer.card("The card.", example="10")
    target = target_field()
    loss = _chance("The chance of losing the round after it.", 0.47)


class Mark(Shape):
    """The review of one decision."""

    step = answer.counter("The step that the move made.", 1)
    round = answer.counter("The round in which it was made.", 1)
    seat = answer.seat("Who made it.")
    total = answer.whole("The total before it.")
    hand = answer.many(answer.card(), "The hand before it.", example=["2", "10", "SHOT"])
    played = answer.one(Move, "The move.", example={"card": "10"})
    options = answer.many(Option, "Every legal move, best first.")
    cost = _chance("The played move's `loss`, less the best option's.", 0.0)
    noise = _chance("How large a cost the estimate's own error could account for.", 0.08)
    flagged = answer.flag("Whether `cost` is more than `noise`.")
    forced = answer.flag("Whether every legal move went over 101.")
    forgot_draw = answer.flag("Whether the seat did not draw, and was a card short from then on.")


class Review(Shape):
    """What `expert` thinks of each decision of a game, given only what its player could know."""

    players = answer.many(answer.text(), "The names, by seat.", example=["ada", "careful"])
    seed = answer.text("Empty: a quick review uses no chance.", example="")
    quick = answer.flag("True: the deep review is only made offline.", example=True)
    marks = answer.many(Mark, "Oldest first. Moves that the turn clock made have none.")
    costliest = answer.many(
        answer.many(answer.counter()),
        "By seat, the steps of up to three flagged moves, the worst first.",
        example=[[], []],
    )
