"""Provokes a refusal of each cause that the contract lists."""

from neu_service.usecases.admin import moderation
from tests.support import tournaments
from tests.support.hosting import committed_contract, duel

SETTINGS = {
    "max_invitations": 1,
    "max_unfinished_games": 5,
    "max_open_tournaments": 3,
    "tournaments_per_day": 3,
    "bot_games_per_day": 3,
    "max_entrants": 3,
    "max_tournament_games": 100,
}


def causes_in_contract():
    schemas = committed_contract()["components"]["schemas"]
    return schemas["Problem"]["properties"]["cause"]["x-extensible-enum"]


def of_each_cause(host, clock):
    """Return the problems, by cause. `host` starts an instance with the settings given."""
    api, closed = host(**SETTINGS), host(registration_key="sesame")
    ada, ben, cy, dee, eve = map(api.register, ["アダ", "ベン", "サイ", "ディー", "イブ"])
    moderation.ban(api.service, moderation.find(api.service, eve.id))
    answers = [
        eve.get("/v1/me"),
        closed.spectator.post("/v1/players", {"name": "ゾーイ"}),
        ada.post("/v1/players", {"name": ""}),
        *(ada.get(f"/v1/{things}/none") for things in ["games", "tournaments", "players"]),
        ada.delete("/v1/invitations/none"),
        *_at_tables(ada, ben, cy, clock),
        *_in_tournaments(ben, cy, dee),
        *_past_limits(ada, dee),
    ]
    return {answer.json.get("cause"): answer.json for answer in answers}


def _at_tables(ada, ben, cy, clock):
    for name in ["ゾーイ", "careful", "イブ", "アダ"]:
        yield ada.post("/v1/games", {"invite": [name], "seat_order": ["you", "invited"]})
    yield ada.post("/v1/games", {"invite": ["ベン"] * 8})
    yield ada.post("/v1/games", {"rules": {"lives": 10}})
    waiting = ada.create(invite=["ベン"])
    yield ada.post("/v1/games", {"invite": ["ベン"]})
    yield cy.post(f"{waiting}/seats")
    yield cy.delete(waiting)
    yield ada.delete(waiting.replace("games", "invitations"))

    game = ada.create(seats=3, first_seat=1)
    for guest in (ben, cy):
        guest.post(f"{game}/seats")
    cy.post(f"{game}/resign")
    yield from (guest.post(f"{game}/clock", {"turn_seconds": 60}) for guest in (ben, cy))
    clock.advance(minutes=3)
    yield from (ben.post(f"{game}/clock", {"turn_seconds": seconds}) for seconds in (5, 900))
    yield ada.post(f"{duel(ada, ben, turn_seconds=60)}/clock", {"turn_seconds": 5})


def _in_tournaments(ben, cy, dee):
    for wrong in [
        {"starts_at": "2020-01-01"},
        {"invite": ["アダ", "サイ", "ディー"]},
        {"games": 101},
        {"invite": ["サイ"], "seats": 3},
        {"bots": ["careful", "random"], "games": 4},
    ]:
        yield ben.post("/v1/tournaments", wrong)
    yield dee.post(f"{tournaments.create(ben, invite=['サイ'])}/entrants")
    played = tournaments.create(ben, cy, dee, start=True)
    yield ben.delete(f"{played}/entrants/{cy.id}")
    cy.delete(f"{played}/entrants/me")
    yield cy.post(f"{played}/entrants")
    hosted = tournaments.create(
        ben, cy, dee, bots=["random"], join=False, late_entry=True, start=True
    )
    ben.delete(f"{hosted}/entrants/{cy.id}")
    yield from (player.post(f"{hosted}/entrants") for player in (ben, cy))
    yield ben.post("/v1/tournaments")
    ben.delete(hosted)
    yield ben.post("/v1/tournaments")


def _past_limits(ada, dee):
    yield [ada.post("/v1/games") for _ in range(3)][-1]
    among_bots = {"bots": ["random"] * 2, "join": False, "rules": {"lives": 1}}
    yield [dee.post("/v1/games", among_bots) for _ in range(4)][-1]
