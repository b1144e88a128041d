"""What was played in one game: its log, its replay, its record and its review."""

from typing import cast

from neu_sdk import Record, answers
from neu_service import model
from neu_service.api.framework import forms
from neu_service.api.framework.forms import CursorField, Form, Paging, Waiting, cursor_number
from neu_service.api.framework.responses import next_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.api.visibility import replay_for
from neu_service.usecases.games import history, long_polling

routes = Routes("Moves")


class LogQuery(Waiting, Paging):
    cursor = CursorField(cursor_number)
    after_step = forms.Whole("Only the entries past this step.", 0, load_default=0)


class ReplayQuery(Form):
    step = forms.Whole("How many actions to replay, from 0 for the deal up to the default, all.", 0)


class FramesQuery(Waiting, Paging):
    cursor = CursorField(cursor_number)
    after_step = forms.Whole("Only the tables past this step. By default the deal comes first.", 0)


@routes.route("GET /v1/games/{id}/moves", query=LogQuery, refusals="too_many")
def list_moves(call: Call, id: str) -> answers.LogPage:
    """Read the move log

    Oldest first. It holds only what everyone at the table saw. With `wait`, the answer is held
    until there is an entry or the game is over.
    """
    table, after_step = _wait_for_step(call, id)
    page = history.log_page(call.service, table, after_step, call.query["limit"])
    return answers.LogPage(tuple(map(log_entry, page.items)), next_of(page), table.status)


@routes.route(
    "GET /v1/games/{id}/replay", query=ReplayQuery, refusals="game_not_started game_over too_many"
)
def get_replay(call: Call, id: str) -> answers.Replay:
    """Read the table at any step

    It is rebuilt from the log. Once the game is finished it shows every hand; before, only yours.
    """
    today = call.service.table(id)
    then = history.table_at(call.service, today, call.query.get("step"))
    return replay_for(then, today, call.caller)


@routes.route(
    "GET /v1/games/{id}/frames", query=FramesQuery, refusals="game_not_started game_over too_many"
)
def list_frames(call: Call, id: str) -> answers.FramePage:
    """Read the table at many steps

    Each item is what `replay` answers for its step. One request for a run of steps costs about as
    much as a `replay` of the last of them. With `wait`, the answer is held until there is an item
    or the game is over, and a game that has not started is not refused.
    """
    today, after_step = _wait_for_step(call, id)
    if call.query.get("wait") and not today.game:
        return answers.FramePage((), None, today.status)
    page = history.frames(call.service, today, after_step, call.query["limit"])
    frames = tuple([replay_for(then, today, call.caller) for then in page.items])
    return answers.FramePage(frames, next_of(page), today.status)


@routes.route("GET /v1/games/{id}/record", refusals="game_not_finished too_many")
def get_record(call: Call, id: str) -> answers.RecordJson:
    """Read a finished game's record

    Saved as a file, it is what `neu replay`, `neu verify` and `neu review` read.
    """
    return record_json(history.finished_record(call.service, id))


@routes.route("GET /v1/games/{id}/review", refusals="game_not_finished too_many")
def get_review(call: Call, id: str) -> answers.ReviewJson:
    """Read a finished game's quick review

    It gives every option of every decision its chance of losing the round, by the judgement of
    the built-in bot `expert`, and says why a mistake was one. `neu review --quick --json` prints
    the same.
    """
    return history.review(call.service, id).to_dict()


def _wait_for_step(call: Call, id: str) -> tuple[model.Table, int]:
    """Return the table, and the last step that the caller has: -1 if it lacks even the deal."""
    step = max([call.query.get("after_step", -1), *(call.query["cursor"] or ())])
    wait = call.query.get("wait", 0)
    return long_polling.for_table(call.service, call.caller, id, wait=wait, after_step=step), step


def log_entry(logged: model.Logged) -> answers.TimedLogEntry:
    entry, at = logged
    return answers.TimedLogEntry(
        step=entry.step,
        round=entry.round,
        seat=entry.seat,
        action=entry.action,
        card=entry.card,
        target=entry.target,
        draw=entry.draw,
        total=entry.total,
        loser=entry.loser,
        auto=entry.auto,
        at=at,
    )


def record_json(record: Record) -> answers.RecordJson:
    """A server's record has all the fields that the format lets a file leave out."""
    return cast(answers.RecordJson, record.to_dict())
