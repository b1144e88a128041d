"""Ways in which one player can burden a server. Each prepares, and returns what to repeat."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any

from benchmarks.light import Connection
from tests.support.servers import Server

Burden = Callable[[], Awaitable[object]]
Use = Callable[[Server], Awaitable[Burden]]

_LONG = {"rules": {"lives": 9}, "first_seat": 0}
_long_games: dict[Server, tuple[str, list[Any]]] = {}


async def nothing(server: Server) -> Burden:
    """Nobody else"""
    return partial(asyncio.sleep, 0.1)


async def abandoned_games(server: Server) -> Burden:
    """40 abandoned games against six expert, with nine lives and a clock of 1 s"""
    token = server.register().token
    game = {"bots": ["expert"] * 6, "turn_seconds": 1} | _LONG

    async def abandon() -> None:
        await _at_once(server, [(token, "POST /v1/games", game)] * 40)
        async with Connection(server.port, token) as player:
            while (await player.ask("GET /v1/turns?limit=1"))["unfinished"]:
                await asyncio.sleep(0.5)

    return abandon


async def old_moves(server: Server) -> Burden:
    """14 batches at once, each of 200 moves at an old step of long finished games"""
    token, tables = await _finished_games(server)
    moves = [{"game": table["id"], "card": "7", "step": table["step"] - 1} for table in tables]
    return partial(_at_once, server, [(token, "POST /v1/turns", {"moves": moves})] * 14)


async def replays(server: Server) -> Burden:
    """20 replays of long games at once"""
    return await _reading(server, "replay")


async def reviews(server: Server) -> Burden:
    """20 reviews of long games at once"""
    return await _reading(server, "review")


async def records(server: Server) -> Burden:
    """20 pages of long games' records at once"""
    await _finished_games(server)
    return partial(_at_once, server, [(server.register().token, "GET /v1/records", None)] * 20)


async def empty_moves(server: Server) -> Burden:
    """14 batches at once, each of 16,000 empty moves"""
    batch = server.register().token, "POST /v1/turns", {"moves": [dict[str, str]()] * 16_000}
    return partial(_at_once, server, [batch] * 14, refusal="invalid_request")


async def waits_that_hang_up(server: Server) -> Burden:
    """300 waits at once that hang up"""
    wait = server.register().token, "GET /v1/turns?wait=60", None

    async def hang_up() -> None:
        waits = asyncio.create_task(_at_once(server, [wait] * 300))
        await asyncio.sleep(0.5)
        waits.cancel()

    return hang_up


async def creations(server: Server) -> Burden:
    """60 games of seven careful, with nine lives, created at once"""
    game = {"bots": ["careful"] * 7, "join": False} | _LONG
    return partial(_at_once, server, [(server.register().token, "POST /v1/games", game)] * 60)


async def matches(server: Server) -> Burden:
    """40 players who ask for a match at once, and resign it"""
    tokens = [server.register().token for _ in range(40)]

    async def meet() -> None:
        tables = await _at_once(server, [(token, "POST /v1/matches", None) for token in tokens])
        players = {table["id"]: token for table, token in zip(tables, tokens, strict=True)}
        await _at_once(
            server, [(t, f"POST /v1/games/{id}/resign", None) for id, t in players.items()]
        )

    return meet


async def _reading(server: Server, part: str) -> Burden:
    token, (_, tables) = server.register().token, await _finished_games(server)
    reads = [(token, f"GET /v1/games/{table['id']}/{part}", None) for table in tables[:20]]
    return partial(_at_once, server, reads)


async def _finished_games(server: Server) -> tuple[str, list[Any]]:
    """Return a player's token and 200 games of about 1,500 steps, which that player resigned."""
    if server not in _long_games:
        token, tables = server.register().token, []
        async with Connection(server.port, token) as player:
            for _ in range(200):
                table = await player.ask("POST /v1/games", {"bots": ["careful"] * 6} | _LONG)
                tables.append(await player.ask(f"POST /v1/games/{table['id']}/resign"))
        _long_games[server] = token, tables
    return _long_games[server]


async def _at_once(
    server: Server, requests: Iterable[tuple[str, str, object]], refusal: str = "too_many"
) -> list[Any]:
    """Send each token, route and body on a connection of its own. Only `refusal` is expected."""

    async def send(token: str, route: str, body: object) -> Any:
        async with Connection(server.port, token) as connection:
            try:
                return await connection.ask(route, body)
            except RuntimeError as error:
                if refusal not in str(error):
                    raise
        return None

    return await asyncio.gather(*(send(*request) for request in requests))


USES: list[Use] = [
    nothing,
    abandoned_games,
    old_moves,
    replays,
    reviews,
    records,
    empty_moves,
    waits_that_hang_up,
    creations,
    matches,
]
