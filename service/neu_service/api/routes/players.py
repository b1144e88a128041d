"""Players, tokens and ratings."""

from neu_service import model
from neu_service.api.http import parsing
from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.careers import (
    FoundPlayerPage,
    OpponentPage,
    OpponentsQuery,
    PlayersQuery,
    RatingPage,
    RatingsQuery,
)
from neu_service.api.shapes.players import (
    BotsQuery,
    BuiltInBotPage,
    Credentials,
    LeaderboardQuery,
    Player,
    PlayerPage,
    Registration,
)
from neu_service.usecases.players import accounts, careers, tokens

routes = Resource("Players", "Who plays, and how well.")


@routes.route(
    "POST /v1/players",
    body=Registration,
    example={"name": "ada"},
    answer=Credentials,
    status=201,
    gives_token=True,
    refusals="forbidden name_taken too_many",
)
def register(call: Call) -> tuple[model.Player, str]:
    """Register a player

    The token is stored only as a hash. If the answer is lost, a repeat with the same
    `Idempotency-Key` gives it again, for a day at least.
    """
    name, key = call.body["name"], call.body["registration_key"]
    address = parsing.address(call.request)
    return accounts.register(call.service, name, key, address, parsing.secret_key(call.request))


@routes.route("GET /v1/me", token="needed", answer=Player)
def get_me(call: Call) -> model.Profile:
    """Read your own player

    This is also the way to check a token.
    """
    return accounts.profile(call.service, call.me.id)


@routes.route("POST /v1/me/token", token="needed", gives_token=True, answer=Credentials)
def replace_token(call: Call) -> tuple[model.Player, str]:
    """Replace your token

    The old one stops working at once. If the answer is lost, repeat the request with the old token
    and the same `Idempotency-Key`.
    """
    old, key = parsing.token(call.request), parsing.secret_key(call.request)
    return call.me, tokens.replace(call.service, call.me, old, key)


@routes.route("GET /v1/players/{id}", answer=Player)
def get_player(call: Call, id: str) -> model.Profile:
    """Read a player

    The id is a seat's `player_id`. Built-in bots have one too.
    """
    return accounts.profile(call.service, id)


@routes.route("GET /v1/players", query=PlayersQuery, answer=FoundPlayerPage, refusals="too_many")
def list_players(call: Call) -> model.Page[model.Profile]:
    """Search the players

    Built-in bots are found too, and banned players are not.
    """
    return careers.search(call.service, **call.query)


@routes.route("GET /v1/players/{id}/ratings", query=RatingsQuery, answer=RatingPage)
def list_ratings(call: Call, id: str) -> model.Page[model.RatedMatch]:
    """Read the history of a rating

    It has an item for each of the player's finished matches, newest first.
    """
    return careers.ratings(call.service, id, **call.query)


@routes.route("GET /v1/players/{id}/opponents", query=OpponentsQuery, answer=OpponentPage)
def list_opponents(call: Call, id: str) -> model.Page[model.Opponent]:
    """List a player's opponents

    Finished games of every kind count, but private ones only if you are one of the two. An
    opponent whose games change between two pages may be missed.
    """
    return careers.opponents(call.service, call.caller, id, **call.query)


@routes.route("GET /v1/leaderboard", query=LeaderboardQuery, answer=PlayerPage)
def list_leaderboard(call: Call) -> model.Page[model.Profile]:
    """List the players by rating

    It holds those who have finished a match. A player whose rating changes between two pages may
    stand on both, or on neither.
    """
    return accounts.leaderboard(call.service, **call.query)


@routes.route("GET /v1/bots", query=BotsQuery, answer=BuiltInBotPage)
def list_bots(call: Call) -> model.Page[model.Profile]:
    """List the built-in bots

    Their names are what `bots` takes when you create a game or ask for a match.
    """
    return accounts.built_in_bots(call.service, **call.query)
