"""Tables with friends: invitations, rematches, and what a game's creator can do."""

from neu_service import model
from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.friends import (
    Declined,
    FreeSeatQuery,
    InvitationPage,
    InvitationsQuery,
    NewClock,
    Start,
)
from neu_service.api.shapes.tables import Table
from neu_service.usecases import invitations
from neu_service.usecases.games import creators, rematches

routes = Resource("Friends", "Answer invitations, run a table of your own, and play again.")


@routes.route("GET /v1/invitations", token="needed", query=InvitationsQuery, answer=InvitationPage)
def list_invitations(call: Call) -> model.Page[invitations.Invitation]:
    """List your invitations

    Newest first. To accept one, take a seat at the game, or enter the tournament. Nobody is
    seated without that. The `invited` event tells of a new one at once.
    """
    return invitations.newest(call.service, call.me, **call.query)


@routes.route("DELETE /v1/invitations/{id}", token="needed", answer=Declined, refusals="forbidden")
def decline_invitation(call: Call, id: str) -> str:
    """Decline an invitation

    A seat that was kept for you is then free for anyone. Declining twice is 200.
    """
    invitations.decline(call.service, call.me, id)
    return id


@routes.route(
    "POST /v1/games/{id}/start",
    token="needed",
    body=Start,
    example={"fill": "careful"},
    answer=Table,
    refusals="forbidden game_not_started game_over too_many",
)
def start_game(call: Call, id: str) -> model.Table:
    """Start a game now

    Only its creator can. The free seats, kept ones too, go to the bot `fill`. Without one they are
    removed, and the other seats are numbered anew; two players have to be there. Starting twice is
    200.
    """
    return creators.start(call.service, call.me, id, **call.body)


@routes.route(
    "DELETE /v1/games/{id}/seats/{seat}",
    token="needed",
    query=FreeSeatQuery,
    answer=Table,
    refusals="forbidden game_started game_over",
)
def free_seat(call: Call, id: str, seat: int) -> model.Table:
    """Free a seat before the start

    Only the game's creator can. The player or bot there leaves, or the invitation ends. The seat is
    then free for anyone, that player too.
    """
    return creators.free_seat(call.service, call.me, id, seat, **call.query)


@routes.route(
    "POST /v1/games/{id}/clock",
    token="needed",
    body=NewClock,
    example={"turn_seconds": 60},
    answer=Table,
    refusals="forbidden game_over",
)
def set_clock(call: Call, id: str) -> model.Table:
    """Give a game a clock

    Only its creator can, before or after the start. The seat on turn gets its full time from now.
    A clock cannot be changed or taken away, but asking for the same one again is 200.
    """
    return creators.set_clock(call.service, call.me, id, **call.body)


@routes.route(
    "POST /v1/games/{id}/rematch",
    token="needed",
    answer=Table,
    refusals="not_seated forbidden game_not_finished game_started game_over too_many",
)
def ask_for_rematch(call: Call, id: str) -> model.Table:
    """Play again

    You are seated at a new game with the seats, bots and settings of this finished one, and its
    other players are invited. Everyone who asks gets the same table, and the first is its creator.
    It has new deals, and is never rated. A tournament's game has no rematch.
    """
    return rematches.ask(call.service, call.me, id)
