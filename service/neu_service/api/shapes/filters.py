"""What chooses among the stored games."""

import re
from datetime import datetime
from typing import get_args

from neu_sdk import InvalidValue
from neu_sdk.engine.rules import MAX_SEATS
from neu_sdk.text.dates import span
from neu_sdk.text.pasted import pasted_id
from neu_sdk.text.words import quoted
from neu_service.api.fields import form
from neu_service.api.fields.paging import CursorField, Paging, cursor_number
from neu_service.api.shapes.players import MAX_NAME_LENGTH
from neu_service.model import Status

MAX_IDS = 200


class _Moment(form.Typed[datetime]):
    """The first or the last moment of a month, a day or a time."""

    def __init__(self, description: str, *, last: bool = False) -> None:
        description += " A day or a month will do too. Without an offset, it is in UTC."
        super().__init__(description, {"type": "string", "format": "date-time"})
        self._last = last

    def read(self, value: object) -> datetime:
        return span(str(value))[self._last]


class _Id(form.Typed[str]):
    def __init__(self, description: str, collection: str) -> None:
        super().__init__(description, {"type": "string", "pattern": f"^{form.ID}$"})
        self._collection = collection

    def read(self, value: object) -> str:
        if not re.fullmatch(form.ID, id := pasted_id(value, self._collection)):
            raise InvalidValue(f"Give one id, not {quoted(value)}. For more, repeat the parameter.")
        return id


class RecordsQuery(Paging):
    cursor = CursorField(cursor_number)
    player = form.Many(
        form.Text("", MAX_NAME_LENGTH),
        "Only the games at which all these names have a seat.",
        MAX_SEATS,
        "names",
    )
    since = _Moment("Only the games that were finished at this time or later.")
    until = _Moment("Only the games that were finished at this time or earlier.", last=True)
    rated = form.Flag("Only matches; or if false, only other games.")
    tournament = _Id("Only the games of this tournament.", "tournaments")
    id = form.Many(_Id("", "games"), "Only these games, private ones too.", MAX_IDS, "ids")


class GamesQuery(RecordsQuery):
    status = form.Choice("Only the games in this state.", get_args(Status))
