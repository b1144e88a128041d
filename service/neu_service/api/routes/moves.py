"""The three actions, and what is remembered of them."""

from functools import partial
from typing import Any

from neu_sdk import Move
from neu_service import model
from neu_service.api.fields.answer import Json
from neu_service.api.fields.paging import spell_cursor
from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.filters import RecordsQuery
from neu_service.api.shapes.games import TableQuery
from neu_service.api.shapes.moves import (
    FramePage,
    FramesQuery,
    LogPage,
    LogQuery,
    NewDraw,
    NewMove,
    Record,
    RecordPage,
    ReplayQuery,
)
from neu_service.api.shapes.reviews import Review
from neu_service.api.shapes.tables import Replay, Table
from neu_service.usecases.fairness.shares import paced
from neu_service.usecases.games import actions, long_polls
from neu_service.usecases.games.actions import Intent
from neu_service.usecases.stored_games import history, records, studying
from neu_service.usecases.stored_games.finding_games import Filter

routes = Resource("Moves", "Play, and read what was played.")

_OF_ANY_ACTION = "not_seated not_your_turn game_not_started game_over"


@routes.route(
    "POST /v1/games/{id}/moves",
    token="needed",
    query=TableQuery,
    body=NewMove,
    example={"card": "10", "step": 0},
    answer=Table,
    refusals=f"{_OF_ANY_ACTION} stale_step card_not_in_hand double_on_double bad_target over_limit",
)
def play_move(call: Call, id: str) -> model.Table:
    """Play a card

    If the log shows that you made this very move at `step`, the answer is 200 and nothing is
    played again. With `wait`, the answer is held until your next turn, so that a bot needs one
    request a move. A move that was saved is answered 200, even if its wait fails.
    """
    return _act(call, id, intent_to_play(call.body))


@routes.route(
    "POST /v1/games/{id}/draw",
    token="needed",
    query=TableQuery,
    body=NewDraw,
    example={"step": 1},
    answer=Table,
    refusals=f"{_OF_ANY_ACTION} stale_step no_draw_open",
)
def draw_card(call: Call, id: str) -> model.Table:
    """Take the card that you did not draw

    It is open to the seat in `may_draw`, on turn or not, until the next card is played.
    """
    return _act(call, id, Intent("draw", step=call.body.get("step")))


@routes.route("POST /v1/games/{id}/resign", token="needed", answer=Table, refusals=_OF_ANY_ACTION)
def resign(call: Call, id: str) -> model.Table:
    """Resign

    You can at any time, on turn or not. Resigning twice is 200.
    """
    return _act(call, id, Intent("resign"))


@routes.route("GET /v1/games/{id}/moves", query=LogQuery, answer=LogPage)
def list_moves(call: Call, id: str) -> model.Page[model.Logged]:
    """Read the move log

    Oldest first. It holds only what everyone at the table saw.
    """
    return history.log_page(call.service, id, **call.query)


@routes.route(
    "GET /v1/games/{id}/replay",
    query=ReplayQuery,
    answer=Replay,
    refusals="game_not_started game_over too_many",
)
def get_replay(call: Call, id: str) -> tuple[model.Table, model.Table]:
    """Read the table at any step

    It is rebuilt from the log. Once the game is finished it shows every hand; before, only yours.
    """
    today = call.service.table(id)
    then = history.table_at(call.service, today, call.query.get("step"))
    return then, today


@routes.route("GET /v1/games/{id}/record", answer=Record, refusals="game_not_finished too_many")
def get_record(call: Call, id: str) -> Json:
    """Read a finished game's record

    Saved as a file, it is what `neu replay`, `neu verify` and `neu review` read.
    """
    return history.finished_record(call.service, id).to_dict()


@routes.route("GET /v1/records", query=RecordsQuery, answer=RecordPage, refusals="too_many")
def list_records(call: Call) -> Json:
    """List the records of finished games

    Oldest first, by when they were created. The filters are those of `GET /v1/games`, and so is
    the rule for private games. `neu export` saves these as a file.
    """
    limit, cursor = call.query.pop("limit"), call.query.pop("cursor")
    page = records.list_records(call.service, call.caller, Filter(**call.query), limit, cursor)
    items = [record.to_dict() for record in paced(page.items)]
    return {"items": items, "next": spell_cursor(page.next)}


@routes.route(
    "GET /v1/games/{id}/frames",
    query=FramesQuery,
    answer=FramePage,
    refusals="game_not_started game_over too_many",
)
def list_frames(call: Call, id: str) -> model.Page[tuple[model.Table, model.Table]]:
    """Read the table at many steps

    Each item is what `replay` answers for its step. One request for a run of steps costs about as
    much as a `replay` of the last of them.
    """
    return studying.frames(call.service, id, **call.query)


@routes.route("GET /v1/games/{id}/review", answer=Review, refusals="game_not_finished too_many")
def get_review(call: Call, id: str) -> Json:
    """Read a finished game's quick review

    It gives every option of every decision its chance of losing the round, by the judgement of
    the built-in bot `expert`. `neu review --quick --json` prints the same.
    """
    return studying.review(call.service, id).to_dict()


def intent_to_play(body: dict[str, Any]) -> Intent:
    return Intent("play", Move(body["card"], body.get("target"), body["draw"]), body.get("step"))


def _act(call: Call, id: str, intent: Intent) -> model.Table:
    action = partial(actions.act, call.service, call.me, id, intent)
    return long_polls.for_table(call.service, call.me, id, action, **call.query)
