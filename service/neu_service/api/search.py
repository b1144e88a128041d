"""Finding stored games, and their records."""

import re
from datetime import datetime
from typing import get_args

from neu_sdk import InvalidValue, answers
from neu_sdk.answers import ID, GameOrder, Status
from neu_sdk.engine.rules import MAX_SEATS
from neu_sdk.text.dates import span
from neu_sdk.text.pasted import pasted_id
from neu_sdk.text.words import quoted
from neu_service.api.framework import forms
from neu_service.api.framework.forms import CursorField, Paging, cursor_number, cursor_time
from neu_service.api.framework.responses import next_of, page_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.api.history import record_json
from neu_service.api.visibility import table_for
from neu_service.model import Cursor
from neu_service.usecases.fair_share import paced
from neu_service.usecases.games import search

routes = Routes("Games")

MAX_IDS = 200


class _Moment(forms.Typed[datetime]):
    """The first or the last moment of a month, a day or a time."""

    def __init__(self, description: str, *, last: bool = False) -> None:
        description += " A day or a month will do too. Without an offset, it is in UTC."
        super().__init__(description, {"type": "string", "format": "date-time"})
        self._last = last

    def read(self, value: object) -> datetime:
        first, last = span(str(value))
        return last if self._last else first


class _Id(forms.Typed[str]):
    def __init__(self, description: str, collection: str) -> None:
        super().__init__(description, {"type": "string", "pattern": f"^{ID}$"})
        self._collection = collection

    def read(self, value: object) -> str:
        if not re.fullmatch(ID, id := pasted_id(value, self._collection)):
            raise InvalidValue(f"Give one id, not {quoted(value)}. For more, repeat the parameter.")
        return id


class RecordsQuery(Paging):
    cursor = CursorField(cursor_number)
    player = forms.Many(
        forms.Name(""),
        "Only the games at which all these names have a seat.",
        MAX_SEATS,
        "names",
    )
    since = _Moment("Only the games that were finished at this time or later.")
    until = _Moment("Only the games that were finished at this time or earlier.", last=True)
    rated = forms.Flag("Only matches; or if false, only other games.")
    tournament = _Id("Only the games of this tournament, private ones too.", "tournaments")
    id = forms.Many(_Id("", "games"), "Only these games, private ones too.", MAX_IDS, "ids")


class _GamesCursor(CursorField):
    """Each `order` has its own."""

    def read(self, value: object) -> Cursor:
        try:
            return CursorField(cursor_time, cursor_number).read(value)
        except InvalidValue:
            return super().read(value)


class GamesQuery(RecordsQuery):
    cursor = _GamesCursor(cursor_number)
    order = forms.Choice(
        "With `finished`, only finished games are listed, the last to end first.",
        get_args(GameOrder),
        load_default="created",
    )
    status = forms.Choice("Only the games in this state.", get_args(Status))


@routes.route("GET /v1/games", query=GamesQuery, refusals="too_many")
def list_games(call: Call) -> answers.TablePage:
    """List games

    Newest first. A game has to fit every filter. Private games are left out, but for your own, and
    for those that you ask for by `id` or by `tournament`.
    """
    order, limit, cursor = map(call.query.pop, ("order", "limit", "cursor"))
    filter = search.Filter(**call.query)
    page = search.list_games(call.service, call.caller, filter, order, limit, cursor)
    return page_of(answers.TablePage, page, lambda table: table_for(table, call.caller))


@routes.route("GET /v1/records", tag="Moves", query=RecordsQuery, refusals="too_many")
def list_records(call: Call) -> answers.RecordPage:
    """List the records of finished games

    Oldest first, by when they were created. The filters are those of `GET /v1/games`, and so is
    the rule for private games. `neu export` saves these as a file.
    """
    limit, cursor = call.query.pop("limit"), call.query.pop("cursor")
    filter = search.Filter(**call.query)
    page = search.list_records(call.service, call.caller, filter, limit, cursor)
    return answers.RecordPage(tuple(map(record_json, paced(page.items))), next_of(page))
