"""Games: opening, finding, joining and watching them."""

from neu_service import model
from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.filters import GamesQuery
from neu_service.api.shapes.games import NewGame, NewMatch, TableQuery
from neu_service.api.shapes.tables import Table, TablePage
from neu_service.usecases.games import creators, lobby, long_polls, opening
from neu_service.usecases.stored_games import finding_games

routes = Resource("Games", "Open, find, join and watch games.")


@routes.route(
    "POST /v1/games",
    token="needed",
    body=NewGame,
    example={"bots": ["careful"]},
    takes_idempotency_key=True,
    answer=Table,
    status=201,
    refusals="too_many",
)
def create_game(call: Call) -> model.Table:
    """Create a game

    It starts as soon as every seat is taken. Built-in bots have played up to the next player's
    turn by the time of any answer, so a game of bots alone comes back finished. A game that is
    left waiting is cancelled after a day. A player may have 1,000 unfinished games, counting
    those that it created without joining.
    """
    return opening.create_game(call.service, call.me, opening.NewGame(**call.body), call.receipt)


@routes.route(
    "POST /v1/matches",
    token="needed",
    body=NewMatch,
    example={"seats": 2},
    takes_idempotency_key=True,
    answer=Table,
    refusals="too_many",
)
def find_match(call: Call) -> model.Table:
    """Sit down at a match

    You are seated at the oldest waiting match of that size and with those bots that you are not
    in, or at a new one. Matches have the standard rules and 30 seconds a card, and are the only
    rated games.
    """
    size, bots = call.body.get("seats"), call.body["bots"]
    return opening.find_match(call.service, call.me, size, bots, call.receipt)


@routes.route("GET /v1/games", query=GamesQuery, answer=TablePage, refusals="too_many")
def list_games(call: Call) -> model.Page[model.Table]:
    """List games

    Newest first. A game has to fit every filter. Private games are left out, but for your own, and
    for those of a `tournament` that you have entered.
    """
    limit, cursor = call.query.pop("limit"), call.query.pop("cursor")
    filter = finding_games.Filter(**call.query)
    return finding_games.list_games(call.service, call.caller, filter, limit, cursor)


@routes.route("GET /v1/games/{id}", query=TableQuery, answer=Table, refusals="too_many")
def get_table(call: Call, id: str) -> model.Table:
    """Read a table, or wait for it

    With `wait`, the answer is held until it is your turn or the game is over; with
    `after_version` as well, until the version is past that. When time runs out, the answer is a
    plain 200 with the table as it is.
    """
    return long_polls.for_table(call.service, call.caller, id, **call.query)


@routes.route(
    "DELETE /v1/games/{id}",
    token="needed",
    answer=Table,
    refusals="forbidden game_started game_over",
)
def cancel_game(call: Call, id: str) -> model.Table:
    """Cancel a game

    Only its creator can, and only before the start. Cancelling twice is 200.
    """
    return creators.cancel(call.service, call.me, id)


@routes.route(
    "POST /v1/games/{id}/seats",
    token="needed",
    answer=Table,
    refusals="forbidden game_started game_over too_many",
)
def join_game(call: Call, id: str) -> model.Table:
    """Take a seat

    You get the one that is kept for you, or else the lowest free one that is kept for nobody. If
    you have a seat already, you keep it. A match cannot be joined this way.
    """
    return lobby.join(call.service, call.me, id)


@routes.route(
    "DELETE /v1/games/{id}/seats/me",
    token="needed",
    answer=Table,
    refusals="not_seated game_started game_over",
)
def leave_game(call: Call, id: str) -> model.Table:
    """Give up your seat before the start

    A match that its last player leaves is cancelled.
    """
    return lobby.leave(call.service, call.me, id)
