"""Builds the answers whose shapes `answers` declares, several times faster than a schema would."""

import inspect
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from typing import Any

from neu_sdk import Game, Move, Play
from neu_sdk.bots import BUILT_IN
from neu_sdk.for_service import total_after
from neu_service.api.shapes.fields import spell_cursor
from neu_service.model import Item, Logged, Page, Player, Profile, Table

Json = dict[str, Any]

_NOT_DEALT: Json = {
    "step": 0,
    "round": 0,
    "total": 0,
    "direction": 1,
    "turn": None,
    "cards_owed": 1,
    "may_draw": None,
    "pile": 0,
    "discards": (),
    "plays": (),
    "out": (),
    "last_round": None,
    "winner": None,
    "ranking": None,
}


def table(table: Table, caller: Player | None) -> Json:
    """Show what `caller` may see. Nothing else ever renders a hand or a seed before the end."""
    game, seat = table.game, table.seat_of(caller)
    hands = game.hands if game else ((),) * len(table.seats)
    lives = game.lives if game else (table.rules.lives,) * len(table.seats)
    you = None
    if seat is not None:
        you = {
            "seat": seat,
            "hand": hands[seat],
            "totals": [total_after(table.rules, game.total, c) for c in hands[seat]]
            if game
            else (),
            "legal": list(map(_move, game.legal)) if game and game.turn == seat else (),
        }
    return {
        "id": table.id,
        "status": table.status,
        "version": table.version,
        "rules": table.rules,
        "rated": table.rated,
        "private": table.private,
        "turn_seconds": table.turn_seconds,
        "deadline": table.deadline if game else None,
        "creator_id": table.creator_id,
        "created_at": table.created_at,
        "finished_at": table.finished_at,
        "seed_hash": sha256(table.seed.encode()).hexdigest(),
        "seed": table.seed if table.seed_given or table.status == "finished" else None,
        "seats": [
            {
                "seat": number,
                "player_id": player and player.id,
                "name": player and player.name,
                "bot": player.bot if player else False,
                "lives": lives[number],
                "cards": len(hands[number]),
            }
            for number, player in enumerate(table.seats)
        ],
        **(_in_play(game) if game else _NOT_DEALT),
        "you": you,
    }


def replay(then: Table, today: Table, caller: Player | None) -> Json:
    shown = table(then, caller)
    if today.status == "finished" and then.game:
        shown |= {"seed": today.seed, "hands": then.game.hands}
    return shown


def logged(logged: Logged) -> Json:
    return asdict(logged.entry) | {"at": logged.at}


def profile(profile: Profile) -> Json:
    return asdict(profile) | {"rating": round(profile.rating, 1)}


def built_in_bot(bot: Profile) -> Json:
    description = (inspect.getdoc(BUILT_IN[bot.name]) or "").partition("\n")[0]
    return profile(bot) | {"description": description}


def credentials(player: Player, token: str) -> Json:
    return {"id": player.id, "name": player.name, "token": token}


def page(page: Page[Item], item: Callable[[Item], Json]) -> Json:
    return {"items": list(map(item, page.items)), "next": spell_cursor(page.next)}


def _in_play(game: Game) -> Json:
    last = game.last_round
    return {
        "step": game.step,
        "round": game.round,
        "total": game.total,
        "direction": game.direction,
        "turn": game.turn,
        "cards_owed": game.cards_owed,
        "may_draw": game.may_draw,
        "pile": game.pile,
        "discards": game.discards,
        "plays": list(map(_play, game.plays)),
        "out": game.out,
        "last_round": last
        and {"loser": last.loser, "total": last.total, "plays": list(map(_play, last.plays))},
        "winner": game.winner,
        "ranking": game.ranking,
    }


@cache
def _play(play: Play) -> Json:
    return {"seat": play.seat, "card": play.card.value, "target": play.target}


@cache
def _move(move: Move) -> Json:
    return {"card": move.card.value, "target": move.target}
