"""All of a player's games over one connection."""

from neu_service.api.http.problems import status_of
from neu_service.api.http.routing import Call, Resource
from neu_service.api.routes.moves import intent_to_play
from neu_service.api.shapes import answers, forms, render
from neu_service.api.shapes.render import Json
from neu_service.model import Table
from neu_service.refusals import Refusal
from neu_service.usecases import actions, long_polls

routes = Resource("Turns", "Play many games at once, over one connection.")


@routes.route(
    "GET /v1/turns",
    token="needed",
    query=forms.TurnsQuery,
    answer=answers.Turns,
    refusals="too_many",
)
def list_turns(call: Call) -> Json:
    """List the tables where it is your turn

    With `wait`, the answer is held until there is one, or until you have fewer unfinished games
    than `unfinished`.
    """
    return _turns(call, has_acted=False)


@routes.route(
    "POST /v1/turns",
    token="needed",
    query=forms.TurnsQuery,
    body=forms.TurnMoves,
    example={"moves": [{"game": "Vq3kX9c2mT7hLw5d", "card": "10", "step": 0}]},
    answer=answers.PlayedTurns,
    refusals="too_many",
)
def play_turns(call: Call) -> Json:
    """Play a card in each of many games

    The moves are saved in one commit, and one that is refused does not hold up the others. Then
    it answers, and waits, as the GET does. It is safe to repeat.
    """
    intents = {move["game"]: intent_to_play(move) for move in call.body["moves"]}
    outcomes = actions.act_in_many(call.service, call.me, intents)
    results = [_result(id, outcomes[id]) for id in intents]
    return _turns(call, has_acted=bool(intents)) | {"results": results}


def _turns(call: Call, *, has_acted: bool) -> Json:
    page, ids = long_polls.for_turns(call.service, call.me, has_acted=has_acted, **call.query)
    turns = render.page(page, lambda table: render.table(table, call.me))
    return turns | {"unfinished": len(ids), "unfinished_ids": ids}


def _result(id: str, outcome: Table | Refusal) -> Json:
    if isinstance(outcome, Table):
        return {"game": id, "status": 200, "code": None, "detail": None}
    code = outcome.code
    return {"game": id, "status": status_of(code), "code": code, "detail": outcome.detail}
