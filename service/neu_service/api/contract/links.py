"""The contract's links: which request an answer leads to, and with which of its values."""

from neu_service.api.fields.answer import Json
from neu_service.api.http.routing import Operation
from neu_service.api.routes import RESOURCES

_BODY = "$response.body#"
_LEAD_TO_A_MOVE = ("create_game", "find_match", "join_game", "get_table", "play_move", "draw_card")


def links_from(source: Operation) -> Json:
    """What is new leads to all of its routes, anything else to reading it, a page to the next."""
    if isinstance(shape := source.answer, str):
        return {}
    links: Json = {}
    if source.method == "GET" and "cursor" in source.query_form.fields:
        same_path = {name: f"$request.path.{name}" for name in source.parameters}
        links |= _link(source.id, cursor=f"{_BODY}/next", **same_path)
    place = _BODY
    if (items := shape.fields.get("items")) and items.item and items.item.shape:
        shape, place = items.item.shape, f"{_BODY}/items/0"
    is_new = source.status == 201 or source.takes_idempotency_key
    for target in (operation for resource in RESOURCES for operation in resource.operations):
        if shape.path and target is not source and list(target.parameters) == ["id"]:
            reads_it = (target.method, target.path) == ("GET", shape.path)
            if reads_it or (is_new and target.path.startswith(shape.path)):
                links |= _link(target.id, id=f"{place}/id")
    return links | _to_play_on(source, place)


def _to_play_on(source: Operation, table: str) -> Json:
    """A table's first legal move, and the draw after it."""
    if source.id not in _LEAD_TO_A_MOVE and source.path != "/v1/turns":
        return {}
    step = {"step": f"{table}/step"}
    move = {part: f"{table}/you/legal/0/{part}" for part in ("card", "target")}
    links = _link("play_move", move | step, id=f"{table}/id")
    if source.takes_idempotency_key or source.id == "play_move":
        links |= _link("draw_card", step, id=f"{table}/id")
    return links


def _link(name: str, body: Json | None = None, /, **parameters: str) -> Json:
    link: Json = {"operationId": name, "parameters": parameters}
    return {name: (link | {"requestBody": body}) if body else link}
