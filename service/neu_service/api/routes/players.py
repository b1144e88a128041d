"""Players, tokens and ratings."""

from ipaddress import ip_address, ip_network

from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes import answers, forms, render
from neu_service.api.shapes.render import Json
from neu_service.usecases import players

routes = Resource("Players", "Who plays, and how well.")


@routes.route(
    "POST /v1/players",
    body=forms.Registration,
    example={"name": "ada"},
    answer=answers.Credentials,
    status=201,
    refusals="forbidden name_taken too_many",
)
def register(call: Call) -> Json:
    """Register a player

    The token is shown this once and stored only as a hash, so do not repeat this request blindly.
    """
    name, key = call.body["name"], call.body["registration_key"]
    address = _subscriber(call.request.remote_addr or "")
    return render.credentials(*players.register(call.service, name, key, address))


@routes.route("GET /v1/me", token="needed", answer=answers.Player)
def get_me(call: Call) -> Json:
    """Read your own player

    This is also the way to check a token.
    """
    return render.profile(players.profile(call.service, call.me.id))


@routes.route("POST /v1/me/token", token="needed", answer=answers.Credentials)
def replace_token(call: Call) -> Json:
    """Replace your token

    The old one stops working at once. If the answer is lost, only the operator can help.
    """
    return render.credentials(call.me, players.replace_token(call.service, call.me))


@routes.route("GET /v1/players/{id}", answer=answers.Player)
def get_player(call: Call, id: str) -> Json:
    """Read a player

    The id is a seat's `player_id`. Built-in bots have one too.
    """
    return render.profile(players.profile(call.service, id))


@routes.route("GET /v1/leaderboard", query=forms.LeaderboardQuery, answer=answers.PlayerPage)
def list_leaderboard(call: Call) -> Json:
    """List the players by rating

    It holds those who have finished a match. A player whose rating changes between two pages may
    stand on both, or on neither.
    """
    return render.page(players.leaderboard(call.service, **call.query), render.profile)


@routes.route("GET /v1/bots", query=forms.BotsQuery, answer=answers.BuiltInBotPage)
def list_bots(call: Call) -> Json:
    """List the built-in bots

    Their names are what `bots` takes when you create a game or ask for a match.
    """
    return render.page(players.built_in_bots(call.service, **call.query), render.built_in_bot)


def _subscriber(address: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ascii(address[:64])
    if parsed.version == 4:
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
