"""What every resource is built on: a server, a token, and typed requests."""

import json
import time
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Any, Self, TypedDict, Unpack

from neu_sdk.client.addresses import environment_secret, server_url
from neu_sdk.client.decoding import Model, decode
from neu_sdk.client.encoding import encode
from neu_sdk.client.errors import Unreachable
from neu_sdk.client.retries import Retries, Timer, retrying
from neu_sdk.client.transport import Transport
from neu_sdk.text.pasted import pasted_token

LONG_WAIT = 25.0  # Less than the 30 s after which some proxies cut a request off.
PAGE_SIZE = 200


@dataclass(frozen=True, slots=True)
class Page:
    items: tuple[object, ...]
    next: str | None


class Details(TypedDict, total=False):
    query: Mapping[str, Any]
    """What is None is left out, and a list repeats its parameter."""
    body: Mapping[str, Any]
    """What is None is left out."""
    key: str
    """The idempotency key."""
    repeatable: bool
    """Whether it may be sent again after a failure, as by default it is."""


class Connection:
    """A route is written as in the contract, and the values for its {parameters} follow it."""

    token: str | None
    """The player's token; None for a spectator."""
    _timer: Timer = time
    """Retries wait on it. A subclass may bring another."""

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        timeout: float = 30,
        patience: float = 90,
    ) -> None:
        self._transport = Transport(server_url(url), timeout)
        self._patience = patience
        self._waits_for_limits = True
        self.token = pasted_token(token or environment_secret("NEU_TOKEN", self.url) or "") or None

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

    def _twin(self, *, patience: float | None = None, waits_for_limits: bool = True) -> Self:
        """Return a copy with another retry policy. It shares this client's connections."""
        twin = copy(self)
        twin._patience = self._patience if patience is None else patience
        twin._waits_for_limits = waits_for_limits
        return twin

    def _server_time(self) -> datetime:
        return self._transport.clock.now()

    def _local_time(self, moment: datetime | None) -> float:
        """Convert a time of the server's to `time.monotonic`. None gives infinity."""
        return self._transport.clock.local(moment) if moment else inf

    def _ask(
        self, model: type[Model], route: str, *values: object, **details: Unpack[Details]
    ) -> Model:
        return self._decode(model, self._json(route, *values, **details))

    def _list(
        self, model: type[Model], route: str, *values: object, **query: Any
    ) -> Iterator[Model]:
        return (self._decode(model, item) for item in self._items(route, *values, **query))

    def _items(self, route: str, *values: object, **query: Any) -> Iterator[Any]:
        """Yield the JSON of a list's items, and fetch its pages as they are needed."""
        while True:
            page = self._ask(Page, route, *values, query=query)
            yield from page.items
            if page.next is None:
                return
            query["cursor"] = page.next

    def _json(self, route: str, *values: object, **details: Unpack[Details]) -> Any:
        answer = self._bytes(route, *values, **details)
        try:
            return json.loads(answer)
        except (ValueError, RecursionError):
            raise self._not_neu() from None

    def _bytes(self, route: str, *values: object, **details: Unpack[Details]) -> bytes:
        request = encode(
            route,
            values,
            query=details.get("query", {}),
            body=details.get("body", {}),
            token=self.token,
            key=details.get("key"),
        )
        patience = self._patience if details.get("repeatable", True) else 0
        return retrying(
            lambda: self._transport.send(request),
            Retries(patience, waits_for_limits=self._waits_for_limits),
            lambda: self._transport.has_answered,
            self._timer,
        )

    def _decode(self, model: type[Model], data: object) -> Model:
        try:
            return decode(model, data)
        except (LookupError, TypeError, ValueError) as error:
            raise self._not_neu() from error

    def _not_neu(self) -> Unreachable:
        return Unreachable(f"{self.url} answers, but not as a Neu server would.")
