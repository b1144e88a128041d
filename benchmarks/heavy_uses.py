"""Ways in which one player can burden a server. Each prepares, and returns what to repeat."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any

import orjson

from benchmarks.light import Connection
from tests.support.servers import Server

Burden = Callable[[], Awaitable[object]]
Use = Callable[[Server], Awaitable[Burden]]

_LONG = {"rules": {"lives": 9}, "first_seat": 0}
_long_games: dict[Server, tuple[str, list[Any]]] = {}
_LARGEST = {"games": 15, "turn_seconds": 3_600, "join": False}  # With 256 entrants: 489,600 games.
_classes: dict[Server, dict[str, str]] = {}
_running_tournaments: dict[Server, str] = {}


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
        answers = await _at_once(server, [(token, "POST /v1/matches", None) for token in tokens])
        tables = map(orjson.loads, answers)
        players = {table["id"]: token for table, token in zip(tables, tokens, strict=True)}
        await _at_once(
            server, [(t, f"POST /v1/games/{id}/resign", None) for id, t in players.items()]
        )

    return meet


async def unknown_tokens(server: Server) -> Burden:
    """1,000 requests at once, each with another unknown token"""
    reads = [(f"neu_{number}", "GET /v1/me", None) for number in range(1_000)]
    return partial(_at_once, server, reads, refusal="unauthenticated")


async def long_lists_of_turns(server: Server) -> Burden:
    """100 lists at once, each of 200 turns"""
    token = server.register().token
    async with Connection(server.port, token) as player:
        for _ in range(200):
            await player.ask("POST /v1/games", {"bots": ["careful"] * 6} | _LONG)
    return partial(_at_once, server, [(token, "GET /v1/turns?limit=200", None)] * 100)


async def unknown_invitees(server: Server) -> Burden:
    """20 tournaments at once, each with 1,000 unknown invitees"""
    plan = {"invite": [f"nobody {number}" for number in range(1_000)]}
    creation = server.register().token, "POST /v1/tournaments", plan
    return partial(_at_once, server, [creation] * 20, refusal="invalid_request")


async def tournament_waits(server: Server) -> Burden:
    """1,000 waits without a token, on a changing tournament of 256 entrants"""
    tokens = [*(await _class_of_256(server)).values()]
    if server not in _running_tournaments:
        _running_tournaments[server] = await _start_largest(server, server.register().token)
        for token in tokens * 4:
            await _resign_a_game(server, token)
    path = _running_tournaments[server]

    async def watch() -> None:
        async with Connection(server.port) as visitor:
            version = (await visitor.ask(f"GET {path}"))["version"]
        wait = "", f"GET {path}?wait=60&after_version={version}", None
        waits = asyncio.create_task(_at_once(server, [wait] * 1_000))
        while not (await asyncio.wait([waits], timeout=2))[0]:
            await _resign_a_game(server, tokens[0])
        await waits

    return watch


async def tournament_lists(server: Server) -> Burden:
    """20 lists at once, each of 200 tournaments with 256 invited players"""
    plan = {"invite": [*await _class_of_256(server)], "join": False}
    for _ in range(20):
        async with Connection(server.port, server.register().token) as creator:
            for _ in range(10):
                await creator.ask("POST /v1/tournaments", plan)
    return partial(_at_once, server, [("", "GET /v1/tournaments?limit=200", None)] * 20)


async def largest_tournaments(server: Server) -> Burden:
    """A tournament of 256 entrants and 489,600 games is created, entered, started and cancelled"""
    token = server.register().token
    await _class_of_256(server)

    async def start_and_cancel() -> None:
        await _at_once(server, [(token, f"DELETE {await _start_largest(server, token)}", None)])

    return start_and_cancel


async def _class_of_256(server: Server) -> dict[str, str]:
    """Return the players' tokens by their names."""
    if server not in _classes:
        async with Connection(server.port) as visitor:
            players = [
                await visitor.ask("POST /v1/players", {"name": f"student {number}"})
                for number in range(256)
            ]
        _classes[server] = {player["name"]: player["token"] for player in players}
    return _classes[server]


async def _start_largest(server: Server, token: str) -> str:
    """Return the tournament's path."""
    async with Connection(server.port, token) as creator:
        path = f"/v1/tournaments/{(await creator.ask('POST /v1/tournaments', _LARGEST))['id']}"
        for entrant in (await _class_of_256(server)).values():
            await _at_once(server, [(entrant, f"POST {path}/entrants", None)])
        await creator.ask_unparsed(f"POST {path}/start")
    return path


async def _resign_a_game(server: Server, token: str) -> None:
    async with Connection(server.port, token) as player:
        for id in (await player.ask("GET /v1/turns"))["unfinished_ids"][:1]:
            await player.ask(f"POST /v1/games/{id}/resign")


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
    """Send each token, route and body on a connection of its own. Only `refusal` is expected.

    The answers are not parsed, since that would delay the neighbour in this process.
    """

    async def send(token: str, route: str, body: object) -> Any:
        async with Connection(server.port, token) as connection:
            try:
                return await connection.ask_unparsed(route, body)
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
    unknown_tokens,
    long_lists_of_turns,
    unknown_invitees,
    tournament_waits,
    tournament_lists,
    largest_tournaments,
]
