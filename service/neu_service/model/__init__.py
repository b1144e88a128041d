"""What the service keeps, as plain values. It knows no database and no HTTP."""

from neu_service.model.changes import Change, Receipt
from neu_service.model.events import Event, EventType
from neu_service.model.pages import Cursor, Item, Page
from neu_service.model.players import (
    Account,
    Opponent,
    Player,
    Profile,
    RatedMatch,
    RatedSeat,
    Results,
    Skill,
)
from neu_service.model.stamps import Clock, new_id, system_clock
from neu_service.model.tables import (
    UNFINISHED,
    EndReason,
    Kind,
    Logged,
    RatingChange,
    Status,
    Table,
    match_key,
)

__all__ = [
    "UNFINISHED",
    "Account",
    "Change",
    "Clock",
    "Cursor",
    "EndReason",
    "Event",
    "EventType",
    "Item",
    "Kind",
    "Logged",
    "Opponent",
    "Page",
    "Player",
    "Profile",
    "RatedMatch",
    "RatedSeat",
    "RatingChange",
    "Receipt",
    "Results",
    "Skill",
    "Status",
    "Table",
    "match_key",
    "new_id",
    "system_clock",
]
