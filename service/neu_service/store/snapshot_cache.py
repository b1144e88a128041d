"""Turns a game into its snapshot and back, and skips the parsing for games that are in play.

A cached game is used only if the database has just given the very text that it stands for. So no
answer depends on the cache, whatever another instance, a restore or an operator has written.
"""

from collections import OrderedDict

import orjson

from neu_sdk import Game, Rules
from neu_sdk.for_service import restore, snapshot

MAX_GAMES = 2_000

_by_seed: OrderedDict[str, tuple[str, Game]] = OrderedDict()


def text_of(game: Game) -> str:
    text = orjson.dumps(snapshot(game)).decode()
    _keep(text, game)
    return text


def game_of(text: str, seed: str, rules: Rules) -> Game:
    known_text, known = _by_seed.get(seed, (None, None))
    if known and known_text == text and known.rules == rules:
        return known.copy()
    game = restore(orjson.loads(text), seed, rules)
    _keep(text, game)
    return game


def _keep(text: str, game: Game) -> None:
    _by_seed.pop(game.seed, None)
    if game.turn is not None:
        _by_seed[game.seed] = text, game.copy()
        if len(_by_seed) > MAX_GAMES:
            _by_seed.popitem(last=False)
