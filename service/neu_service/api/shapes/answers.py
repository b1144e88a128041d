"""The shapes of answers, for the contract. `render` builds them, and the tests compare the two."""

from typing import Any, get_args

from marshmallow import Schema, fields

from neu_sdk.for_service import FORMAT, MAX_LIVES, MAX_SEATS, MIN_SEATS, VERSION, ActionKind
from neu_service.api.http.problems import CODES
from neu_service.api.shapes.fields import ID, CardField
from neu_service.api.shapes.forms import MAX_TURN_SECONDS, HouseRules
from neu_service.model import Status

Field = fields.Field[Any]

_RULES = {name: field.metadata["description"] for name, field in HouseRules().fields.items()}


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


def _count(description: str, least: int = 0, **more: Any) -> Field:
    return _whole(description, minimum=least, **more)


def _id(description: str, **more: Any) -> Field:
    return _text(description, pattern=f"^{ID}$", **more)


def _seat(description: str = "", **more: Any) -> Field:
    return _whole(description, minimum=0, maximum=MAX_SEATS - 1, **more)


def _one(schema: type[Schema], description: str = "", **more: Any) -> Field:
    return _of(fields.Nested, description, schema, **more)


def _many(item: Field | type[Schema], description: str = "", **more: Any) -> Field:
    return _of(fields.List, description, _one(item) if isinstance(item, type) else item, **more)


def _card(description: str = "", **options: Any) -> Field:
    return CardField(description, **{"required": True} | options)


def _action() -> Field:
    kinds = list(get_args(ActionKind))
    return _text("`draw` takes the card that a move with `draw: false` left.", enum=kinds)


def _target(**more: Any) -> Field:
    return _seat("The seat that a SHOT names; null for any other card.", null=True, **more)


class Player(Schema):
    """A registered player, or a built-in bot."""

    id = _id("It never changes.")
    name = _text("Unique among players; a built-in bot may share it. Show it as plain text.")
    bot = _flag("Whether this is a built-in bot.")
    rating = _of(fields.Float, "From matches alone. It starts at 1000.")
    games_played = _count("Finished games of any kind.")
    games_won = _count("Those of `games_played` that it won.")
    matches_played = _count("The finished games that were rated.")


class BuiltInBot(Player):
    """A bot that the server plays."""

    description = _text("How it plays.")


class Credentials(Schema):
    """A player and its token."""

    id = _id("The player's id.")
    name = _text("As it is stored: in NFC, without the spaces around it.")
    token = _text("Send it as `Authorization: Bearer TOKEN`. It is shown this once.")


class Rules(Schema):
    """The house rules of a game."""

    lives = _count(_RULES["lives"], 1, maximum=MAX_LIVES)
    allow_bust = _flag(_RULES["allow_bust"])
    floor_at_zero = _flag(_RULES["floor_at_zero"])
    redeal = _flag(_RULES["redeal"])


class Seat(Schema):
    """A seat, as everyone sees it."""

    seat = _seat("Its number, which is its place in `seats`.")
    player_id = _id("Null while the seat is free.", null=True)
    name = _text("Null while the seat is free.", null=True)
    bot = _flag("Whether a built-in bot sits here.")
    lives = _whole("0 once it is out.", minimum=0, maximum=MAX_LIVES)
    cards = _whole("How many it holds.", minimum=0, maximum=3)


class Move(Schema):
    """A legal move."""

    card = _card("A card of your hand.")
    target = _target()


class Play(Schema):
    """A card that was played."""

    seat = _seat("Who played it.")
    card = _card("The card.")
    target = _target()


class LostRound(Schema):
    """How a round ended."""

    loser = _seat("The seat that lost a life.")
    total = _whole("Past 101, unless the loser had no legal card.")
    plays = _many(Play, "That round's cards, in order.")


class You(Schema):
    """What only the caller's seat knows."""

    seat = _seat("Your seat.")
    hand = _many(_card(), "In the order of `Card`. Empty once you are out.", maxItems=3)
    totals = _many(_whole(), "The total that each card of `hand` would leave.")
    legal = _many(
        Move,
        "Cards that lose are legal too, unless `allow_bust` is false. Empty off turn; "
        "on turn, only if you have to draw first.",
    )


class Table(Schema):
    """A game, as the caller may see it."""

    id = _id("It cannot be guessed.")
    status = _text(
        "`waiting` until every seat is taken. The last two are final.", enum=list(get_args(Status))
    )
    version = _count("Rises with every change, a join included.", 1)
    step = _count("The number of actions so far.")
    rules = _one(Rules, "Fixed when the game is created.")
    rated = _flag("Whether this is a match.")
    private = _flag("Whether it is left out of other players' lists.")
    turn_seconds = _count(
        "The time for one card; null if there is no clock.", 1, maximum=MAX_TURN_SECONDS, null=True
    )
    deadline = _time("When the time of the seat on turn is up; null if no clock runs.", null=True)
    creator_id = _id("The player who may cancel it. Null in a match.", null=True)
    created_at = _time("When it was created.")
    finished_at = _time("Null unless the game is finished.", null=True)
    seed_hash = _text("The SHA-256 of the seed's UTF-8, in hex.", pattern="^[0-9a-f]{64}$")
    seed = _text("Null until the game is finished, unless its creator gave it.", null=True)
    seats = _many(Seat, "By number, free ones too.", minItems=MIN_SEATS, maxItems=MAX_SEATS)
    round = _count("From 1; 0 before the start.")
    total = _whole("Whoever takes it past 101 loses a life. It may be below 0.")
    direction = _whole("1 for rising seat numbers, -1 for falling ones.", enum=[1, -1])
    turn = _seat("The seat that plays next. Null unless the game is playing.", null=True)
    cards_owed = _whole("2 for the first card after a DOUBLE.", enum=[1, 2])
    may_draw = _seat("The seat that has not drawn, and still can.", null=True)
    pile = _count("The cards left to draw before a reshuffle.")
    discards = _many(_card(), "What lies face up. A reshuffle empties it.")
    plays = _many(Play, "This round's cards, in order.")
    out = _many(_seat(), "The seats that are out, first out first.")
    you = _one(You, "Null for a spectator.", null=True)
    last_round = _one(LostRound, "The round before this one; null in the first.", null=True)
    winner = _seat("Null unless the game is finished.", null=True)
    ranking = _many(_seat(), "The winner, then the others from last out to first out.", null=True)


class Replay(Table):
    """A table as it was at one step."""

    hands = _many(_many(_card()), "Every seat's, once the game is finished.", required=False)


class LogEntry(Schema):
    """An action, and what came of it."""

    step = _count("The table's `step` after this action.", 1)
    round = _count("The round in which it was taken.", 1)
    seat = _seat("Who acted.")
    action = _action()
    card = _card("Null unless a card was played.", allow_none=True)
    target = _target()
    draw = _flag("As it was asked for. Null unless a card was played.", null=True)
    total = _whole("The total that the action left in its own round.")
    loser = _seat("The seat that lost the round by it.", null=True)
    auto = _flag("Whether the turn clock acted for the seat.")
    at = _time("When it was saved.")


class Action(Schema):
    """One step of a record. Only a `play` has `card`, `target` and `draw`."""

    seat = _seat("Who acted.")
    action = _action()
    card = _card("The card played.", required=False)
    target = _target(required=False)
    draw = _flag("Whether the seat asked to draw with it.", required=False)
    auto = _flag("True if the turn clock acted for the seat.", required=False)


class Record(Schema):
    """A finished game: all else follows from its seed and its actions."""

    format = _text("Marks a file as a record.", enum=[FORMAT])
    version = _whole("Of the format, which fixes the rules and the shuffle.", enum=[VERSION])
    seed = _text("Every deal follows from it.")
    first_seat = _seat("Null if the seed decided.", null=True)
    rules = _one(Rules, "Those that it was played by.")
    players = _many(_text(), "The names, by seat.")
    actions = _many(Action, "Oldest first.")
    ranking = _many(_seat(), "The winner first.")
    id = _id("The game's id.")
    finished_at = _time("When it ended.")


class _Page(Schema):
    next = _text("The `cursor` of the next page; null on the last.", null=True)


class TablePage(_Page):
    """A page of tables."""

    items = _many(Table, "At most `limit`.")


class LogPage(_Page):
    """A page of a move log."""

    items = _many(LogEntry, "At most `limit`, oldest first.")


class PlayerPage(_Page):
    """A page of players."""

    items = _many(Player, "At most `limit`, best first.")


class BuiltInBotPage(_Page):
    """A page of built-in bots."""

    items = _many(BuiltInBot, "At most `limit`, weakest first.")


class Turns(TablePage):
    """The tables at which it is your turn, longest waiting first."""

    unfinished = _count("The number of your games that are waiting or playing.")
    unfinished_ids = _many(_text(), "Their ids.")


class MoveResult(Schema):
    """What one move would have been answered on its own."""

    game = _text("The `game` of the move.")
    status = _whole("200 if it was played, now or before; else the status of `code`.")
    code = _text("Why it was refused, as in `Problem`.", null=True)
    detail = _text("The same for people. Both are null if it was played.", null=True)


class PlayedTurns(Turns):
    """What came of the moves, and the turns after them."""

    results = _many(MoveResult, "In the order of the moves.")


class Health(Schema):
    """The instance and its database answer."""

    status = _text("Anything else is a 503.", enum=["ok"])
    version = _text("The release of Neu.")


class Problem(Schema):
    """A refusal, as in RFC 9457. A refused request has changed nothing."""

    type = _text("`about:blank`: go by `code`.")
    title = _text("The phrase of the HTTP status.")
    status = _whole("The HTTP status.", minimum=400, maximum=599)
    code = _text("For programs. Later releases may add codes.", enum=list(CODES))
    detail = _text("For people: what is wrong, and what to do.")
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata={
            "description": "For `invalid_request`: what is wrong, by field, as in `rules.lives`."
        },
    )
