"""Studying a game on a server: a run of its tables, and its review."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from neu_sdk.client.connection import PAGE_SIZE, Connection
from neu_sdk.client.resources.history import Replay
from neu_sdk.engine.cards import Card
from neu_sdk.engine.moves import Move
from neu_sdk.reviews.marks import Mark, Option, Review


class StudyRoutes(Connection):
    def frames(self, id: str, *, after_step: int | None = None) -> Iterator[Replay]:
        """Yield what `replay` gives for each step past `after_step`; by default from the deal."""
        route = "GET /v1/games/{id}/frames"
        return self._list(Replay, route, id, after_step=after_step, limit=PAGE_SIZE)

    def review(self, id: str) -> Review:
        """Return a finished game's quick review, as `lab.quick_review` makes it offline."""
        data = self._json("GET /v1/games/{id}/review", id)
        try:
            marks = tuple(map(_mark, data["marks"]))
            return Review(tuple(data["players"]), data["seed"], marks, data["quick"])
        except (LookupError, TypeError, ValueError) as error:
            raise self._not_neu() from error


def _mark(data: dict[str, Any]) -> Mark:
    values = {field.name: data[field.name] for field in fields(Mark)}
    values["hand"] = tuple(map(Card, data["hand"]))
    values["played"] = _move(data["played"])
    values["options"] = tuple(Option(_move(each), each["loss"]) for each in data["options"])
    return Mark(**values)


def _move(data: dict[str, Any]) -> Move:
    return Move(data["card"], data["target"])
