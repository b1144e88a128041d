"""A player's turns in many games, and its moves in them."""

from typing import Any

from marshmallow import ValidationError, fields, validates

from neu_service.api.fields import answer, form
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.form import Form
from neu_service.api.fields.paging import (
    CursorField,
    Paging,
    Waiting,
    cursor_number,
    cursor_time,
)
from neu_service.api.http.problems import status_of
from neu_service.api.shapes.moves import STEP, NewMove
from neu_service.api.shapes.tables import EXAMPLE_GAME_ID, TablePage
from neu_service.usecases.games.seen_turns import MAX_SEEN

MAX_MOVES_PER_REQUEST = 200


class TurnMove(NewMove):
    """A move in one of your games."""

    game = form.Text("The game's id.", 64, required=True)
    step = form.Whole(STEP, 0, required=True)


class TurnMoves(Form):
    """Moves in many games."""

    moves = form.Many(
        fields.Nested(TurnMove), "One a game.", MAX_MOVES_PER_REQUEST, "moves", required=True
    )

    @validates("moves")
    def _one_a_game(self, moves: list[dict[str, Any]], **_: Any) -> None:
        games = [move["game"] for move in moves if "game" in move]
        if len(set(games)) < len(games):
            raise ValidationError("Send one move a game at most.")


class _Seen(form.Typed[tuple[str, ...]]):
    def read(self, value: object) -> tuple[str, ...]:
        return tuple(str(value).split("-"))


class TurnsQuery(Waiting, Paging):
    cursor = CursorField(cursor_time, cursor_number)
    seen = _Seen(
        "The `seen` of the answer before. Its turns are then left out, and end no wait.",
        {"type": "string"},
    )
    unfinished = form.Whole("A wait also ends once you have fewer unfinished games than this.", 0)


class Turns(TablePage, parts="page unfinished_ids seen"):
    """The tables at which it is your turn, longest waiting first."""

    unfinished = answer.counter(
        "The number of your games that are waiting or playing.",
        of=lambda unfinished_ids: len(unfinished_ids),
        example=1,
    )
    unfinished_ids = answer.many(answer.text(), "Their ids.", example=[EXAMPLE_GAME_ID])
    seen = answer.text(
        "Stands for the turns in `items` and those of the request's `seen` that are still open, "
        f"up to {MAX_SEEN}. Empty if there is none.",
        of=lambda seen: "-".join(seen),
        example="1.3",
    )


class MoveResult(Shape, parts="game refusal"):
    """What one move would have been answered on its own."""

    game = answer.text("The `game` of the move.", example=EXAMPLE_GAME_ID)
    status = answer.whole(
        "200 if it was played, now or before; else the status of `code`.",
        of=lambda refusal: status_of(refusal.code) if refusal else 200,
        example=200,
    )
    code = answer.text("Why it was refused, as in `Problem`.", null=True, of="refusal.code")
    detail = answer.text(
        "The same for people. Both are null if it was played.", null=True, of="refusal.detail"
    )


class PlayedTurns(Turns, parts="page unfinished_ids seen results"):
    """What came of the moves, and the turns after them."""

    results = answer.many(MoveResult, "In the order of the moves.")
