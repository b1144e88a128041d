"""The contract's examples of answers, all from one game. A test plays that game and compares."""

from hashlib import sha256

from neu_sdk import __version__
from neu_service.api.shapes.render import Json

_SEED = "duel-24892"
_GAME_ID = "Vq3kX9c2mT7hLw5d"
_ADA = {"id": "b7Kq2mXw", "name": "ada"}
_RULES = {"lives": 3, "allow_bust": True, "floor_at_zero": False, "redeal": True}
_PLAYS = [{"seat": 0, "card": "10", "target": None}, {"seat": 1, "card": "9", "target": None}]
_ACTIONS = [{"seat": play["seat"], "action": "play"} | play | {"draw": True} for play in _PLAYS]
_UNRATED = {"rating": 1000.0, "games_played": 0, "games_won": 0, "matches_played": 0}
_AT_THE_START = {"lives": 3, "cards": 3}

_TABLE: Json = {
    "id": _GAME_ID,
    "status": "playing",
    "version": 3,
    "step": 2,
    "rules": _RULES,
    "rated": False,
    "private": False,
    "turn_seconds": None,
    "deadline": None,
    "creator_id": _ADA["id"],
    "created_at": "2026-12-25T09:30:00.125000Z",
    "finished_at": None,
    "seed_hash": sha256(_SEED.encode()).hexdigest(),
    "seed": _SEED,
    "seats": [
        {"seat": 0, "player_id": _ADA["id"], "name": "ada", "bot": False, **_AT_THE_START},
        {"seat": 1, "player_id": "bot-careful", "name": "careful", "bot": True, **_AT_THE_START},
    ],
    "round": 1,
    "total": 19,
    "direction": 1,
    "turn": 0,
    "cards_owed": 1,
    "may_draw": None,
    "pile": 50,
    "discards": ["10", "9"],
    "plays": _PLAYS,
    "out": [],
    "you": {
        "seat": 0,
        "hand": ["2", "SHOT", "DOUBLE"],
        "totals": [21, 19, 19],
        "legal": [
            {"card": "2", "target": None},
            {"card": "SHOT", "target": 1},
            {"card": "DOUBLE", "target": None},
        ],
    },
    "last_round": None,
    "winner": None,
    "ranking": None,
}
_PLAYER: Json = {**_ADA, "bot": False, **_UNRATED}
_TURNS: Json = {"items": [_TABLE], "next": None, "unfinished": 1, "unfinished_ids": [_GAME_ID]}

BY_SCHEMA: dict[str, Json] = {
    "Credentials": {**_ADA, "token": "neu_" + "0123456789abcdef" * 3},
    "Player": _PLAYER,
    "PlayerPage": {
        "items": [_PLAYER | {"rating": 1018.4, "games_played": 3, "matches_played": 2}],
        "next": None,
    },
    "BuiltInBotPage": {
        "items": [
            {"id": "bot-random", "name": "random", "bot": True, **_UNRATED}
            | {"description": "Plays any card that does not lose at once."}
        ],
        "next": "WzFd",
    },
    "Table": _TABLE,
    "TablePage": {"items": [_TABLE], "next": None},
    "Replay": _TABLE | {"hands": [["2", "SHOT", "DOUBLE"], ["3", "7", "SHOT"]]},
    "LogPage": {
        "items": [
            {"step": 1, "round": 1, **_ACTIONS[0], "total": 10, "loser": None, "auto": False}
            | {"at": "2026-12-25T09:30:04.500000Z"}
        ],
        "next": "WzFd",
    },
    "Record": {
        "format": "neu-record",
        "version": 1,
        "seed": _SEED,
        "first_seat": 0,
        "rules": _RULES,
        "players": ["ada", "careful"],
        "actions": [*_ACTIONS, {"seat": 0, "action": "resign"}],
        "ranking": [1, 0],
        "id": _GAME_ID,
        "finished_at": "2026-12-25T09:30:09.750000Z",
    },
    "Turns": _TURNS,
    "PlayedTurns": _TURNS
    | {"results": [{"game": _GAME_ID, "status": 200, "code": None, "detail": None}]},
    "Health": {"status": "ok", "version": __version__},
}

ERRORS = {"step": ["Give a whole number from 0 to 2,147,483,647, not -1."]}
