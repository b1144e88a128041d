"""Playing: reading a table or waiting for it, the three actions, and many games at once."""

from functools import lru_cache, partial
from typing import Any

from marshmallow import ValidationError, fields, validates

from neu_sdk import Move, answers
from neu_service import model
from neu_service.api.framework import forms
from neu_service.api.framework.forms import (
    CursorField,
    Form,
    Paging,
    Waiting,
    cursor_number,
    cursor_time,
)
from neu_service.api.framework.problems import status_of
from neu_service.api.framework.responses import next_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.api.visibility import short_turn_for, table_for
from neu_service.refusals import Refusal
from neu_service.usecases.games import long_polling, play
from neu_service.usecases.games.play import Intent

routes = Routes("Moves")

MAX_MOVES_PER_REQUEST = 200
_STEP = "The table's `step` at which you chose this. With it, the request is safe to repeat."
_OF_ANY_ACTION = "not_seated not_your_turn game_not_started game_over"
_move = lru_cache(maxsize=256)(Move)


class TableQuery(Waiting):
    after_version = forms.Whole("Wait for a `version` past this one, instead of for your turn.", 0)


class NewDraw(Form):
    """The draw that you left out of your move."""

    step = forms.Whole(_STEP, 0)


class NewMove(NewDraw):
    """A card to play. An item of `you.legal` is one."""

    is_sent_often = True

    card = forms.CardField("One of `you.hand`.", required=True)
    target = forms.Whole("The seat that SHOT names; optional if there is only one.", 0)
    draw = forms.Flag("If false, you can still draw until the next card is played.", True)


class TurnMove(NewMove):
    """A move in one of your games."""

    game = forms.Text("The game's id.", 64, required=True)
    step = forms.Whole(_STEP, 0, required=True)


class TurnMoves(Form):
    """Moves in many games."""

    moves = forms.Many(
        fields.Nested(TurnMove), "One a game.", MAX_MOVES_PER_REQUEST, "moves", required=True
    )

    @validates("moves")
    def _one_a_game(self, moves: list[dict[str, Any]], **_: Any) -> None:
        games = [move["game"] for move in moves if "game" in move]
        if len(set(games)) < len(games):
            raise ValidationError("Send one move a game at most.")


class _Seen(forms.Typed[tuple[str, ...]]):
    def read(self, value: object) -> tuple[str, ...]:
        return tuple(str(value).split("-"))


class TurnsQuery(Waiting, Paging):
    cursor = CursorField(cursor_time, cursor_number)
    seen = _Seen(
        "The `seen` of the answer before. Its turns are then left out, and end no wait.",
        {"type": "string"},
    )
    unfinished = forms.Whole("A wait also ends once you have fewer unfinished games than this.", 0)


@routes.route("GET /v1/games/{id}", tag="Games", query=TableQuery, refusals="too_many")
def get_table(call: Call, id: str) -> answers.Table:
    """Read a table, or wait for it

    With `wait`, the answer is held until it is your turn or the game is over; with
    `after_version` as well, until the version is past that. When time runs out, the answer is a
    plain 200 with the table as it is.
    """
    return table_for(
        long_polling.for_table(call.service, call.caller, id, **call.query), call.caller
    )


@routes.route(
    "POST /v1/games/{id}/moves",
    token="needed",
    query=TableQuery,
    body=NewMove,
    example={"card": "10", "step": 0},
    refusals=f"{_OF_ANY_ACTION} stale_step card_not_in_hand double_on_double bad_target over_limit",
)
def play_move(call: Call, id: str) -> answers.Table:
    """Play a card

    If the log shows that you made this very move at `step`, the answer is 200 and nothing is
    played again. With `wait`, the answer is held until your next turn, so that a bot needs one
    request a move. A move that was saved is answered 200, even if its wait fails.
    """
    return _act(call, id, _intent_to_play(call.body))


@routes.route(
    "POST /v1/games/{id}/draw",
    token="needed",
    query=TableQuery,
    body=NewDraw,
    example={"step": 1},
    refusals=f"{_OF_ANY_ACTION} stale_step no_draw_open",
)
def draw_card(call: Call, id: str) -> answers.Table:
    """Take the card that you did not draw

    It is open to the seat in `may_draw`, on turn or not, until the next card is played.
    """
    return _act(call, id, Intent("draw", step=call.body.get("step")))


@routes.route("POST /v1/games/{id}/resign", token="needed", refusals=_OF_ANY_ACTION)
def resign(call: Call, id: str) -> answers.Table:
    """Resign

    You can at any time, on turn or not. Resigning twice is 200.
    """
    return _act(call, id, Intent("resign"))


@routes.route(
    "GET /v1/turns",
    tag="Turns",
    token="needed",
    query=TurnsQuery,
    refusals="too_many",
)
def list_turns(call: Call) -> answers.Turns:
    """List the tables where it is your turn

    With `wait`, the answer is held until there is one, or until you have fewer unfinished games
    than `unfinished`. With `seen`, you only get, and wait for, the turns that are new to you.
    """
    return _turns(long_polling.for_turns(call.service, call.me, **call.query), call.me)


@routes.route(
    "POST /v1/turns",
    tag="Turns",
    token="needed",
    query=TurnsQuery,
    body=TurnMoves,
    example={"moves": [{"game": "Vq3kX9c2mT7hLw5d", "card": "10", "step": 0}]},
    refusals="too_many",
)
def play_turns(call: Call) -> answers.PlayedTurns:
    """Play a card in each of many games

    The moves are saved together, and one that is refused does not hold up the others. Then
    it answers, and waits, as the GET does. It is safe to repeat.
    """
    outcomes, turns = _play_and_wait(call)
    results = tuple([_result(*each) for each in outcomes])
    return answers.PlayedTurns(**vars(_turns(turns, call.me)), results=results)


@routes.route(
    "POST /v1/turns/short",
    tag="Turns",
    token="needed",
    query=TurnsQuery,
    body=TurnMoves,
    example={"moves": []},
    refusals="too_many",
)
def play_short_turns(call: Call) -> answers.ShortTurns:
    """Play many games, with short answers

    It does what `POST /v1/turns` does, and answers only what a bot needs, which is quicker to
    write and to read. Send no moves to get your first turns.
    """
    (outcomes, turns), me = _play_and_wait(call), call.me
    return answers.ShortTurns(
        items=tuple([turn for table in turns.page.items if (turn := short_turn_for(table, me))]),
        next=next_of(turns.page),
        unfinished_ids=tuple(turns.unfinished_ids),
        seen="-".join(turns.seen),
        refused=tuple([_result(id, each) for id, each in outcomes if isinstance(each, Refusal)]),
    )


def _play_and_wait(
    call: Call,
) -> tuple[list[tuple[str, model.Table | Refusal]], long_polling.Turns]:
    """Return what came of each move, in their order, and the turns after them."""
    intents = {move["game"]: _intent_to_play(move) for move in call.body["moves"]}
    outcomes = play.act_in_many(call.service, call.me, intents)
    turns = long_polling.for_turns(call.service, call.me, has_acted=bool(intents), **call.query)
    return [(id, outcomes[id]) for id in intents], turns


def _intent_to_play(body: dict[str, Any]) -> Intent:
    return Intent("play", _move(body["card"], body.get("target"), body["draw"]), body.get("step"))


def _act(call: Call, id: str, intent: Intent) -> answers.Table:
    action = partial(play.act, call.service, call.me, id, intent)
    return table_for(
        long_polling.for_table(call.service, call.me, id, action, **call.query), call.me
    )


def _turns(turns: long_polling.Turns, player: model.Player) -> answers.Turns:
    return answers.Turns(
        items=tuple([table_for(table, player) for table in turns.page.items]),
        next=next_of(turns.page),
        unfinished=len(turns.unfinished_ids),
        unfinished_ids=tuple(turns.unfinished_ids),
        seen="-".join(turns.seen),
    )


def _result(game_id: str, outcome: model.Table | Refusal) -> answers.MoveResult:
    if isinstance(outcome, Refusal):
        return answers.MoveResult(game_id, status_of(outcome.code), outcome.code, outcome.detail)
    return answers.MoveResult(game_id, 200, None, None)
