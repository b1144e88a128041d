"""A server that has a bit of everything, for tests that look at every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from neu_sdk import Client, Rules, bots
from neu_service.cli import main
from tests.support.servers import PATIENCE, Server, eventually

SHORT = Rules(lives=1)
NO_HURRY = 3_600


@dataclass(frozen=True)
class Site:
    url: str
    database_url: str
    member: Client
    """It has a part in most things, and no page takes it elsewhere by itself."""
    games: dict[str, str]
    """Their ids, by what each shows."""
    tournaments: dict[str, str]
    """Their ids, from "public waiting" to "private cancelled"."""


@contextmanager
def populated_site(folder) -> Iterator[Site]:
    """`mal` is banned, and is a part of the name of `malcolm`, who has never played."""
    with Server(database := f"sqlite:///{folder}/neu.db") as server:
        names = ["Zoë", "山田太郎", "mal", "malcolm"]
        zoe, taro, mal, _ = (Client.register(server.url, name) for name in names)
        site = Site(server.url, database, zoe, _games(zoe, taro, mal), _tournaments(zoe, taro, mal))
        assert main(["player", "ban", "mal", "--database", database]) == 0
        yield site


def _games(zoe, taro, mal):
    mal.match()
    tables = {
        "won without a card": mal.resign(zoe.match().id),
        "match": zoe.play(zoe.match(bots=["careful"]).id, bots.careful),
        "private": zoe.resign(zoe.create_game(bots=["random"], private=True).id),
        "playing": taro.join(zoe.create_game().id),
        "challenge": taro.create_game(seats=3, invite=["Zoë"]),
        "cancelled": zoe.cancel(zoe.create_game().id),
        "given up": taro.leave(taro.match().id),
        "waiting match": taro.match(seats=3),
    }
    return {name: table.id for name, table in tables.items()}


def _tournaments(zoe, taro, mal):
    ids = {}
    for kind in ("public", "private"):
        for status in ("waiting", "playing", "finished", "cancelled"):
            terms = {"games": 1, "parallel": 2, "rules": SHORT, "turn_seconds": NO_HURRY}
            name = f"{kind} {status}"
            ids[name] = id = taro.create_tournament(name, private=kind == "private", **terms).id
            zoe.enter_tournament(id)
            if name == "public playing":
                mal.enter_tournament(id)
            if status == "waiting":
                continue
            taro.start_tournament(id)
            [game, *_] = eventually(lambda id=id: list(zoe.games(tournament=id)))
            if status == "finished":
                taro.resign(game.id)
                assert zoe.tournament(id, wait=PATIENCE).status == "finished"
            elif status == "cancelled":
                taro.cancel_tournament(id)
                eventually(lambda game=game: zoe.table(game.id).is_over)
    return ids
