"""The contract's links: which request an answer leads to, and with which of its values."""

from neu_service.api.http.routing import Operation
from neu_service.api.routes import RESOURCES
from neu_service.api.shapes import answers
from neu_service.api.shapes.render import Json

_BODY = "$response.body#"


def links_from(source: Operation) -> Json:
    if source.answer is answers.Table:
        return _from_a_table(source)
    if source.answer is answers.Credentials:
        return _link("get_player", id=f"{_BODY}/id")
    if "cursor" not in source.query().fields:
        return {}
    links: Json = {}
    if source.method == "GET":
        same_game = {"id": "$request.path.id"} if "{id}" in source.path else {}
        links |= _link(source.handler.__name__, cursor=f"{_BODY}/next", **same_game)
    if source.answer in (answers.Turns, answers.PlayedTurns):
        links |= _first_legal_move(f"{_BODY}/items/0")
    elif source.answer is answers.TablePage:
        links |= _link("get_table", id=f"{_BODY}/items/0/id")
    elif source.answer is not answers.LogPage:
        links |= _link("get_player", id=f"{_BODY}/items/0/id")
    return links


def _from_a_table(source: Operation) -> Json:
    """A new table leads to every route of a game; any other, to what can come next."""
    name = source.handler.__name__
    if name in ("cancel_game", "leave_game"):
        return _link("get_table", id=f"{_BODY}/id")
    if name == "resign":
        return _link("get_record", id=f"{_BODY}/id") | _link("get_replay", id=f"{_BODY}/id")
    links: Json = {}
    if source.takes_idempotency_key:
        for resource in RESOURCES:
            for operation in resource.operations:
                if "/games/{id}" in operation.path:
                    links |= _link(operation.handler.__name__, id=f"{_BODY}/id")
    if links or name == "play_move":
        links |= _link("draw_card", {"step": f"{_BODY}/step"}, id=f"{_BODY}/id")
    return links | _first_legal_move(_BODY)


def _first_legal_move(table: str) -> Json:
    move = {part: f"{table}/you/legal/0/{part}" for part in ("card", "target")}
    return _link("play_move", move | {"step": f"{table}/step"}, id=f"{table}/id")


def _link(name: str, body: Json | None = None, /, **parameters: str) -> Json:
    link: Json = {"operationId": name, "parameters": parameters}
    return {name: (link | {"requestBody": body}) if body else link}
