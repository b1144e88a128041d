"""What the service keeps, as plain values. It knows no database and no HTTP."""

import string
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from neu_sdk import Game, LogEntry, Rules, answers
from neu_sdk.answers import CancelReason, EndReason, EventType, LeftReason, SeatReason, Status
from neu_sdk.round_robin.schedule import Meetings
from neu_sdk.round_robin.scores import Scores

Clock = Callable[[], datetime]
"""Tells the date and time. `Service` is given one, from which all deadlines come."""

Item = TypeVar("Item")
Cursor = tuple[Any, ...]
"""The sort key of a page's last item."""
UNFINISHED: tuple[Status, ...] = ("waiting", "playing")
MAX_NAME_LENGTH = 32
TIMEOUTS_TO_RESIGN = 3
_STUCK_AFTER = timedelta(minutes=2)
_LONGEST_WAIT = timedelta(minutes=10)
_WAITS_IF_CUT_OFF = 12

Kind = Literal["custom", "match", "tournament"]
"""Who seats the players: they themselves, the matchmaking, or a tournament."""


def system_clock() -> datetime:
    return datetime.now(UTC)  # noqa: TID251


def new_id(random: Random, length: int) -> str:
    """Return a random id. It starts with a letter, so that no spreadsheet takes it for a number."""
    rest = (random.choice(string.ascii_letters + string.digits) for _ in range(length - 1))
    return random.choice(string.ascii_letters) + "".join(rest)


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next: Cursor | None

    @classmethod
    def of(cls, found: list[Item], limit: int, key: Callable[[Item], Cursor]) -> "Page[Item]":
        """Make a page from up to `limit` + 1 items; the one too many shows that more follow."""
        return cls(found[:limit], key(found[limit - 1]) if len(found) > limit else None)


class Player(NamedTuple):
    """Who someone is. `Profile` adds the results, which most requests do without."""

    id: str
    name: str
    bot: bool = False

    @classmethod
    def built_in(cls, name: str) -> "Player":
        return cls(f"bot-{name}", name, bot=True)


Profile = answers.Player
"""A player with its results. The API rounds the rating."""


class Skill(NamedTuple):
    """What matches have shown of a player's strength: its estimate, and how unsure that is."""

    mu: float = 1200.0
    sigma: float = 100.0

    @property
    def rating(self) -> float:
        """A strength that the player very probably has."""
        return self.mu - 2 * self.sigma


class Account(NamedTuple):
    """A player, as the operator sees it."""

    id: str
    name: str
    created_at: datetime
    banned_at: datetime | None
    rating: float
    games_played: int
    matches_played: int


@dataclass(slots=True)
class Results:
    """All that the end of a game changes of one player."""

    games_played: int
    games_won: int
    matches_played: int
    skill: Skill


class RatedSeat(NamedTuple):
    """A seat of a finished match, as its rating needs it."""

    player_id: str
    played: bool
    """Whether it played a card itself, rather than only resigning or running out of time."""


class RatingChange(NamedTuple):
    before: float
    after: float


@dataclass(kw_only=True)
class Table:
    """A stored game, with its secrets. A field is saved in the column of the same name."""

    id: str
    number: int = 0
    """Its place among all games, oldest first. The store sets it."""
    status: Status = "waiting"
    version: int = 1
    creator_id: str | None = None
    created_at: datetime
    finished_at: datetime | None = None
    end_reason: EndReason | None = None
    private: bool
    rated: bool = False
    tournament_id: str | None = None
    rematch_id: str | None = None
    rules: Rules
    seed: str = field(repr=False)
    seed_given: bool = False
    first_seat: int | None
    turn_seconds: int | None
    seats: tuple[Player | None, ...]
    kept: tuple[Player | None, ...] = ()
    """By seat, the invited player for whom it is kept. Empty if no seat is kept."""
    away: tuple[str, ...] = ()
    """The ids of those in `kept` who are not invited, but had sat down and let a lease lapse."""
    seats_since: tuple[datetime, ...] = ()
    """By seat, when it last changed, while the table waits. Empty if none has changed."""
    timeouts: list[int]
    """How many times each seat has run out of time. In a custom game, those in a row."""
    ratings: tuple[RatingChange, ...] = ()
    """By seat, once a match is finished."""
    turn_since: datetime | None = None
    deadline: datetime | None = None
    """When the turn's time is up, or a waiting game is cancelled."""
    game: Game | None = None
    row: Any = field(default=None, repr=False, compare=False)
    """What the store has read it from, or saved it as."""

    def copy(self) -> "Table":
        """Return the same table, to change without changing this one."""
        twin = object.__new__(Table)  # Every move makes a copy, and `copy.copy` is much slower.
        twin.__dict__ = self.__dict__.copy()
        twin.timeouts, twin.game = self.timeouts.copy(), self.game and self.game.copy()
        return twin

    def seat_of(self, player: Player | None) -> int | None:
        """It goes by the id, since a player can be renamed."""
        return _place_of(player, self.seats)

    def seat_kept_for(self, player: Player) -> int | None:
        return _place_of(player, self.kept)

    def holder_of(self, seat: int) -> Player | None:
        """Who has the seat, or is invited to it."""
        return self.seats[seat] or (self.kept[seat] if self.kept else None)

    def is_away(self, player_id: str) -> bool:
        # An instance of the release before can free a kept seat, and knows nothing of `away`.
        return player_id in self.away and any(p and p.id == player_id for p in self.kept)

    def stuck_at(self, seat: int) -> datetime | None:
        """From when the seat's player may get the game going, as its creator always can."""
        if self.kind != "custom":
            return None
        if self.status == "waiting":
            since = self.seats_since or (self.created_at,) * len(self.seats)
            # Someone who keeps joining and leaving must not hold the others up for ever.
            return min(max(since) + _STUCK_AFTER, since[seat] + _LONGEST_WAIT)
        if self.turn_seconds or not (self.turn_since and self.game and self.game.lives[seat]):
            return None
        return self.turn_since + _STUCK_AFTER

    def is_turn_of(self, player: Player | None) -> bool:
        return bool(player and (on_turn := self.on_turn) and on_turn.id == player.id)

    @property
    def kind(self) -> Kind:
        return "match" if self.rated else "tournament" if self.tournament_id else "custom"

    @property
    def players(self) -> list[Player]:
        return [player for player in self.seats if player]

    @property
    def invited(self) -> list[Player]:
        """The players whose answer the table waits for."""
        if self.status != "waiting":
            return []
        return [player for player in self.kept if player and player.id not in self.away]

    @property
    def on_turn(self) -> Player | None:
        if self.status != "playing" or self.game is None or self.game.turn is None:
            return None
        return self.seats[self.game.turn]

    @property
    def ranking(self) -> tuple[int, ...]:
        """The seats, the winner first. Empty unless the game is finished."""
        return (self.game and self.game.ranking) or ()

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def match_key(self) -> str | None:
        """What a player has to ask for to be seated here, while this is a waiting match."""
        if self.kind != "match" or self.status != "waiting":
            return None
        return match_key(len(self.seats), [player.name for player in self.players if player.bot])


def _place_of(player: Player | None, by_seat: Sequence[Player | None]) -> int | None:
    for seat, other in enumerate(by_seat):
        if player and other and other.id == player.id:
            return seat
    return None


def match_key(seats: int, bots: Sequence[str]) -> str:
    return " ".join([str(seats), *sorted(bots)])


class Logged(NamedTuple):
    entry: LogEntry
    at: datetime


class Receipt(NamedTuple):
    """An Idempotency-Key, and a digest of the request that it came with."""

    player_id: str
    key: str
    digest: str


class Lease(NamedTuple):
    """A player's word that it is there, waiting for a game or a tournament to start."""

    id: str
    player_id: str
    until: datetime
    """When it lapses. Once it has, when to look at it again."""
    lapsed: bool = False


NewLeases = dict[tuple[str, str], Lease | None]
"""By their `id` and `player_id`. None ends one."""


class SeatChange(NamedTuple):
    reason: SeatReason
    player_id: str


class Change:
    """It is saved only if nobody else has changed the table since it was read."""

    def __init__(self, table: Table, now: Clock, *, from_cache: bool = False) -> None:
        self.now = now
        self.table = table.copy()
        """The one that is given stays as it is, since other requests may have it too."""
        self.from_cache = from_cache
        """Whether the table was not read just now. Saving then checks that it is the stored one."""
        self.is_new = not table.number
        self.read_version = table.version
        self.read_status = table.status
        self.read_seats = table.seats
        self.read_kept = table.kept
        self.read_invited = [] if self.is_new else table.invited
        self.at = now()
        self.log: list[LogEntry] = []
        self.seat_changes: list[SeatChange] = []
        self.leases: NewLeases = {}
        self.sets_clock = False
        self.restarts_clock = False
        self.is_saved = False

    def tell(self, reason: SeatReason, player: Player) -> None:
        """Note what has happened to a player's seat, for an event."""
        self.seat_changes.append(SeatChange(reason, player.id))

    def stamp(self, now: datetime) -> None:
        """Start the turn's clock. Saving does it, so no time is lost to the work before that."""
        table = self.table
        if self.restarts_clock and table.status == "playing":
            table.turn_since = now
            if table.turn_seconds:
                whole_turn = now + timedelta(seconds=table.turn_seconds)
                # The deadline that stands is later only while people are given time to arrive.
                table.deadline = max(whole_turn, table.deadline or whole_turn)

    @property
    def is_empty(self) -> bool:
        return self.table.version == self.read_version

    @property
    def changes_seats(self) -> bool:
        """Whether the seats or the status differ from what is stored."""
        table = self.table
        return self.is_new or table.status != self.read_status or table.seats != self.read_seats

    @property
    def seats_someone(self) -> bool:
        seats = self.table.seats
        return self.is_new or (
            seats is not self.read_seats and not {*seats} <= {*self.read_seats, None}
        )

    @property
    def is_only_play(self) -> bool:
        """Whether all that happened is some actions in a game that goes on."""
        return bool(self.log) and not self.changes_seats

    @property
    def starts_game(self) -> bool:
        return self.read_status == "waiting" and self.table.game is not None

    @property
    def ends_game(self) -> bool:
        return self.table.is_over and self.table.status != self.read_status

    @property
    def newly_invited(self) -> list[Player]:
        known = {player.id for player in self.read_invited}
        return [player for player in self.table.invited if player.id not in known]


@dataclass(slots=True)
class Entrant:
    """It has no name: that is looked up when it is shown, since a player can be renamed."""

    id: str
    parallel: int
    """How many games it takes at once. It is 0 while the entrant is away."""
    bot: bool = False
    in_person: bool = False
    parallel_since: float = 0.0
    """When that was last set, in Unix time. A loss from before then does not send it away."""
    left: LeftReason | None = None
    left_at: float | None = None
    """In Unix time. What it resigns after that is not its own choice."""
    must_resign: bool = False
    """It has left, and may still hold seats."""
    playing: int = 0
    """Its games that are open, or over but not yet counted."""
    unopened: int = 0
    timeouts: int = 0
    """The games that it lost on time."""
    late_moves: int = 0
    resigned: int = 0

    @property
    def is_away(self) -> bool:
        return not (self.parallel or self.left)

    @property
    def has_room(self) -> bool:
        return self.bot or self.playing < self.parallel

    def withdraw(self, reason: LeftReason, at: datetime) -> None:
        self.left, self.left_at, self.parallel, self.unopened = reason, at.timestamp(), 0, 0
        self.must_resign = bool(self.playing)


@dataclass(slots=True, kw_only=True)
class Tournament:
    """A field is saved in the column of the same name."""

    id: str
    number: int = 0
    """Its place among all tournaments, oldest first. The store sets it."""
    name: str
    status: Status = "waiting"
    version: int = 1
    creator_id: str
    created_at: datetime
    starts_at: datetime | None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    end_reason: CancelReason | None = None
    private: bool
    rules: Rules
    games: int
    seats: int
    turn_seconds: int
    parallel: int
    late_entry: bool
    away_seconds: int
    entrants: list[Entrant]
    """Once it has started, the schedule and the scores know an entrant by its place here."""
    guests: list[str] | None
    """Who may enter besides the creator. None means anyone."""
    invited: list[str]
    """The guests who have not answered yet."""
    removed: list[str] = field(default_factory=list)
    """Those whom the creator removed. They cannot come back."""
    games_opened: int = 0
    """The games that were opened and not cancelled."""
    games_finished: int = 0
    games_unopened: int = 0
    due_at: datetime | None
    """When there is work to do, even if no game ends until then."""
    waiting_since: datetime | None = None
    """Since when only games of entrants who are away are left."""

    def copy(self) -> "Tournament":
        """Return the same tournament, to change without changing this one."""
        entrants = [*map(copy, self.entrants)]
        return replace(self, entrants=entrants, invited=[*self.invited], removed=[*self.removed])

    def entrant(self, player_id: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player_id), None)

    @property
    def is_cut_off(self) -> bool:
        """Whether most players are away after losses on time, as when a class's network fails."""
        players = [entrant for entrant in self.entrants if not (entrant.bot or entrant.left)]
        lost = [entrant for entrant in players if entrant.is_away and entrant.timeouts]
        return len(lost) > max(len(players) / 2, 1)

    def awaited(self, since: datetime) -> list[tuple[datetime, Entrant]]:
        """Return until when a wait lasts for each entrant that is away and lacks games.

        One that goes away during the wait gets the whole time too.
        """
        wait = timedelta(seconds=self.away_seconds * (_WAITS_IF_CUT_OFF if self.is_cut_off else 1))
        return [
            (max(since, datetime.fromtimestamp(entrant.parallel_since, UTC)) + wait, entrant)
            for entrant in self.entrants
            if entrant.is_away and entrant.unopened
        ]

    @property
    def waits_until(self) -> datetime | None:
        since = self.waiting_since
        return since and min((until for until, _ in self.awaited(since)), default=None)

    @property
    def games_total(self) -> int:
        return self.games_opened + self.games_unopened

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def has_only_bots(self) -> bool:
        """Whether every entrant that has not withdrawn is a built-in bot."""
        return all(entrant.bot or entrant.left for entrant in self.entrants)

    @property
    def withdrawn(self) -> set[int]:
        return {place for place, entrant in enumerate(self.entrants) if entrant.left}


@dataclass(slots=True)
class Progress:
    """The large parts of a tournament, which lists and requests to enter do without."""

    scores: Scores
    meetings: Meetings
    """Of the games that were opened and not cancelled. They are kept only until the end."""


class Lapse(NamedTuple):
    """An action of a tournament's game that was no card of the player's own choice."""

    player_id: str
    kind: Literal["late_move", "lost_on_time", "resigned"]
    at: datetime


class Outcome(NamedTuple):
    """A tournament's game that is over."""

    game_number: int
    seated: list[str]
    """The players' ids, by seat."""
    ranking: list[str]
    """The same, the winner first. Empty if the game was cancelled."""
    lapses: list[Lapse]


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """It holds no card, and no name: a name is looked up when the event is read."""

    type: EventType
    at: datetime
    game_id: str | None = None
    tournament_id: str | None = None
    player_ids: tuple[str, ...]
    """A game's players by seat, a tournament's entrants, or whom an invitation or a seat is for."""
    creator_id: str | None = None
    private: bool
    """If true, only `player_ids`, `also_told` and the creator are told."""
    also_told: tuple[str, ...] = ()
    ranking: tuple[int, ...] | None = None
    """Places in `player_ids`, the winner first."""
    reason: str | None = None
    seat_ids: tuple[str | None, ...] = ()
    kept_ids: tuple[str | None, ...] = ()
    """By seat, as a table's `seats` and `kept`."""
    turn_seconds: int | None = None

    @property
    def concerns(self) -> set[str]:
        """The ids of all who have a part in it.

        An instance of the release before may file the event, and it knows only these three fields.
        """
        return {*self.player_ids, *self.also_told, *filter(None, [self.creator_id])}
