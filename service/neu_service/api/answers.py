"""The shapes of answers, for the contract. `render` builds them, and the tests compare the two."""

from typing import Any, get_args

from marshmallow import Schema, fields

from neu_sdk.engine.moves import ActionKind
from neu_sdk.engine.record_format import FORMAT, VERSION
from neu_sdk.engine.rules import MAX_LIVES, MAX_SEATS
from neu_service.api.fields import CardField
from neu_service.api.problems import CODES
from neu_service.model import Status

Field = fields.Field[Any]


def _of(kind: Any, description: str, *inner: Any, null: bool = False, **more: Any) -> Field:
    """A field that is always there, unless `required` is false. The rest is JSON Schema."""
    required = more.pop("required", True)
    metadata = {"description": description, **more} if description else more
    field: Field = kind(*inner, required=required, allow_none=null, metadata=metadata)
    return field


def _text(description: str = "", **more: Any) -> Field:
    return _of(fields.String, description, **more)


def _whole(description: str = "", **more: Any) -> Field:
    return _of(fields.Integer, description, **more)


def _flag(description: str = "", **more: Any) -> Field:
    return _of(fields.Boolean, description, **more)


def _time(description: str = "", **more: Any) -> Field:
    return _of(fields.DateTime, description, **more)


def _seat(description: str = "", **more: Any) -> Field:
    return _whole(description, minimum=0, maximum=MAX_SEATS - 1, **more)


def _one(schema: type[Schema], description: str = "", **more: Any) -> Field:
    return _of(fields.Nested, description, schema, **more)


def _many(item: Field | type[Schema], description: str = "", **more: Any) -> Field:
    return _of(fields.List, description, _one(item) if isinstance(item, type) else item, **more)


def _card(**options: Any) -> Field:
    return CardField(**{"required": True} | options)


def _target(**more: Any) -> Field:
    return _seat("The seat that a SHOT names.", null=True, **more)


class Player(Schema):
    """A registered player, or a built-in bot."""

    id = _text()
    name = _text()
    bot = _flag("Whether this is a built-in bot.")
    rating = _of(fields.Float, "From matches alone. It starts at 1000.")
    games_played = _whole("Finished games of any kind.")
    games_won = _whole()
    matches_played = _whole("The finished games that were rated.")


class BuiltInBot(Player):
    """A bot that the server plays."""

    description = _text("How it plays.")


class Credentials(Schema):
    """A player and its token."""

    id = _text()
    name = _text()
    token = _text("Send it as `Authorization: Bearer TOKEN`. It is shown this once.")


class Rules(Schema):
    """The house rules of a game, as in `HouseRules`."""

    lives = _whole(minimum=1, maximum=MAX_LIVES)
    allow_bust = _flag()
    floor_at_zero = _flag()
    redeal = _flag()


class Seat(Schema):
    """A seat, as everyone sees it."""

    seat = _seat()
    player_id = _text("Null while the seat is free.", null=True)
    name = _text("Null while the seat is free.", null=True)
    bot = _flag("Whether a built-in bot sits here.")
    lives = _whole("0 once it is out.", minimum=0, maximum=MAX_LIVES)
    cards = _whole("How many it holds.", minimum=0, maximum=3)


class Move(Schema):
    """A legal move."""

    card = _card()
    target = _target()


class Play(Schema):
    """A card that was played."""

    seat = _seat()
    card = _card()
    target = _target()


class LostRound(Schema):
    """How a round ended."""

    loser = _seat()
    total = _whole()
    plays = _many(Play)


class You(Schema):
    """What only the caller's seat knows."""

    seat = _seat()
    hand = _many(_card(), "In canonical order.")
    totals = _many(_whole(), "The total that each card of `hand` would leave.")
    legal = _many(Move, "Empty off turn. On turn it is empty only if you have to draw first.")


class Table(Schema):
    """A game, as the caller may see it."""

    id = _text()
    status = _text(enum=list(get_args(Status)))
    version = _whole("Rises with every change, a join included.")
    step = _whole("The number of actions so far.")
    rules = _one(Rules)
    rated = _flag("Whether this is a match.")
    private = _flag()
    turn_seconds = _whole("The time for one card.", null=True)
    deadline = _time("When the time of the seat on turn is up.", null=True)
    creator_id = _text("The player who may cancel it. Null in a match.", null=True)
    created_at = _time()
    finished_at = _time(null=True)
    seed_hash = _text("The SHA-256 of the seed's UTF-8, in hex.")
    seed = _text("Null until the game is finished, unless its creator gave it.", null=True)
    seats = _many(Seat)
    round = _whole("From 1; 0 before the start.")
    total = _whole("Whoever takes it past 101 loses a life.")
    direction = _whole("1 for rising seat numbers, -1 for falling ones.", enum=[1, -1])
    turn = _seat("Null unless the game is playing.", null=True)
    cards_owed = _whole("2 for the first card after a DOUBLE.", enum=[1, 2])
    may_draw = _seat("The seat that has not drawn, and still can.", null=True)
    pile = _whole("The cards left to draw before a reshuffle.")
    discards = _many(_card(), "What lies face up. A reshuffle empties it.")
    plays = _many(Play, "This round's cards, in order.")
    out = _many(_seat(), "The seats that are out, first out first.")
    you = _one(You, "Null for a spectator.", null=True)
    last_round = _one(LostRound, "The round before this one.", null=True)
    winner = _seat(null=True)
    ranking = _many(_seat(), "The winner, then the others from last out to first out.", null=True)


class Replay(Table):
    """A table as it was at one step."""

    hands = _many(_many(_card()), "Every seat's, once the game is finished.", required=False)


class LogEntry(Schema):
    """An action, and what came of it."""

    step = _whole("From 1.")
    round = _whole()
    seat = _seat()
    action = _text(enum=list(get_args(ActionKind)))
    card = _card(allow_none=True)
    target = _target()
    draw = _flag("As it was asked for. Null unless a card was played.", null=True)
    total = _whole("The total that the action left in its own round.")
    loser = _seat("The seat that lost the round by it.", null=True)
    auto = _flag("Whether the turn clock acted for the seat.")
    at = _time()


class Action(Schema):
    """One step of a record. Only a `play` has `card`, `target` and `draw`."""

    seat = _seat()
    action = _text(enum=list(get_args(ActionKind)))
    card = _card(required=False)
    target = _target(required=False)
    draw = _flag(required=False)
    auto = _flag("True if the turn clock acted for the seat.", required=False)


class Record(Schema):
    """A finished game: all else follows from its seed and its actions."""

    format = _text(enum=[FORMAT])
    version = _whole(enum=[VERSION])
    seed = _text()
    first_seat = _seat("Null if the seed decided.", null=True)
    rules = _one(Rules)
    players = _many(_text(), "The names, by seat.")
    actions = _many(Action)
    ranking = _many(_seat(), "The winner first.")
    id = _text()
    finished_at = _time()


class _Page(Schema):
    next = _text("The `cursor` of the next page; null on the last.", null=True)


class TablePage(_Page):
    """A page of tables."""

    items = _many(Table)


class LogPage(_Page):
    """A page of a move log."""

    items = _many(LogEntry)


class PlayerPage(_Page):
    """A page of players."""

    items = _many(Player)


class BuiltInBotPage(_Page):
    """All built-in bots, weakest first."""

    items = _many(BuiltInBot)


class Turns(TablePage):
    """The tables at which it is your turn, longest waiting first."""

    unfinished = _whole("The number of your games that are waiting or playing.")
    unfinished_ids = _many(_text(), "Their ids.")


class MoveResult(Schema):
    """What one move would have been answered on its own."""

    game = _text()
    status = _whole("200 if it was played, now or before.")
    code = _text("Why it was refused, as in `Problem`.", null=True)
    detail = _text(null=True)


class PlayedTurns(Turns):
    """What came of the moves, and the turns after them."""

    results = _many(MoveResult, "In the order of the moves.")


class Health(Schema):
    """The instance and its database answer."""

    status = _text(enum=["ok"])
    version = _text("The release of Neu.")


class Problem(Schema):
    """A refusal, as in RFC 9457. A refused request has changed nothing."""

    type = _text()
    title = _text()
    status = _whole()
    code = _text("For programs. Later releases may add codes.", enum=list(CODES))
    detail = _text("For people: what is wrong, and what to do.")
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata={"description": "For `invalid_request`: what is wrong, by field."},
    )
