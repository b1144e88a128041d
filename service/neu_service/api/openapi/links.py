"""The contract's links: which request an answer leads to, and with which of its values."""

from neu_sdk import answers
from neu_service.api import OPERATIONS
from neu_service.api.framework.routing import Operation
from neu_service.api.openapi.schemas import Json, item_of

PATHS: dict[type, str] = {
    answers.Player: "/v1/players/{id}",
    answers.BuiltInBot: "/v1/players/{id}",
    answers.Credentials: "/v1/players/{id}",
    answers.Opponent: "/v1/players/{id}",
    answers.Table: "/v1/games/{id}",
    answers.Replay: "/v1/games/{id}",
    answers.RecordJson: "/v1/games/{id}",
    answers.Invitation: "/v1/invitations/{id}",
    answers.TournamentSummary: "/v1/tournaments/{id}",
    answers.Tournament: "/v1/tournaments/{id}",
}
"""Where the `id` of each answer leads."""

_BODY = "$response.body#"
_LEAD_TO_A_MOVE = ("create_game", "find_match", "join_game", "get_table", "play_move", "draw_card")


def links_from(source: Operation) -> Json:
    """What is new leads to all of its routes, anything else to reading it, a page to the next."""
    links: Json = {}
    if source.method == "GET" and "cursor" in source.query_form.fields:
        same_path = {name: f"$request.path.{name}" for name in source.parameters}
        links |= _link(source.id, cursor=f"{_BODY}/next", **same_path)
    item = item_of(source.answer)
    path, place = PATHS.get(item or source.answer), f"{_BODY}/items/0" if item else _BODY
    is_new = source.status == 201 or source.takes_idempotency_key
    for target in OPERATIONS:
        if path and target is not source and list(target.parameters) == ["id"]:
            reads_it = (target.method, target.path) == ("GET", path)
            if reads_it or (is_new and target.path.startswith(path)):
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
