"""All of a player's games over one connection."""

from neu_service.api.http.routing import Call, Resource
from neu_service.api.routes.moves import intent_to_play
from neu_service.api.shapes.turns import PlayedTurns, TurnMoves, Turns, TurnsQuery
from neu_service.refusals import Refusal
from neu_service.usecases.games import actions, long_polls

routes = Resource("Turns", "Play many games at once, over one connection.")


@routes.route(
    "GET /v1/turns",
    token="needed",
    query=TurnsQuery,
    answer=Turns,
    refusals="too_many",
)
def list_turns(call: Call) -> long_polls.Turns:
    """List the tables where it is your turn

    With `wait`, the answer is held until there is one, or until you have fewer unfinished games
    than `unfinished`. With `seen`, you only get, and wait for, the turns that are new to you.
    """
    return long_polls.for_turns(call.service, call.me, has_acted=False, **call.query)


@routes.route(
    "POST /v1/turns",
    token="needed",
    query=TurnsQuery,
    body=TurnMoves,
    example={"moves": [{"game": "Vq3kX9c2mT7hLw5d", "card": "10", "step": 0}]},
    answer=PlayedTurns,
    refusals="too_many",
)
def play_turns(call: Call) -> tuple[object, ...]:
    """Play a card in each of many games

    The moves are saved together, and one that is refused does not hold up the others. Then
    it answers, and waits, as the GET does. It is safe to repeat.
    """
    intents = {move["game"]: intent_to_play(move) for move in call.body["moves"]}
    outcomes = actions.act_in_many(call.service, call.me, intents)
    turns = long_polls.for_turns(call.service, call.me, has_acted=bool(intents), **call.query)
    refusals = {id: outcome for id, outcome in outcomes.items() if isinstance(outcome, Refusal)}
    return *turns, [(id, refusals.get(id)) for id in intents]
