"""An HTTP client that costs little, so that what is measured is the server."""

import asyncio
import time
from collections.abc import Awaitable
from statistics import median
from typing import Any, Self

import orjson


class Connection:
    def __init__(self, port: int, token: str | None = None) -> None:
        self._port = port
        self._headers = "Host: neu\r\n" + (f"Authorization: Bearer {token}\r\n" if token else "")

    async def __aenter__(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def ask(self, route: str, body: object = None) -> Any:
        """`route` is as in "GET /v1/me". Anything but success is an error."""
        return orjson.loads(await self.ask_unparsed(route, body))

    async def ask_unparsed(self, route: str, body: object = None) -> bytes:
        content = b"" if body is None else orjson.dumps(body)
        head = f"{route} HTTP/1.1\r\n{self._headers}Content-Length: {len(content)}\r\n\r\n"
        self._writer.write(head.encode() + content)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        length = int(answer.partition(b"Content-Length: ")[2].partition(b"\r")[0])
        content = await self._reader.readexactly(length)
        if not answer.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{route}: {content.decode()}")
        return content

    async def move(self, table: Any, wait: int = 0) -> Any:
        """Play the first card that is safe, if there is one."""
        you = table["you"]
        totals = dict(zip(you["hand"], you["totals"], strict=True))
        move = min(you["legal"], key=lambda move: totals[move["card"]] > 101)
        route = f"POST /v1/games/{table['id']}/moves" + (f"?wait={wait}" if wait else "")
        return await self.ask(route, move | {"step": table["step"]})

    async def median_time(self, route: str, times: int) -> float:
        """Return the milliseconds that a request takes."""
        return 1000 * median([(await _timed(self.ask(route)))[0] for _ in range(times)])

    async def median_move_time(self, moves: int) -> float:
        """Return the milliseconds that a move against `careful` takes."""
        times: list[float] = []
        while len(times) < moves:
            table = await self.ask("POST /v1/games", {"bots": ["careful"]})
            while table["status"] == "playing":
                seconds, table = await _timed(self.move(table))
                times.append(seconds)
        return 1000 * median(times)


async def _timed(request: Awaitable[Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    answer = await request
    return time.perf_counter() - started, answer


async def start_game(first: Connection, second: Connection) -> Any:
    """Return the table as `first`, who is on turn, sees it."""
    id = (await first.ask("POST /v1/games", {"first_seat": 0}))["id"]
    await second.ask(f"POST /v1/games/{id}/seats")
    return await first.ask(f"GET /v1/games/{id}")
