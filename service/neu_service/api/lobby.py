"""Before the first card: creating and joining a game or a match, invitations, and rematches."""

from typing import Any, get_args

from marshmallow import fields, post_load

from neu_sdk import Rules, answers
from neu_sdk.answers import MAX_TURN_SECONDS, SeatKind
from neu_sdk.bots import BUILT_IN
from neu_sdk.engine.rules import HOUSE_RULES, MAX_SEATS, MIN_SEATS, HouseRule
from neu_service import model
from neu_service.api.framework import forms
from neu_service.api.framework.forms import CursorField, Form, Paging, cursor_id, cursor_time
from neu_service.api.framework.responses import page_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.api.visibility import table_for
from neu_service.usecases import invitations
from neu_service.usecases.games import lobby, renewals

routes = Routes("Games")

_LEASE_SECONDS = 5, 600
_MAX_LEASES = 200


def rule_description(rule: HouseRule) -> str:
    if rule.bounds:
        return f"{rule.about[0].upper()}{rule.about[1:]}."
    return f"If {'false' if rule.default else 'true'}, {rule.about}."


def _rule_field(rule: HouseRule) -> fields.Field[Any]:
    if rule.bounds:
        return forms.Whole(rule_description(rule), *rule.bounds, load_default=rule.default)
    return forms.Flag(rule_description(rule), rule.default)


class HouseRules(Form):
    """The points on which a game may differ from the standard one."""

    vars().update({rule.name: _rule_field(rule) for rule in HOUSE_RULES})

    @post_load
    def _as_rules(self, data: dict[str, Any], **_: Any) -> Rules:
        return Rules(**data)


def bots_field(description: str) -> forms.Many:
    wrong = {"invalid": 'Give a list of names, such as ["careful"].'}
    name = forms.Choice("", tuple(BUILT_IN))
    return forms.Many(name, description, MAX_SEATS, "bots", load_default=list, error_messages=wrong)


def invite_field(description: str, most: int) -> forms.Many:
    wrong = {"invalid": 'Give a list of names, such as ["ben"].'}
    name = forms.Name("")
    return forms.Many(name, description, most, "names", load_default=list, error_messages=wrong)


def lease_field() -> forms.Whole:
    return forms.Whole(
        "Hold your place only while you renew it, each time within this many seconds. Nothing "
        "then starts a clock for you once you have gone. By default you hold it until you leave.",
        *_LEASE_SECONDS,
    )


class NewSeat(Form):
    """How to hold a seat until the start."""

    lease_seconds = lease_field()


class NewMatch(Form):
    """The kind of match to sit down at. It seats each bot only once."""

    seats = forms.Whole("By default as many as are needed, at least 2.", MIN_SEATS, MAX_SEATS)
    bots = bots_field("Built-in bots, which take the last seats. The server plays them.")
    lease_seconds = lease_field()


class NewGame(NewMatch):
    """A game to open. You, those you invite and the bots have to fit in its seats."""

    invite = invite_field("Players for whom the seats after yours are kept.", MAX_SEATS)
    join = forms.Flag("Whether you take a seat: by default seat 0.", True)
    seat_order = forms.Many(
        forms.Choice("", get_args(SeatKind)),
        "Who has each seat. The invited players and the bots take theirs in the order given. By "
        "default you come first, then those who are invited, the free seats, and the bots.",
        MAX_SEATS,
        "seats",
        load_default=list,
    )
    rules = fields.Nested(HouseRules, metadata={"description": "By default the standard ones."})
    turn_seconds = forms.Whole(
        "The time for one card; by default there is no clock. When it runs out, the server plays "
        "as `careful` would. The third time in a row, it resigns the seat.",
        1,
        MAX_TURN_SECONDS,
    )
    seed = forms.Seed("Fixes the deals, for practice and tests. It is public from the start.")
    first_seat = forms.Whole(
        "Who starts, below `seats`; by default the seed decides.", 0, MAX_SEATS - 1
    )
    private = forms.Flag("If true the game is not listed, and its id is the invitation.", False)


class Start(Form):
    """How to start a game that still has free seats."""

    fill = forms.Choice("A built-in bot for each free seat. By default they go.", tuple(BUILT_IN))


class NewClock(Form):
    """A clock for a game that has none."""

    turn_seconds = forms.Whole("The time for one card.", 1, MAX_TURN_SECONDS, required=True)


class Renewal(Form):
    """The places at which you are still waiting."""

    ids = forms.Many(
        forms.Text("", 64), "Games and tournaments.", _MAX_LEASES, "ids", required=True
    )
    lease_seconds = forms.Whole("For how long from now.", *_LEASE_SECONDS, required=True)


class FreeSeatQuery(Form):
    name = forms.Name(
        "Free the seat only if this player has it, or is invited to it. With it, the request is "
        "safe to repeat.",
    )


class InvitationsQuery(Paging):
    cursor = CursorField(cursor_time, cursor_id)


@routes.route(
    "POST /v1/games",
    token="needed",
    body=NewGame,
    example={"bots": ["careful"]},
    takes_idempotency_key=True,
    status=201,
    refusals="too_many",
)
def create_game(call: Call) -> answers.Table:
    """Create a game

    It starts as soon as every seat is taken. Built-in bots have played up to the next player's
    turn by the time of any answer, so a game of bots alone comes back finished. A game that is
    left waiting is cancelled after a day. A player may have 1,000 unfinished games, counting
    those that it created without joining.
    """
    table = lobby.create_game(call.service, call.me, lobby.NewGame(**call.body), call.receipt)
    return table_for(table, call.me)


@routes.route(
    "POST /v1/matches",
    token="needed",
    body=NewMatch,
    example={"seats": 2},
    takes_idempotency_key=True,
    refusals="too_many",
)
def find_match(call: Call) -> answers.Table:
    """Sit down at a match

    You are seated at the oldest waiting match of that size and with those bots that you are not
    in, or at a new one. Matches have the standard rules and 30 seconds a card, and are the only
    rated games.
    """
    size, bots, lease = call.body.get("seats"), call.body["bots"], call.body.get("lease_seconds")
    table = lobby.find_match(call.service, call.me, size, bots, call.receipt, lease)
    return table_for(table, call.me)


@routes.route(
    "POST /v1/leases",
    token="needed",
    body=Renewal,
    example={"ids": ["Vq3kX9c2mT7hLw5d"], "lease_seconds": 30},
)
def renew_leases(call: Call) -> answers.Leases:
    """Say that you are still there

    It renews the places that you took with `lease_seconds`, and ignores other ids. If a lease has
    lapsed, you get back the seat that is kept for you. For five minutes after you lost a seat at a
    match, you are seated at a match of the same kind. Send the answer's `ids` next time.
    """
    ids, seconds = call.body["ids"], call.body["lease_seconds"]
    return answers.Leases(tuple(renewals.renew(call.service, call.me, ids, seconds)))


@routes.route("DELETE /v1/games/{id}", token="needed", refusals="forbidden game_started game_over")
def cancel_game(call: Call, id: str) -> answers.Table:
    """Cancel a game

    Only its creator can, and only before the start. Cancelling twice is 200.
    """
    return table_for(lobby.cancel(call.service, call.me, id), call.me)


@routes.route(
    "POST /v1/games/{id}/seats",
    token="needed",
    body=NewSeat,
    example={},
    refusals="forbidden game_started game_over too_many",
)
def join_game(call: Call, id: str) -> answers.Table:
    """Take a seat

    You get the one that is kept for you, or else the lowest free one that is kept for nobody. If
    you have a seat already, you keep it. A match cannot be joined this way.
    """
    return table_for(lobby.join(call.service, call.me, id, **call.body), call.me)


@routes.route(
    "DELETE /v1/games/{id}/seats/me", token="needed", refusals="not_seated game_started game_over"
)
def leave_game(call: Call, id: str) -> answers.Table:
    """Give up your seat before the start

    A match that its last player leaves is cancelled.
    """
    return table_for(lobby.leave(call.service, call.me, id), call.me)


@routes.route("GET /v1/invitations", tag="Friends", token="needed", query=InvitationsQuery)
def list_invitations(call: Call) -> answers.InvitationPage:
    """List your invitations

    Newest first. To accept one, take a seat at the game, or enter the tournament. Nobody is
    seated without that. The `invited` event tells of a new one at once.
    """
    page = invitations.newest(call.service, call.me, **call.query)
    return page_of(answers.InvitationPage, page, lambda asked: _invitation(asked, call.me))


@routes.route("DELETE /v1/invitations/{id}", tag="Friends", token="needed", refusals="forbidden")
def decline_invitation(call: Call, id: str) -> answers.Declined:
    """Decline an invitation

    A seat that was kept for you is then free for anyone. Declining twice is 200.
    """
    invitations.decline(call.service, call.me, id)
    return answers.Declined(id)


@routes.route(
    "POST /v1/games/{id}/start",
    tag="Friends",
    token="needed",
    body=Start,
    example={"fill": "careful"},
    refusals="forbidden game_not_started game_over too_many",
)
def start_game(call: Call, id: str) -> answers.Table:
    """Start a game now

    Its creator can at any time, and another seated player from `you.stuck_at`. The free seats, kept
    ones too, go to the bot `fill`. Without one they are removed, and the other seats are numbered
    anew; two players have to be there. Starting twice is 200.
    """
    return table_for(lobby.start(call.service, call.me, id, **call.body), call.me)


@routes.route(
    "DELETE /v1/games/{id}/seats/{seat}",
    tag="Friends",
    token="needed",
    query=FreeSeatQuery,
    refusals="forbidden game_started game_over",
)
def free_seat(call: Call, id: str, seat: int) -> answers.Table:
    """Free a seat before the start

    Only the game's creator can. The player or bot there leaves, or the invitation ends. The seat is
    then free for anyone, that player too.
    """
    return table_for(lobby.free_seat(call.service, call.me, id, seat, **call.query), call.me)


@routes.route(
    "POST /v1/games/{id}/clock",
    tag="Friends",
    token="needed",
    body=NewClock,
    example={"turn_seconds": 60},
    refusals="forbidden game_over",
)
def set_clock(call: Call, id: str) -> answers.Table:
    """Give a game a clock

    Its creator can, before or after the start. Another player can from `you.stuck_at`, with a clock
    of a minute or more. The seat on turn gets its full time from now. A clock cannot be changed or
    taken away, but asking for the same one again is 200.
    """
    return table_for(lobby.set_clock(call.service, call.me, id, **call.body), call.me)


@routes.route(
    "POST /v1/games/{id}/rematch",
    tag="Friends",
    token="needed",
    body=NewSeat,
    example={},
    refusals="not_seated forbidden game_not_finished game_started game_over too_many",
)
def ask_for_rematch(call: Call, id: str) -> answers.Table:
    """Play again

    You are seated at a new game with the seats, bots and settings of this finished one, and its
    other players are invited. Everyone who asks gets the same table, and the first is its creator.
    It has new deals, and is never rated. A tournament's game has no rematch.
    """
    return table_for(lobby.rematch(call.service, call.me, id, **call.body), call.me)


def _invitation(asked: invitations.Invitation, guest: model.Player) -> answers.Invitation:
    return answers.Invitation(
        id=asked.id,
        type=asked.type,
        at=asked.at,
        creator_id=asked.creator.id,
        creator_name=asked.creator.name,
        name=asked.name,
        game=table_for(asked.game, guest) if asked.game else None,
    )
