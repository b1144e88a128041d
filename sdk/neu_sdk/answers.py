"""What a server answers. The server builds these, the client reads them, and the contract is
written from their types and docstrings.

A field whose default is None is left out of the JSON while it is None.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import Annotated, Generic, Literal, NotRequired, TypedDict, TypeVar, get_args

from neu_sdk.decoding import AnyRules, LastRound, LaterRules, Moves, Plays, ReadBy
from neu_sdk.engine.cards import Card, Cards
from neu_sdk.engine.frozen import quick_builder
from neu_sdk.engine.moves import ActionKind, LogEntry, LostRound
from neu_sdk.engine.rules import HAND_SIZE, MAX_LIVES, MAX_SEATS, MIN_SEATS, Rules
from neu_sdk.engine.shuffle import bot_key
from neu_sdk.engine.spelling import read_cards, read_moves, read_plays
from neu_sdk.errors import InvalidValue, NeedsUpgrade
from neu_sdk.game import View
from neu_sdk.records.json_format import FORMAT, VERSION
from neu_sdk.text.words import quoted

Item = TypeVar("Item")
_view = quick_builder(View)

ID = r"[A-Za-z0-9_-]{1,64}"
MAX_TURN_SECONDS = 604_800

Status = Literal["waiting", "playing", "finished", "cancelled"]
EndReason = Literal[
    # A finished game: how its last loser went out.
    "no_lives",
    "resigned",
    "timeouts",
    # A cancelled game.
    "cancelled_by_creator",
    "expired",
    "abandoned",
    "tournament_cancelled",
    "banned",
    "damaged",
    "restored",
]
CancelReason = Literal["cancelled_by_creator", "too_few_entrants", "expired", "banned"]
GameOrder = Literal["created", "finished"]
EventType = Literal[
    "game_started",
    "game_finished",
    "game_cancelled",
    "invited",
    "tournament_started",
    "tournament_finished",
    "game_opened",
    "seat_changed",
    "clock_set",
]
SeatReason = Literal[
    "taken",
    "filled",
    "left",
    "declined",
    "removed",
    "missed",
    "resigned",
    "timed_out",
    "lost_on_time",
    "away",
    "returned",
    # A place in a tournament.
    "absent",
]
LeftReason = Literal["withdrew", "removed", "absent", "banned"]
SeatKind = Literal["you", "invited", "free", "bot"]
Cause = Literal[
    "banned",
    "no_free_connection",
    # What is not found.
    "no_such_game",
    "no_such_tournament",
    "no_such_player",
    "no_such_invitation",
    # What is forbidden.
    "registration_key",
    "creator_only",
    "seats_kept",
    "already_in",
    "not_stuck_yet",
    "out_of_game",
    "clock_too_short",
    "clock_too_long",
    "not_invited",
    "removed",
    "withdrawn",
    "creator_plays",
    "creator_removed_someone",
    # The limit that is reached.
    "open_games",
    "open_tournaments",
    "open_invitations",
    "tournaments_today",
    "bot_games_today",
    "bot_games_at_once",
    # What is wrong with the first field in `errors`.
    "bad_text",
    "bad_number",
    "bad_list",
    "unknown_players",
    "built_in_bots",
    "banned_players",
    "seated_twice",
    "has_clock",
    "bad_start",
    "too_many_entrants",
    "too_many_games",
    "too_few_players",
]
ReasonKind = Literal[
    "goes_over",
    "hands_on_double",
    "room_for_second_card",
    "keeps_only_safe_card",
    "keeps_safe_card",
    "squeezes_next_seat",
    "doubles_next_seat",
    "delays_own_turn",
    "keeps_smaller_card",
    "keeps_total_low",
]


class Schema:
    """JSON Schema that the contract adds to a field's type. The client does not check it."""

    def __init__(self, **keywords: object) -> None:
        self.keywords = keywords

    def __repr__(self) -> str:
        return repr(self.keywords)


def growing(*choices: str) -> Schema:
    """A list that later releases may add to. A generated client would refuse that of an `enum`."""
    return Schema(**{"x-extensible-enum": list(choices)})


Id = Annotated[str, Schema(pattern=f"^{ID}$")]
Count = Annotated[int, Schema(minimum=0)]
Positive = Annotated[int, Schema(minimum=1)]
Share = Annotated[float, Schema(minimum=0, maximum=1)]
SeatNumber = Annotated[int, Schema(minimum=0, maximum=MAX_SEATS - 1)]
AnyStatus = ReadBy[Status, str]
"""It also reads a status of a later release, so that `is_over` can ask for an upgrade."""


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: tuple[Item, ...]
    """At most `limit`."""
    next: str | None
    """The `cursor` of the next page; null on the last."""


# Players


@dataclass(frozen=True)
class Player:
    """A registered player, or a built-in bot."""

    id: Id
    """It never changes."""
    name: str
    """Unique among players; a built-in bot may share it. Show it as plain text."""
    bot: bool
    """Whether this is a built-in bot."""
    rating: float
    """From matches alone. It starts at 1000."""
    uncertainty: float
    """The standard deviation of the player's estimated strength. It starts at 100 and falls with
    each match. `rating` is the estimate less twice this."""
    games_played: Count
    """Finished games of any kind."""
    games_won: Count
    """Those of `games_played` that it won."""
    matches_played: Count
    """The finished games that were rated."""
    banned: bool = field(default=False, kw_only=True)
    """Whether the operator has banned or removed it. Then it cannot play or be invited."""


@dataclass(frozen=True)
class BuiltInBot(Player):
    """A bot that the server plays."""

    description: str
    """How it plays."""


@dataclass(frozen=True)
class Credentials:
    """A player and its token."""

    id: Id
    """The player's id."""
    name: str
    """As it is stored: in NFC, without the spaces around it."""
    token: str = field(repr=False)
    """Send it as `Authorization: Bearer TOKEN`. It is shown this once."""


@dataclass(frozen=True)
class Rank:
    """A player's place on the leaderboard."""

    rank: Positive | None
    """1 for the best. Null for a player who has finished no match, or is banned."""


@dataclass(frozen=True)
class RatedMatch:
    """What one match did to a player's rating."""

    game_id: Id
    """The match's id."""
    at: datetime
    """When it ended."""
    place: Positive
    """1 for the winner."""
    rating_before: float
    """The rating before it."""
    rating_after: float
    """The rating after it."""


@dataclass(frozen=True)
class Opponent:
    """Someone whom a player has met, and how the player has done against them."""

    id: Id
    """The opponent's id."""
    name: str
    """The opponent's name."""
    bot: bool
    """Whether it is a built-in bot."""
    games: Positive
    """The finished games that the two shared."""
    outlasted: Count
    """Those in which the player outlasted the opponent."""
    score: Share
    """`outlasted` as a share of `games`. At two seats, it is the win rate."""


@dataclass(frozen=True)
class PlayerPage(Page[Player]):
    """A page of players, best first."""


@dataclass(frozen=True)
class FoundPlayerPage(Page[Player]):
    """A page of the players that a search has found, the closest first."""


@dataclass(frozen=True)
class BuiltInBotPage(Page[BuiltInBot]):
    """A page of built-in bots, weakest first."""


@dataclass(frozen=True)
class RatingPage(Page[RatedMatch]):
    """A page of a rating's history, newest first."""


@dataclass(frozen=True)
class OpponentPage(Page[Opponent]):
    """A page of a player's opponents, those with the most games first."""


# Tables


@dataclass(frozen=True)
class Seat:
    """A seat, as everyone sees it."""

    seat: SeatNumber
    """Its number, which is its place in `seats`."""
    player_id: Id | None
    """Null while the seat is free."""
    name: str | None
    """Null while the seat is free."""
    bot: bool
    """Whether a built-in bot sits here."""
    lives: Annotated[Count, Schema(maximum=MAX_LIVES)]
    """0 once it is out."""
    cards: Annotated[Count, Schema(maximum=HAND_SIZE)]
    """How many it holds."""
    timeouts: Count
    """How many times it has run out of time: in a match or a tournament in this game, and elsewhere
    in a row. The third resigns it."""
    kept_for: str | None
    """The name of the player for whom this free seat is kept: one who is invited, or `away`."""
    rating_before: float | None
    """Null unless this is a finished match."""
    rating_after: float | None
    """Null unless this is a finished match."""
    away: bool = False
    """Whether the player in `kept_for` had sat down here, and has let its lease lapse."""


@dataclass(frozen=True)
class You:
    """What only the caller's seat knows."""

    seat: SeatNumber
    """Your seat."""
    hand: Annotated[Cards, Schema(maxItems=HAND_SIZE)]
    """In the order of `Card`. Empty once you are out."""
    totals: tuple[int, ...]
    """The total that each card of `hand` would leave."""
    legal: Moves
    """Cards that lose are legal too, unless `allow_bust` is false. Empty off turn; on turn, only if
    you have to draw first."""
    # During an upgrade, an older instance leaves it out. A plain default would say that any may.
    stuck_at: datetime | None = field(default_factory=lambda: None)
    """From when you may start this game, or give it a clock, if the table does not change. Null
    where you cannot, and for its creator, who need not wait."""


@dataclass(frozen=True)
class Table:
    """A game, as the caller may see it."""

    id: Id
    """It cannot be guessed."""
    status: AnyStatus
    """`waiting` until every seat is taken. The last two are final."""
    version: Positive
    """Rises with every change, a join included."""
    step: Count
    """The number of actions so far."""
    rules: AnyRules
    """Fixed when the game is created."""
    rated: bool
    """Whether this is a match."""
    private: bool
    """Whether it is left out of other players' lists."""
    turn_seconds: Annotated[Positive, Schema(maximum=MAX_TURN_SECONDS)] | None
    """The time for one card; null if there is no clock."""
    deadline: datetime | None
    """When the time of the seat on turn is up; null if no clock runs."""
    creator_id: Id | None
    """The player who created it, or its tournament. Null in a match."""
    tournament_id: Id | None
    """The tournament that it is part of."""
    rematch_id: Id | None
    """The next game, once a player has asked for one."""
    created_at: datetime
    """When it was created."""
    finished_at: datetime | None
    """Null unless the game is finished."""
    end_reason: Annotated[str, growing(*get_args(EndReason))] | None
    """How the last loser went out, or why the game was cancelled. Null until then, and for a game
    that release 1.0.0 ended."""
    seed_hash: Annotated[str, Schema(pattern="^[0-9a-f]{64}$")]
    """The SHA-256 of the seed's UTF-8, in hex."""
    seed: str | None
    """Null until the game is finished, unless its creator gave it."""
    seats: Annotated[tuple[Seat, ...], Schema(minItems=MIN_SEATS, maxItems=MAX_SEATS)]
    """By number, free ones too."""
    round: Count
    """From 1; 0 before the start."""
    total: int
    """Whoever takes it past 101 loses a life. It may be below 0."""
    direction: Annotated[int, Schema(enum=[1, -1])]
    """1 for rising seat numbers, -1 for falling ones."""
    turn: SeatNumber | None
    """The seat that plays next. Null unless the game is playing."""
    cards_owed: Annotated[int, Schema(enum=[1, 2])]
    """2 for the first card after a DOUBLE."""
    may_draw: SeatNumber | None
    """The seat that has not drawn, and still can."""
    pile: Count
    """The cards left to draw before a reshuffle."""
    discards: Cards
    """What lies face up. A reshuffle empties it."""
    plays: Plays
    """This round's cards, in order."""
    out: tuple[SeatNumber, ...]
    """The seats that are out, first out first."""
    you: You | None
    """Null for a spectator."""
    last_round: LastRound
    """The round before this one; null in the first."""
    winner: SeatNumber | None
    """Null unless the game is finished."""
    ranking: tuple[SeatNumber, ...] | None
    """The winner, then the others from last out to first out."""

    def __repr__(self) -> str:
        names = [seat.name for seat in self.seats]
        return f"<Table {self.id} of {names}: {self.status} at step {self.step}>"

    @property
    def is_over(self) -> bool:
        """Whether the game is finished or cancelled. A status of a later release is an error."""
        return has_ended(self.status, f"Game {self.id}")

    @property
    def is_my_turn(self) -> bool:
        return self.you is not None and self.turn == self.you.seat

    @property
    def is_seed_as_promised(self) -> bool:
        """Whether the seed is revealed, and is the one whose hash was public from the start."""
        return self.seed is not None and sha256(self.seed.encode()).hexdigest() == self.seed_hash

    @property
    def winner_name(self) -> str | None:
        """None until the game is finished."""
        return None if self.winner is None else self.seats[self.winner].name

    def view(self, *, seconds_left: float | None = None) -> View:
        """Return what your seat knows: the same `View` that a bot gets offline.

        `seconds_left` is by default the time until the deadline, by this computer's clock.
        A game with a house rule of a later release has no view.
        """
        check_known(self.rules, f"Game {self.id}")
        if self.you is None:
            raise InvalidValue(f"You have no seat in game {self.id}, and so no view.")
        return _view(
            rules=self.rules,
            step=self.step,
            round=self.round,
            total=self.total,
            direction=self.direction,
            turn=self.turn,
            cards_owed=self.cards_owed,
            may_draw=self.may_draw,
            lives=tuple([seat.lives for seat in self.seats]),
            out=self.out,
            hand_sizes=tuple([seat.cards for seat in self.seats]),
            pile=self.pile,
            discards=self.discards,
            plays=self.plays,
            last_round=self.last_round,
            seat=self.you.seat,
            hand=self.you.hand,
            legal=self.you.legal,
            _rng_key=self.seed and bot_key(self.seed, self.you.seat),
            game_id=self.id,
            players=tuple([seat.name or "" for seat in self.seats]),
            seconds_left=_time_left(self) if seconds_left is None else seconds_left,
        )


def _time_left(at: "Table | ShortTurn") -> float | None:
    if not (at.deadline and at.turn_seconds):
        return None
    return min(max((at.deadline - datetime.now(UTC)).total_seconds(), 0), at.turn_seconds)


@dataclass(frozen=True, repr=False)
class Replay(Table):
    """A table as it was at one step."""

    hands: tuple[Cards, ...] | None = None
    """Every seat's, once the game is finished."""
    hands_at_loss: tuple[Cards, ...] | None = None
    """At a step that lost a round, `hands` as they were before the next deal."""


@dataclass(frozen=True)
class TablePage(Page[Table]):
    """A page of tables."""


@dataclass(frozen=True)
class FramePage(Page[Replay]):
    """A page of a game's tables, step by step, oldest first."""

    status: AnyStatus
    """The game's. Once it is final and `next` is null, no more will come."""


def has_ended(status: Status, subject: str) -> bool:
    """Whether `status` is final. An unknown one raises: a guess could mean an endless wait."""
    if status not in get_args(Status):
        raise NeedsUpgrade(f"{subject} has the status {quoted(status)}")
    return status in ("finished", "cancelled")


def check_known(rules: Rules, subject: str) -> None:
    """Refuse house rules of a later release, which a bot would misjudge."""
    if isinstance(rules, LaterRules):
        raise NeedsUpgrade(f"{subject} has the house rules {rules.unknown}")


# Turns


@dataclass(frozen=True)
class MoveResult:
    """What one move would have been answered on its own."""

    game: str
    """The `game` of the move."""
    status: int
    """200 if it was played, now or before; else the status of `code`."""
    code: str | None
    """Why it was refused, as in `Problem`."""
    detail: str | None
    """The same for people. Both are null if it was played."""


@dataclass(frozen=True)
class Turns(Page[Table]):
    """The tables at which it is your turn, longest waiting first."""

    unfinished: Count
    """The number of your games that are waiting or playing."""
    unfinished_ids: tuple[str, ...]
    """Their ids."""
    seen: str
    """Stands for the turns in `items` and those of the request's `seen` that are still open, up to
    500. Empty if there is none."""

    results = tuple[MoveResult, ...]()


@dataclass(frozen=True)
class PlayedTurns(Turns):
    """What came of the moves, and the turns after them."""

    results: tuple[MoveResult, ...]
    """In the order of the moves."""


@dataclass(frozen=True)
class ShortRound:
    """How a round ended."""

    loser: SeatNumber
    """The seat that lost a life."""
    total: int
    """Past 101, unless the loser had no legal card."""
    plays: str
    """That round's cards, spelled as a turn's `plays`."""


@dataclass(frozen=True)
class ShortTurn:
    """What a bot needs of a table where it is on turn. Cards, moves and plays are text, with a
    space between two. A field that a `Table` has too means the same."""

    id: Id
    """The game's id."""
    step: Count
    """Send it with your move."""
    rules: AnyRules
    """The house rules."""
    rated: bool
    """Whether this is a match."""
    tournament_id: Id | None
    """The tournament that the game is part of."""
    created_at: datetime
    """When the game was created."""
    turn_seconds: Positive | None
    """The time for one card; null if there is no clock."""
    deadline: datetime | None
    """When your time is up."""
    seed: str | None
    """Null unless the game's creator gave it."""
    players: tuple[str, ...]
    """The names, by seat."""
    lives: tuple[Count, ...]
    """By seat."""
    hand_sizes: tuple[Count, ...]
    """By seat."""
    out: tuple[SeatNumber, ...]
    """The seats that are out, first out first."""
    seat: SeatNumber
    """Your seat, which is on turn."""
    timeouts: Count
    """Those of your seat."""
    hand: str
    """Your cards, as in `7 10 SHOT`."""
    legal: str
    """Your moves, with each seat that a SHOT can name, as in `7 10 SHOT:1 SHOT:2`. It is empty if
    you have to draw first."""
    round: Positive
    """From 1."""
    total: int
    """Whoever takes it past 101 loses a life."""
    direction: Annotated[int, Schema(enum=[1, -1])]
    """1 for rising seat numbers, -1 for falling ones."""
    cards_owed: Annotated[int, Schema(enum=[1, 2])]
    """2 for the first card after a DOUBLE."""
    may_draw: SeatNumber | None
    """The seat that has not drawn, and still can."""
    pile: Count
    """The cards left to draw before a reshuffle."""
    discards: str
    """The cards that lie face up."""
    plays: str
    """This round's cards, each after its seat, as in `0:10 1:SHOT:0`. A SHOT ends in its target."""
    last_round: ShortRound | None
    """The round before this one; null in the first."""

    def view(self, *, seconds_left: float | None = None) -> View:
        """As `Table.view`."""
        check_known(self.rules, f"Game {self.id}")
        last, lost = self.last_round, None
        if last:
            lost = LostRound(last.loser, last.total, tuple(read_plays(last.plays)))
        return _view(
            rules=self.rules,
            step=self.step,
            round=self.round,
            total=self.total,
            direction=self.direction,
            turn=self.seat,
            cards_owed=self.cards_owed,
            may_draw=self.may_draw,
            lives=self.lives,
            out=self.out,
            hand_sizes=self.hand_sizes,
            pile=self.pile,
            discards=tuple(read_cards(self.discards)),
            plays=tuple(read_plays(self.plays)),
            last_round=lost,
            seat=self.seat,
            hand=tuple(read_cards(self.hand)),
            legal=read_moves(self.legal),
            _rng_key=self.seed and bot_key(self.seed, self.seat),
            game_id=self.id,
            players=self.players,
            seconds_left=_time_left(self) if seconds_left is None else seconds_left,
        )


@dataclass(frozen=True)
class ShortTurns(Page[ShortTurn]):
    """The moves that were refused, and your turns after the others, longest waiting first."""

    unfinished_ids: tuple[str, ...]
    """The ids of your games that are waiting or playing."""
    seen: str
    """As in `Turns`."""
    refused: tuple[MoveResult, ...]
    """Every other move was played, now or before."""


# Invitations


@dataclass(frozen=True)
class Invitation:
    """A game or a tournament that waits for your answer."""

    id: Id
    """The id of the game or the tournament."""
    type: Annotated[str, growing("game", "tournament")]
    """What you are asked to."""
    at: datetime
    """When you were asked."""
    creator_id: Id
    """Who asks."""
    creator_name: str
    """That player's name."""
    name: str | None
    """The tournament's name; null for a game."""
    game: Table | None
    """The game's table; null for a tournament."""


@dataclass(frozen=True)
class InvitationPage(Page[Invitation]):
    """A page of invitations, newest first."""


@dataclass(frozen=True)
class Declined:
    """You have no invitation to this any more."""

    id: Id
    """As it was given."""


@dataclass(frozen=True)
class Leases:
    """The places that you hold by a lease."""

    ids: tuple[Id, ...]
    """Those to renew next time. A match whose seat you had lost is replaced by the one at which you
    are seated now."""


# History. `Record` and `Review` are not shaped as their JSON is, so that has types of its own.


@dataclass(frozen=True, slots=True)
class TimedLogEntry(LogEntry):
    """An action, and what came of it."""

    at: datetime
    """When it was saved."""


@dataclass(frozen=True)
class LogPage(Page[TimedLogEntry]):
    """A page of a move log, oldest first."""

    status: AnyStatus
    """The game's. Once it is final and `next` is null, no more will come."""


class ActionJson(TypedDict):
    """One step of a record. Only a `play` has `card`, `target` and `draw`."""

    seat: SeatNumber
    """Who acted."""
    action: ActionKind
    """`draw` takes the card that a move with `draw: false` left."""
    card: NotRequired[Card]
    """The card played."""
    target: NotRequired[SeatNumber | None]
    """The seat that a SHOT names; null for any other card."""
    draw: NotRequired[bool]
    """Whether the seat asked to draw with it."""
    auto: NotRequired[bool]
    """True if the turn clock acted for the seat."""


class RecordJson(TypedDict):
    """A finished game: all else follows from its seed and its actions."""

    format: Annotated[str, Schema(enum=[FORMAT])]
    """Marks a file as a record."""
    version: Annotated[int, Schema(enum=[VERSION])]
    """Of the format, which fixes the rules and the shuffle."""
    seed: str
    """Every deal follows from it."""
    first_seat: SeatNumber | None
    """Null if the seed decided."""
    rules: Rules
    """Those that it was played by."""
    players: list[str]
    """The names, by seat."""
    actions: list[ActionJson]
    """Oldest first."""
    ranking: list[SeatNumber]
    """The winner first."""
    id: Id
    """The game's id."""
    finished_at: datetime
    """When it ended."""
    rated: bool
    """Whether it was a match."""
    player_ids: list[Id]
    """The ids of `players`."""
    tournament_id: NotRequired[Id]
    """Left out unless it was a tournament's."""


@dataclass(frozen=True)
class RecordPage(Page[RecordJson]):
    """A page of records, oldest first. A page of long games has fewer."""


class MoveJson(TypedDict):
    """A legal move."""

    card: Card
    """A card of your hand."""
    target: SeatNumber | None
    """The seat that a SHOT names; null for any other card."""


class OptionJson(MoveJson):
    """A legal move, and how good it was."""

    loss: Share
    """The chance of losing the round after it."""


class ReasonJson(TypedDict):
    """Why the best option was better than the move that was played."""

    kind: Annotated[str, growing(*get_args(ReasonKind))]
    """What speaks for the best option."""
    values: Mapping[str, int]
    """What the kind measures, after the `played` move and after the `better` one. Some kinds
    have further numbers."""
    text: str
    """One English sentence."""


class MarkJson(TypedDict):
    """The review of one decision."""

    step: Positive
    """The step that the move made."""
    round: Positive
    """The round in which it was made."""
    seat: SeatNumber
    """Who made it."""
    total: int
    """The total before it."""
    hand: list[Card]
    """The hand before it."""
    played: MoveJson
    """The move."""
    options: list[OptionJson]
    """Every legal move, best first."""
    cost: Share
    """The played move's `loss`, less the best option's."""
    noise: Share
    """How large a cost the estimate's own error could account for."""
    flagged: bool
    """Whether `cost` is more than `noise`."""
    forced: bool
    """Whether every legal move went over 101."""
    forgot_draw: bool
    """Whether the seat did not draw, and was a card short from then on."""
    reason: ReasonJson | None
    """Null unless the move is flagged and has a plain reason."""


class ReviewJson(TypedDict):
    """What `expert` thinks of each decision of a game, given only what its player could know."""

    players: list[str]
    """The names, by seat."""
    seed: str
    """Empty: a quick review uses no chance."""
    quick: bool
    """True: the deep review is only made offline."""
    marks: list[MarkJson]
    """Oldest first. Moves that the turn clock made have none."""
    costliest: list[list[Count]]
    """By seat, the steps of up to three flagged moves, the worst first."""
    lost_to_cards: list[SeatNumber]
    """The seats that lost with no flagged move, forgotten draw, timeout or resignation."""


# Tournaments


@dataclass(frozen=True)
class EntryTerms:
    """The terms on which an entrant plays."""

    parallel: Count
    """How many games it takes at once; 0 while it is away."""
    in_person: bool
    """Whether a person plays them, and not a program."""


@dataclass(frozen=True)
class TournamentSummary:
    """A tournament, without its standings."""

    id: Id
    """It cannot be guessed."""
    name: str
    """Show it as plain text."""
    status: AnyStatus
    """`waiting` while players can enter. The last two are final."""
    version: Positive
    """Rises with every change, the standings' included."""
    end_reason: Annotated[str, growing(*get_args(CancelReason))] | None
    """Why it was cancelled; otherwise null."""
    creator_id: Id
    """Who may start and cancel it."""
    created_at: datetime
    """When it was created."""
    starts_at: datetime | None
    """Null if it waits for its creator or its guests."""
    started_at: datetime | None
    """Null before the start."""
    finished_at: datetime | None
    """Null unless it is finished."""
    private: bool
    """Whether it is left out of other players' lists."""
    by_invitation: bool
    """Whether only invited players may enter."""
    rules: AnyRules
    """The same in every game."""
    games: Positive
    """How often each two entrants meet."""
    seats: Annotated[int, Schema(minimum=MIN_SEATS, maximum=MAX_SEATS)]
    """The seats of each game."""
    turn_seconds: Positive
    """The time for one card."""
    parallel: Positive
    """The most games that an entrant has at once. Each can ask for fewer."""
    late_entry: bool
    """Whether players may still enter after the start."""
    away_seconds: Positive
    """For how long it waits, once only games of entrants who are away are left."""
    waits_until: datetime | None
    """While it waits so: when the first who is still away will be withdrawn."""
    max_entrants: Count
    """How many entrants fit, by the server's limits on entrants and on games."""
    entrants: Count
    """How many have entered, built-in bots included."""
    games_total: Count
    """0 before the start. It changes when an entrant withdraws or enters late. At more than two
    seats, it is an estimate until the end."""
    games_finished: Count
    """Those that the standings include."""
    you: Annotated[str, growing("entrant", "invited", "withdrawn")] | None
    """Your part in it, or null if you have none."""
    your_terms: EntryTerms | None
    """Null unless `you` is `entrant`."""

    def __repr__(self) -> str:
        games = f"{self.games_finished} of {self.games_total} games"
        return f"<Tournament {self.id} {self.name!r}: {self.status}, {games}>"

    @property
    def is_over(self) -> bool:
        """Whether it is finished or cancelled. A status of a later release is an error."""
        return has_ended(self.status, f"Tournament {self.id}")


@dataclass(frozen=True)
class Standing:
    """One entrant's line."""

    rank: Positive
    """Equal scores share a rank. So do all who have no score, after the others."""
    player_id: Id
    """The entrant."""
    name: str
    """Show it as plain text."""
    bot: bool
    """Whether this is a built-in bot."""
    games: Count
    """Its finished games."""
    games_left: Count
    """Its games that are under way or still to come."""
    score: Share | None
    """The share of its meetings in which it outlasted the other: with two seats, its win rate. Null
    until a meeting counts."""
    low: Share | None
    """The low end of the score's 95% interval."""
    high: Share | None
    """The high end."""
    timeouts: Count
    """The games that it lost on time."""
    late_moves: Count
    """The cards that the server played for it, since its time was up."""
    resigned: Count
    """The games that it resigned before it was withdrawn."""
    parallel: Count
    """How many games it takes at once."""
    away: bool
    """Whether it gets no new games, having paused or lost on time. Entering again ends that."""
    withdrawn: bool
    """If true it is listed last, and its meetings count for nobody."""
    left: Annotated[str, growing(*get_args(LeftReason))] | None
    """Why it is withdrawn; otherwise null."""
    left_at: datetime | None
    """When it was withdrawn, if that is known. The server resigned its games after that."""


@dataclass(frozen=True)
class Guest:
    """An invited player who has not answered yet."""

    player_id: Id
    """The player."""
    name: str
    """Show it as plain text."""


@dataclass(frozen=True, repr=False)
class Tournament(TournamentSummary):
    """A tournament, and how its entrants stand."""

    creator_name: str
    """Show it as plain text."""
    invited: tuple[Guest, ...]
    """Those whose answer it waits for."""
    standings: tuple[Standing, ...]
    """Every entrant, best first. Before the start, in the order of entry."""
    winner_ids: tuple[Id, ...]
    """Who has the best score, once it is finished. Empty if no game counts."""
    cross: Mapping[str, Mapping[str, Share]]
    """`cross[a][b]` is the score of the entrant named a against b, once they have met."""


@dataclass(frozen=True)
class TournamentPage(Page[TournamentSummary]):
    """A page of tournaments, newest first."""


# Events


@dataclass(frozen=True)
class EventSeat:
    """Who has a seat, or is invited to it. The fields are those of a table's seat."""

    player_id: Id | None
    """Null while the seat is free."""
    name: str | None
    """Null while the seat is free."""
    kept_for: str | None
    """The name of the player for whom this free seat is kept."""


@dataclass(frozen=True)
class Event:
    """Something that has happened. It tells of no card."""

    id: str
    """Send it as `cursor` to go on after this event."""
    type: Annotated[str, growing(*get_args(EventType))]
    """What happened."""
    at: datetime
    """When it happened. It may be a moment before the event ahead of it."""
    game_id: Id | None
    """Null if it is about a whole tournament."""
    tournament_id: Id | None
    """Also given for a tournament's games."""
    players: tuple[str, ...]
    """The names, as they are today, of a game's players by seat, of a tournament's entrants, of
    those who are invited, or of those whose seat has changed."""
    player_ids: tuple[Id, ...]
    """Their ids."""
    creator_id: Id | None
    """Who created the game or the tournament."""
    private: bool
    """If true, only those whom it concerns are told."""
    ranking: tuple[Count, ...] | None
    """Of what is finished: places in `players`, the winner first. Null if nobody
    has won."""
    reason: str | None
    """Why it ended or was cancelled, as in a table's `end_reason`; or how a seat has changed:
    `taken`, `filled`, `left`, `declined`, `removed`, `missed`, `resigned`, `timed_out`,
    `lost_on_time`, `away` or `returned`, and in a tournament `absent`. Later releases may add
    reasons."""
    seats: tuple[EventSeat, ...] | None = None
    """In a game's `game_opened`, `seat_changed` and `clock_set`: every seat, after the event."""
    turn_seconds: Positive | None = None
    """In the same events: the time for one card, if the game has a clock."""


@dataclass(frozen=True)
class EventPage:
    """A page of events."""

    items: tuple[Event, ...]
    """At most `limit`, oldest first. Fewer means that there are no more."""
    next: str
    """The `cursor` for what comes after. It is never null."""


# System


@dataclass(frozen=True)
class Health:
    """The instance and its database answer."""

    status: Annotated[str, Schema(enum=["ok"])]
    """Anything else is a 503."""
    version: str
    """The release of Neu."""


class CauseValues(TypedDict):
    """What a refusal's `cause` is about. Each cause always has the same ones."""

    least: NotRequired[int]
    """The lower limit."""
    most: NotRequired[int]
    """The upper limit."""
    seconds: NotRequired[Positive]
    """A time for one card."""
    names: NotRequired[list[str]]
    """The players in question."""
    at: NotRequired[datetime]
    """From when the request can succeed. For `bad_start`, the server's time."""


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A refusal, as in RFC 9457. A refused request has changed nothing."""

    type: str
    """`about:blank`: go by `code`."""
    title: str
    """The phrase of the HTTP status."""
    status: Annotated[int, Schema(minimum=400, maximum=599)]
    """The HTTP status."""
    code: str
    """For programs."""
    cause: Annotated[str, growing(*get_args(Cause))] | None = None
    """For programs, where `code` does not say enough."""
    values: CauseValues | None = None
    """With these and `cause`, a program can word the refusal itself."""
    detail: str
    """For people: what is wrong, and what to do."""
    errors: Mapping[str, list[str]] | None = None
    """For `invalid_request`: what is wrong, by field, as in `rules.lives`."""
