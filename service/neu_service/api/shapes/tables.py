"""A table, as a caller may see it. Nothing else shows a hand or a seed before a game's end."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import count, repeat
from typing import Any, get_args

from neu_sdk.engine.rules import MAX_LIVES, MAX_SEATS, MIN_SEATS, total_after
from neu_service import model
from neu_service.api.fields import answer
from neu_service.api.fields.answer import Shape
from neu_service.api.fields.paging import Page
from neu_service.api.shapes.players import EXAMPLE_PLAYER_ID
from neu_service.api.shapes.rules import Rules

MAX_TURN_SECONDS = 604_800

# The examples of tables, logs and records are all from one game. A test plays it and compares.
EXAMPLE_GAME_ID = "Vq3kX9c2mT7hLw5d"
EXAMPLE_SEED = "duel-24892"
_EXAMPLE_HAND = ["2", "SHOT", "DOUBLE"]


def target_field(**options: Any) -> answer.Field:
    return answer.seat("The seat that a SHOT names; null for any other card.", null=True, **options)


class Move(Shape, cached=True):
    """A legal move."""

    card = answer.card("A card of your hand.", of="card.value")
    target = target_field()


class Play(Shape, cached=True):
    """A card that was played."""

    seat = answer.seat("Who played it.")
    card = answer.card("The card.", of="card.value")
    target = target_field()


class LostRound(Shape):
    """How a round ended."""

    loser = answer.seat("The seat that lost a life.")
    total = answer.whole("Past 101, unless the loser had no legal card.")
    plays = answer.many(Play, "That round's cards, in order.")


class Seat(Shape, parts="seat player lives cards timeouts kept rating"):
    """A seat, as everyone sees it."""

    seat = answer.seat("Its number, which is its place in `seats`.")
    player_id = answer.identifier(
        "Null while the seat is free.", null=True, of="player.id", example=EXAMPLE_PLAYER_ID
    )
    name = answer.text("Null while the seat is free.", null=True, of="player.name", example="ada")
    bot = answer.flag("Whether a built-in bot sits here.", of="player.bot", otherwise=False)
    lives = answer.counter("0 once it is out.", maximum=MAX_LIVES, example=3)
    cards = answer.counter("How many it holds.", maximum=3, example=3)
    timeouts = answer.counter(
        "How many times in a row it has run out of time. The third resigns it."
    )
    kept_for = answer.text(
        "The name of the invited player for whom this free seat is kept.", null=True, of="kept.name"
    )
    rating_before = answer.number(
        "Null unless this is a finished match.", null=True, of="rating.before"
    )
    rating_after = answer.number(
        "Null unless this is a finished match.", null=True, of="rating.after"
    )


def _seats(table: model.Table) -> Iterator[tuple[object, ...]]:
    game = table.game
    ratings = [model.RatingChange(round(old, 1), round(new, 1)) for old, new in table.ratings]
    return zip(
        count(),
        table.seats,
        game.lives if game else repeat(table.rules.lives),
        map(len, game.hands) if game else repeat(0),
        table.timeouts,
        table.kept or repeat(None),
        ratings or repeat(None),
    )


class You(Shape, parts="seat hand totals legal"):
    """What only the caller's seat knows."""

    seat = answer.seat("Your seat.")
    hand = answer.many(
        answer.card(),
        "In the order of `Card`. Empty once you are out.",
        maxItems=3,
        example=_EXAMPLE_HAND,
    )
    totals = answer.many(
        answer.whole(), "The total that each card of `hand` would leave.", example=[21, 19, 19]
    )
    legal = answer.many(
        Move,
        "Cards that lose are legal too, unless `allow_bust` is false. Empty off turn; "
        "on turn, only if you have to draw first.",
        example=[{"card": "2"}, {"card": "SHOT", "target": 1}, {"card": "DOUBLE"}],
    )


def _you(table: model.Table, caller: model.Player | None) -> tuple[object, ...] | None:
    if (seat := table.seat_of(caller)) is None:
        return None
    if not (game := table.game):
        return seat, (), (), ()
    hand = game.hands[seat]
    totals = [total_after(table.rules, game.total, card) for card in hand]
    return seat, hand, totals, game.legal if game.turn == seat and table.status == "playing" else ()


def _public_seed(table: model.Table) -> str | None:
    return table.seed if table.seed_given or table.status == "finished" else None


class Table(Shape, path="/v1/games/{id}"):
    """A game, as the caller may see it."""

    id = answer.identifier("It cannot be guessed.", example=EXAMPLE_GAME_ID)
    status = answer.choice(
        "`waiting` until every seat is taken. The last two are final.",
        get_args(model.Status),
        example="playing",
    )
    version = answer.counter("Rises with every change, a join included.", 1, example=3)
    step = answer.counter("The number of actions so far.", of="game.step", otherwise=0, example=2)
    rules = answer.one(Rules, "Fixed when the game is created.")
    rated = answer.flag("Whether this is a match.")
    private = answer.flag("Whether it is left out of other players' lists.")
    turn_seconds = answer.counter(
        "The time for one card; null if there is no clock.", 1, maximum=MAX_TURN_SECONDS, null=True
    )
    deadline = answer.time(
        "When the time of the seat on turn is up; null if no clock runs.",
        null=True,
        of=lambda table: table.deadline if table.game else None,
    )
    creator_id = answer.identifier(
        "The player who created it, or its tournament. Null in a match.",
        null=True,
        example=EXAMPLE_PLAYER_ID,
    )
    tournament_id = answer.identifier("The tournament that it is part of.", null=True)
    rematch_id = answer.identifier("The next game, once a player has asked for one.", null=True)
    created_at = answer.time("When it was created.")
    finished_at = answer.time("Null unless the game is finished.", null=True)
    end_reason = answer.open_choice(
        "How the last loser went out, or why the game was cancelled. Null until then, and for a "
        "game that release 1.0.0 ended.",
        get_args(model.EndReason),
        null=True,
    )
    seed_hash = answer.text(
        "The SHA-256 of the seed's UTF-8, in hex.",
        pattern="^[0-9a-f]{64}$",
        of=lambda table: sha256(table.seed.encode()).hexdigest(),
        example=sha256(EXAMPLE_SEED.encode()).hexdigest(),
    )
    seed = answer.text(
        "Null until the game is finished, unless its creator gave it.",
        null=True,
        of=_public_seed,
        example=EXAMPLE_SEED,
    )
    seats = answer.many(
        Seat,
        "By number, free ones too.",
        minItems=MIN_SEATS,
        maxItems=MAX_SEATS,
        of=_seats,
        example=[{}, {"seat": 1, "player_id": "bot-careful", "name": "careful", "bot": True}],
    )
    round = answer.counter("From 1; 0 before the start.", of="game.round", otherwise=0, example=1)
    total = answer.whole(
        "Whoever takes it past 101 loses a life. It may be below 0.",
        of="game.total",
        otherwise=0,
        example=19,
    )
    direction = answer.whole(
        "1 for rising seat numbers, -1 for falling ones.",
        enum=[1, -1],
        of="game.direction",
        otherwise=1,
    )
    turn = answer.seat(
        "The seat that plays next. Null unless the game is playing.",
        null=True,
        of=lambda table: table.game.turn if table.status == "playing" else None,
        example=0,
    )
    cards_owed = answer.whole(
        "2 for the first card after a DOUBLE.", enum=[1, 2], of="game.cards_owed", otherwise=1
    )
    may_draw = answer.seat(
        "The seat that has not drawn, and still can.",
        null=True,
        of=lambda table: table.game.may_draw if table.status == "playing" else None,
    )
    pile = answer.counter(
        "The cards left to draw before a reshuffle.", of="game.pile", otherwise=0, example=50
    )
    discards = answer.many(
        answer.card(),
        "What lies face up. A reshuffle empties it.",
        of="game.discards",
        otherwise=(),
        example=["10", "9"],
    )
    plays = answer.many(
        Play,
        "This round's cards, in order.",
        of="game.plays",
        otherwise=(),
        example=[{}, {"seat": 1, "card": "9"}],
    )
    out = answer.many(
        answer.seat(),
        "The seats that are out, first out first.",
        of="game.out",
        otherwise=(),
        example=[],
    )
    you = answer.one(You, "Null for a spectator.", null=True, of=_you, example={})
    last_round = answer.one(
        LostRound, "The round before this one; null in the first.", null=True, of="game.last_round"
    )
    winner = answer.seat("Null unless the game is finished.", null=True, of="game.winner")
    ranking = answer.many(
        answer.seat(),
        "The winner, then the others from last out to first out.",
        null=True,
        of="game.ranking",
    )


class Replay(Table, parts="table today"):
    """A table as it was at one step."""

    seed = replace(Table.seed, of=lambda today: _public_seed(today))
    hands = answer.many(
        answer.many(answer.card()),
        "Every seat's, once the game is finished.",
        required=False,
        of=lambda table, today: table.game.hands if today.status == "finished" else None,
        example=[_EXAMPLE_HAND, ["3", "7", "SHOT"]],
    )
    hands_at_loss = answer.many(
        answer.many(answer.card()),
        "At a step that lost a round, `hands` as they were before the next deal.",
        required=False,
        of=lambda table, today: table.game.hands_at_loss if today.status == "finished" else None,
    )


class TablePage(Page):
    """A page of tables."""

    items = answer.many(Table, "At most `limit`.")
