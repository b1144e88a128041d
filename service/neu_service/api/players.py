"""Players, their tokens and ratings, and the built-in bots."""

import inspect
from dataclasses import replace
from typing import Any

from marshmallow import fields

from neu_sdk import answers
from neu_sdk.bots import BUILT_IN
from neu_service import model
from neu_service.api.framework import forms, parsing
from neu_service.api.framework.forms import (
    CursorField,
    Form,
    Paging,
    cursor_id,
    cursor_number,
    cursor_rating,
)
from neu_service.api.framework.responses import page_of
from neu_service.api.framework.routing import Call, Routes
from neu_service.usecases import players

routes = Routes("Players")


class Registration(Form):
    """A new player."""

    name = forms.Name("Printable, and unique whatever its case or width.", required=True)
    registration_key = fields.String(
        load_default="", metadata={"description": "Needed if the server's operator has set one."}
    )


class LeaderboardQuery(Paging):
    cursor = CursorField(cursor_rating, cursor_id)


class BotsQuery(Paging):
    cursor = CursorField(cursor_number)


def _cursor_text(value: Any) -> str:
    if type(value) is not str or b"\0" in value.encode():
        raise ValueError
    return value


class PlayersQuery(Paging):
    cursor = CursorField(_cursor_text, cursor_id)
    name = forms.Name("Any part of a name, in any case or width, with or without accents.")


class RatingsQuery(Paging):
    cursor = CursorField(cursor_number)


class OpponentsQuery(Paging):
    cursor = CursorField(cursor_number, cursor_id)
    name = forms.Name("Only the opponent of this name.")
    search = forms.Name("Only those whose name has this part, as in the search for players.")


@routes.route(
    "POST /v1/players",
    body=Registration,
    example={"name": "ada"},
    status=201,
    gives_token=True,
    refusals="forbidden name_taken too_many",
)
def register(call: Call) -> answers.Credentials:
    """Register a player

    The token is stored only as a hash. If the answer is lost, a repeat with the same
    `Idempotency-Key` gives it again, for a day at least.
    """
    name, key = call.body["name"], call.body["registration_key"]
    address = parsing.address(call.request.remote_addr or "")
    secret = parsing.secret_key(call.request)
    player, token = players.register(call.service, name, key, address, secret)
    return answers.Credentials(player.id, player.name, token)


@routes.route("GET /v1/me", token="needed")
def get_me(call: Call) -> answers.Player:
    """Read your own player

    This is also the way to check a token.
    """
    return _rounded(players.profile(call.service, call.me.id))


@routes.route("POST /v1/me/token", token="needed", gives_token=True)
def replace_token(call: Call) -> answers.Credentials:
    """Replace your token

    The old one stops working at once. If the answer is lost, repeat the request with the old token
    and the same `Idempotency-Key`.
    """
    old, key = parsing.token(call.request), parsing.secret_key(call.request)
    token = players.replace_token(call.service, call.me, old, key)
    return answers.Credentials(call.me.id, call.me.name, token)


@routes.route("GET /v1/players/{id}")
def get_player(call: Call, id: str) -> answers.Player:
    """Read a player

    The id is a seat's `player_id`. Built-in bots have one too.
    """
    return _rounded(players.profile(call.service, id))


@routes.route("GET /v1/players", query=PlayersQuery, refusals="too_many")
def list_players(call: Call) -> answers.FoundPlayerPage:
    """Search the players

    The player of exactly that name comes first, then those whose names start so, then the rest.
    Built-in bots are found too, and banned players are not.
    """
    return page_of(answers.FoundPlayerPage, players.search(call.service, **call.query), _rounded)


@routes.route("GET /v1/players/{id}/rank")
def get_rank(call: Call, id: str) -> answers.Rank:
    """Read a player's rank

    It is the player's place in `GET /v1/leaderboard`.
    """
    return answers.Rank(players.rank(call.service, id))


@routes.route("GET /v1/players/{id}/ratings", query=RatingsQuery)
def list_ratings(call: Call, id: str) -> answers.RatingPage:
    """Read the history of a rating

    It has an item for each of the player's finished matches, newest first.
    """
    return page_of(
        answers.RatingPage, players.ratings(call.service, id, **call.query), _rated_match
    )


@routes.route("GET /v1/players/{id}/opponents", query=OpponentsQuery)
def list_opponents(call: Call, id: str) -> answers.OpponentPage:
    """List a player's opponents

    Finished games of every kind count, but private ones only if you are one of the two. An
    opponent whose games change between two pages may be missed.
    """
    page = players.opponents(call.service, call.caller, id, **call.query)
    return page_of(answers.OpponentPage, page, lambda opponent: opponent)


@routes.route("GET /v1/leaderboard", query=LeaderboardQuery)
def list_leaderboard(call: Call) -> answers.PlayerPage:
    """List the players by rating

    It holds those who have finished a match. A player whose rating changes between two pages may
    stand on both, or on neither.
    """
    return page_of(answers.PlayerPage, players.leaderboard(call.service, **call.query), _rounded)


@routes.route("GET /v1/bots", query=BotsQuery)
def list_bots(call: Call) -> answers.BuiltInBotPage:
    """List the built-in bots

    Their names are what `bots` takes when you create a game or ask for a match.
    """
    page = players.built_in_bots(call.service, **call.query)
    return page_of(answers.BuiltInBotPage, page, built_in_bot)


def built_in_bot(profile: model.Profile) -> answers.BuiltInBot:
    description = (inspect.getdoc(BUILT_IN[profile.name]) or "").partition("\n")[0]
    return answers.BuiltInBot(**vars(_rounded(profile)), description=description)


def _rounded(player: model.Profile) -> answers.Player:
    return replace(player, rating=round(player.rating, 1), uncertainty=round(player.uncertainty, 1))


def _rated_match(match: answers.RatedMatch) -> answers.RatedMatch:
    before, after = round(match.rating_before, 1), round(match.rating_after, 1)
    return replace(match, rating_before=before, rating_after=after)
