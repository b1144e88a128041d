"""A table, as a caller may see it. Nothing else shows a hand or a seed before a game's end."""

from functools import lru_cache
from hashlib import sha256

from neu_sdk import answers
from neu_sdk.engine.frozen import quick_builder
from neu_sdk.engine.rules import total_after
from neu_sdk.engine.spelling import spell_moves, spell_plays
from neu_service import model

_table, _short_turn = quick_builder(answers.Table), quick_builder(answers.ShortTurn)


def table_for(table: model.Table, caller: model.Player | None) -> answers.Table:
    game = table.game
    playing = game if table.status == "playing" else None
    return _table(
        id=table.id,
        status=table.status,
        version=table.version,
        step=game.step if game else 0,
        rules=table.rules,
        rated=table.rated,
        private=table.private,
        turn_seconds=table.turn_seconds,
        deadline=table.deadline if game else None,
        creator_id=table.creator_id,
        tournament_id=table.tournament_id,
        rematch_id=table.rematch_id,
        created_at=table.created_at,
        finished_at=table.finished_at,
        end_reason=table.end_reason,
        seed_hash=sha256(table.seed.encode()).hexdigest(),
        seed=_public_seed(table),
        seats=_seats(table),
        round=game.round if game else 0,
        total=game.total if game else 0,
        direction=game.direction if game else 1,
        turn=playing.turn if playing else None,
        cards_owed=game.cards_owed if game else 1,
        may_draw=playing.may_draw if playing else None,
        pile=game.pile if game else 0,
        discards=game.discards if game else (),
        plays=game.plays if game else (),
        out=game.out if game else (),
        you=_own_seat(table, caller),
        last_round=game.last_round if game else None,
        winner=game.winner if game else None,
        ranking=game.ranking if game else None,
    )


def short_turn_for(table: model.Table, caller: model.Player) -> answers.ShortTurn | None:
    """Return None unless it is the caller's turn."""
    if not (game := table.game) or (seat := game.turn) is None or not table.is_turn_of(caller):
        return None
    hands, last = game.hands, game.last_round
    return _short_turn(
        id=table.id,
        step=game.step,
        rules=table.rules,
        rated=table.rated,
        tournament_id=table.tournament_id,
        created_at=table.created_at,
        turn_seconds=table.turn_seconds,
        deadline=table.deadline,
        seed=_public_seed(table),
        players=tuple([player.name for player in table.seats if player]),
        lives=game.lives,
        hand_sizes=tuple(map(len, hands)),
        out=game.out,
        seat=seat,
        timeouts=table.timeouts[seat],
        hand=" ".join(hands[seat]),
        legal=spell_moves(game.legal),
        round=game.round,
        total=game.total,
        direction=game.direction,
        cards_owed=game.cards_owed,
        may_draw=game.may_draw,
        pile=game.pile,
        discards=" ".join(game.discards),
        plays=spell_plays(game.plays),
        last_round=last and answers.ShortRound(last.loser, last.total, spell_plays(last.plays)),
    )


def replay_for(
    then: model.Table, today: model.Table, caller: model.Player | None
) -> answers.Replay:
    """What an earlier step may show depends on whether the game is finished today."""
    revealed = then.game if today.status == "finished" else None
    shown = vars(table_for(then, caller)).copy()
    del shown["seed"]
    return answers.Replay(
        **shown,
        seed=_public_seed(today),
        hands=revealed.hands if revealed else None,
        hands_at_loss=revealed.hands_at_loss if revealed else None,
    )


def _own_seat(table: model.Table, caller: model.Player | None) -> answers.You | None:
    """Only the caller's own hand leaves the server."""
    if (seat := table.seat_of(caller)) is None:
        return None
    stuck_at = None if caller and caller.id == table.creator_id else table.stuck_at(seat)
    if not (game := table.game):
        return answers.You(seat, hand=(), totals=(), legal=(), stuck_at=stuck_at)
    hand = game.hands[seat]
    totals = tuple([total_after(table.rules, game.total, card) for card in hand])
    is_on_turn = game.turn == seat and table.status == "playing"
    return answers.You(seat, hand, totals, game.legal if is_on_turn else (), stuck_at)


def _public_seed(table: model.Table) -> str | None:
    return table.seed if table.seed_given or table.status == "finished" else None


def _seats(table: model.Table) -> tuple[answers.Seat, ...]:
    game = table.game
    return tuple(
        [
            _seat(
                seat,
                player,
                game.lives[seat] if game else table.rules.lives,
                len(game.hands[seat]) if game else 0,
                table.timeouts[seat],
                table.kept[seat] if table.kept else None,
                table.away,
                table.ratings[seat] if table.ratings else None,
            )
            for seat, player in enumerate(table.seats)
        ]
    )


@lru_cache(maxsize=4_096)  # A seat looks the same in table after table.
def _seat(
    seat: int,
    player: model.Player | None,
    lives: int,
    cards: int,
    timeouts: int,
    guest: model.Player | None,
    away: tuple[str, ...],
    rating: model.RatingChange | None,
) -> answers.Seat:
    return answers.Seat(
        seat=seat,
        player_id=player.id if player else None,
        name=player.name if player else None,
        bot=player.bot if player else False,
        lives=lives,
        cards=cards,
        timeouts=timeouts,
        kept_for=guest.name if guest else None,
        rating_before=round(rating.before, 1) if rating else None,
        rating_after=round(rating.after, 1) if rating else None,
        away=bool(guest and guest.id in away),
    )
