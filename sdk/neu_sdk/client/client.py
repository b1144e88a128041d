"""A typed method for every route."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, Self
from urllib.parse import quote

from neu_sdk.client.addresses import environment_secret, server_url
from neu_sdk.client.decoding import Model, decode
from neu_sdk.client.errors import Forbidden, StaleStep, Unreachable
from neu_sdk.client.models import (
    BuiltInBot,
    Credentials,
    Health,
    Page,
    Player,
    Replay,
    Status,
    Table,
    TimedLogEntry,
    Turns,
)
from neu_sdk.client.transport import Transport
from neu_sdk.engine.moves import Move
from neu_sdk.engine.play import Bot, next_action
from neu_sdk.engine.rules import Rules
from neu_sdk.errors import InvalidValue
from neu_sdk.records.record import Record

LONG_WAIT = 25.0  # Less than the 30 s after which some proxies cut a request off.
PAGE_SIZE = 200


class Client:
    """One player's, or a spectator's, connection to a server. Threads may share it.

    `url` and `token` default to NEU_URL and NEU_TOKEN. A request may take `timeout` seconds beyond
    its `wait`. One that is safe to repeat is tried again for `patience` seconds, unless the
    server has never been reached. A refusal is an `ApiError`, and no answer is `Unreachable`.
    """

    token: str | None
    """The player's token; None for a spectator."""

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        timeout: float = 30,
        patience: float = 90,
    ) -> None:
        self._transport = Transport(server_url(url), timeout, patience)
        self.token = (token or environment_secret("NEU_TOKEN", self.url) or "").strip() or None
        if self.token and not (self.token.isascii() and self.token.isprintable()):
            raise InvalidValue("That is no token: it has characters that none has.")

    def __repr__(self) -> str:
        return f"<Client of {self.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        """The server's address."""
        return self._transport.url

    def close(self) -> None:
        """Close the connections that are kept open."""
        self._transport.close()

    # Players

    @classmethod
    def register(
        cls,
        url: str | None,
        name: str,
        *,
        registration_key: str | None = None,
        timeout: float = 30,
        patience: float = 90,
    ) -> Self:
        """Register a player, and return its client. Keep `client.token`: it is given once."""
        client = cls(url, timeout=timeout, patience=patience)
        client.token = None
        body = {"name": name, "registration_key": registration_key}
        client.token = client._ask(
            Credentials, "POST /v1/players", body=body, repeatable=False
        ).token
        return client

    def me(self) -> Player:
        """Return your own player."""
        return self._ask(Player, "GET /v1/me")

    def replace_token(self) -> str:
        """Get a new token, which this client then uses. The old one stops working."""
        self.token = self._ask(Credentials, "POST /v1/me/token", repeatable=False).token
        return self.token

    def player(self, id: str) -> Player:
        """Return the player with that id."""
        return self._ask(Player, "GET /v1/players/{id}", id)

    def leaderboard(self) -> Iterator[Player]:
        """Yield the players who have finished a match, best first."""
        return self._list(Player, "GET /v1/leaderboard", limit=PAGE_SIZE)

    def bots(self) -> Iterator[BuiltInBot]:
        """Yield the server's built-in bots."""
        return self._list(BuiltInBot, "GET /v1/bots")

    def health(self) -> Health:
        """Check, once, that the server and its database answer."""
        return self._ask(Health, "GET /healthz", repeatable=False)

    # Games

    def create_game(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        join: bool = True,
        rules: Rules | None = None,
        turn_seconds: int | None = None,
        seed: str | int | None = None,
        first_seat: int | None = None,
        private: bool = False,
        idempotency_key: str | None = None,
    ) -> Table:
        """Open a game, which starts once its seats are taken. `bots` names built-in bots."""
        body = {
            "seats": seats,
            "bots": _names(bots),
            "join": join,
            "rules": asdict(rules) if isinstance(rules, Rules) else rules,
            "turn_seconds": turn_seconds,
            "seed": seed,
            "first_seat": first_seat,
            "private": private,
        }
        return self._ask(Table, "POST /v1/games", body=body, idempotency_key=_key(idempotency_key))

    def match(
        self,
        *,
        seats: int | None = None,
        bots: Sequence[str] = (),
        idempotency_key: str | None = None,
    ) -> Table:
        """Sit down at a rated game, with whoever else asks for that size and those bots."""
        body = {"seats": seats, "bots": _names(bots)}
        return self._ask(
            Table, "POST /v1/matches", body=body, idempotency_key=_key(idempotency_key)
        )

    def games(self, *, status: Status | None = None, player: str | None = None) -> Iterator[Table]:
        """Yield the server's games, newest first. `player` is a name."""
        return self._list(Table, "GET /v1/games", status=status, player=player)

    def table(self, id: str, *, wait: float = 0, after_version: int | None = None) -> Table:
        """Return a table. `wait` holds it until your turn or, if given, a later version."""
        query = {"wait": wait or None, "after_version": after_version}
        return self._ask(Table, "GET /v1/games/{id}", id, query=query)

    def join(self, id: str) -> Table:
        """Take the lowest free seat, unless you have one."""
        return self._ask(Table, "POST /v1/games/{id}/seats", id)

    def leave(self, id: str) -> Table:
        """Give up your seat before the start, if you have one."""
        try:
            return self._ask(Table, "DELETE /v1/games/{id}/seats/me", id)
        except Forbidden:
            return self.table(id)  # Perhaps it was given up by a try whose answer was lost.

    def cancel(self, id: str) -> Table:
        """Cancel a game of yours before the start."""
        return self._ask(Table, "DELETE /v1/games/{id}", id)

    # Playing

    def move(self, id: str, move: Move, *, step: int | None = None, wait: float = 0) -> Table:
        """Play a card. `step` is that of the table it was chosen at; by default it is looked up."""
        body = _move_json(move, self.table(id).step if step is None else step)
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/moves", id, query=query, body=body)

    def draw(self, id: str, *, step: int | None = None, wait: float = 0) -> Table:
        """Take the card that you did not draw with your move."""
        body = {"step": self.table(id).step if step is None else step}
        query = {"wait": wait or None}
        return self._ask(Table, "POST /v1/games/{id}/draw", id, query=query, body=body)

    def resign(self, id: str) -> Table:
        """Leave a game that has started, and lose it."""
        return self._ask(Table, "POST /v1/games/{id}/resign", id)

    def play(self, id: str, bot: Bot) -> Table:
        """Let `bot` play your seat, at one request a move, and return the table when it is over.

        If the bot fails, this raises `BotError` and leaves the game as it is.
        """
        table = self.table(id)
        while not table.is_over:
            if table.you is None:
                raise Forbidden(403, "not_seated", f"You have no seat in game {id}. Join it first.")
            try:
                if not table.is_my_turn:
                    table = self.table(id, wait=LONG_WAIT)
                elif move := next_action(bot, table.view(), id).move:
                    table = self.move(id, move, step=table.step, wait=LONG_WAIT)
                else:
                    table = self.draw(id, step=table.step, wait=LONG_WAIT)
            except StaleStep:
                table = self.table(id)
        return table

    def turns(self, *, wait: float = 0, unfinished: int | None = None) -> Turns:
        """Return up to 200 tables at which it is your turn.

        `wait` holds the answer until there is one, or you have fewer than `unfinished` games.
        """
        return self._ask(Turns, "GET /v1/turns", query=_turns_query(wait, unfinished))

    def play_turns(
        self, moves: Iterable[tuple[Table, Move]], *, wait: float = 0, unfinished: int | None = None
    ) -> Turns:
        """Make a move at each of up to 200 tables in one request, then do as `turns` does."""
        body = {"moves": [{"game": at.id, **_move_json(move, at.step)} for at, move in moves]}
        return self._ask(Turns, "POST /v1/turns", query=_turns_query(wait, unfinished), body=body)

    # What was played

    def log(self, id: str, *, after_step: int = 0) -> Iterator[TimedLogEntry]:
        """Yield a game's move log, oldest first."""
        route = "GET /v1/games/{id}/moves"
        return self._list(TimedLogEntry, route, id, after_step=after_step, limit=PAGE_SIZE)

    def replay(self, id: str, step: int | None = None) -> Replay:
        """Return the table after `step` actions: 0 is the deal, and the default is all."""
        return self._ask(Replay, "GET /v1/games/{id}/replay", id, query={"step": step})

    def record(self, id: str) -> Record:
        """Return a finished game's record."""
        return Record.from_dict(self._json("GET /v1/games/{id}/record", id))

    def _json(self, route: str, id: str = "", **details: Any) -> Any:
        method, path = route.split()
        if "{id}" in path:
            if not isinstance(id, str) or not id.strip(" ."):
                raise InvalidValue(f"Give an id, such as a table's `id`, not {id!r:.60}.")
            path = path.format(id=quote(id.strip(), safe="", errors="replace"))
        answer = self._transport.send(method, path, token=self.token, **details)
        try:
            return json.loads(answer)
        except ValueError:
            raise self._not_neu() from None

    def _ask(self, model: type[Model], route: str, id: str = "", **details: Any) -> Model:
        return self._decode(model, self._json(route, id, **details))

    def _list(self, model: type[Model], route: str, id: str = "", **query: Any) -> Iterator[Model]:
        while True:
            page = self._ask(Page, route, id, query=query)
            yield from (self._decode(model, item) for item in page.items)
            if page.next is None:
                return
            query["cursor"] = page.next

    def _decode(self, model: type[Model], data: object) -> Model:
        try:
            return decode(model, data)
        except (LookupError, TypeError, ValueError) as error:
            raise self._not_neu() from error

    def _not_neu(self) -> Unreachable:
        return Unreachable(f"{self.url} answers, but not as a Neu server would.")


def _names(bots: Sequence[str]) -> list[str]:
    """One name needs no list, and `bots.careful` stands for "careful"."""
    named = [bots] if isinstance(bots, str) else bots or ()
    return [getattr(bot, "__name__", bot) for bot in named]


def _key(given: str | None) -> str:
    if given and not (given.isascii() and given.isprintable()):
        raise InvalidValue("An idempotency key is printable ASCII.")
    return (given or "").strip() or os.urandom(16).hex()


def _move_json(move: Move, step: int) -> dict[str, Any]:
    if not isinstance(move, Move):
        raise InvalidValue(f"Give a Move, such as Move(7), not {move!r:.60}.")
    return {"card": move.card, "target": move.target, "draw": move.draw, "step": step}


def _turns_query(wait: float, unfinished: int | None) -> dict[str, Any]:
    return {"wait": wait or None, "unfinished": unfinished, "limit": PAGE_SIZE}
