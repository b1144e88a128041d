"""Fills a database with some of all that this release can store."""

from datetime import timedelta

from neu_service.model import Player
from neu_service.usecases import outages
from neu_service.usecases.admin import moderation, rerate
from neu_service.usecases.games import clocks, renewals
from neu_service.usecases.tournaments import scheduler
from tests.support import tournaments
from tests.support.hosting import Clock, Instance, duel, play_all_turns
from tests.support.tournaments import open_games, settle

WEEK = 604_800


def fill(url):
    """Store a game of each kind. Return a player's credentials, and what that player is told."""
    with Instance(url, clock=(clock := Clock()), log_requests=False) as api:
        organiser, paths_of_club = fill_club(api, clock)
        ada, bob = api.register("ada"), api.register("ボブ")
        ada.send("POST", "/v1/games", {"seats": 3, "bots": ["careful"]}, {"Idempotency-Key": "old"})
        ada.delete(ada.create())
        ada.create(bots=["careful", "random"], join=False, rules={"lives": 1}, seed="with a SHOT")
        house_rules = {"lives": 2, "allow_bust": False, "floor_at_zero": True, "redeal": False}
        playing = ada.create(bots=["expert"], rules=house_rules, private=True, seed="kept")
        while ada.table(playing)["round"] < 2:
            ada.play_one(playing)
        timed = duel(ada, bob, turn_seconds=1)
        clock.advance(seconds=2)
        clocks.sweep(api.service)
        bob.play_one(timed, draw=False)
        match = ada.post("/v1/matches").json["id"]
        bob.post("/v1/matches")
        bob.post(f"/v1/games/{match}/resign")
        ada.post("/v1/matches")
        paths = ["/v1/games", "/v1/leaderboard", f"{timed}/moves", f"/v1/games/{match}/record"]
        kept = {"tokens": [ada.token, bob.token], "answers": answers(ada, paths)}
        kept["group"] = fill_group(api)
        kept["club"] = {
            "token": organiser.token,
            "answers": answers(organiser, paths_of_club),
            "events": organiser.get("/v1/events", limit=200).json["items"],
        }
        api.register("last").create(private=True)  # Its event is still in the outbox.
        return kept


def answers(player, paths):
    return {path: player.get(path).json for path in paths}


def fill_group(api):
    """Store a tournament that is half played, and a game that waits for a guest."""
    cy, di = api.register("cy"), api.register("di")
    plan = {"games": 4, "bots": ["careful"], "invite": ["di"], "rules": {"lives": 1}}
    path = f"/v1/tournaments/{cy.post('/v1/tournaments', plan | {'private': True}).json['id']}"
    di.post(f"{path}/entrants")
    while cy.get(path).json["games_finished"] < 4:
        play_all_turns([cy, di])
        scheduler.sweep(api.service)
    kept_seat = cy.create(invite=["di"], private=True)
    paths = [path, kept_seat, "/v1/invitations", f"/v1/players/{di.id}/opponents"]
    return {
        "tokens": [cy.token, di.token],
        "answers": answers(di, paths),
        "events": di.get("/v1/events", player="di").json["items"],
    }


def fill_club(api, clock):
    """Store all else, and return an organiser with the paths at which it can see it."""
    clock.advance(hours=-1)
    fay, *members = map(api.register, ["Faÿ", "gus", "hal", "ivy", "jo", "mal", "gone"])
    paths = [*club_tournaments(api, clock, fay, *members), *club_games(api, clock, fay, *members)]
    gus, *_, mal, gone = members
    for opponent in (gus, mal):
        match = fay.post("/v1/matches").json["id"]
        opponent.post("/v1/matches")
        opponent.post(f"/v1/games/{match}/resign")
        paths.append(f"/v1/games/{match}")
    moderation.rename(api.service, Player(gus.id, "gus"), "Gustav")
    moderation.ban(api.service, Player(mal.id, "mal"))
    moderation.remove(api.service, Player(gone.id, "gone"))
    rerate.rerate(api.service)
    settle(api)
    of_players = [f"/v1/players/{player.id}" for player in (fay, *members)]
    lists = ["/v1/tournaments?player=Faÿ", "/v1/players?name=fay", "/v1/invitations"]
    histories = [f"{of_players[0]}/{part}" for part in ("ratings", "opponents")]
    return fay, [*paths, *of_players, *lists, *histories]


def club_tournaments(api, clock, fay, gus, hal, ivy, jo, mal, _):
    """Yield one in each state. The one that is running has an entrant in each state."""

    def create(creator, *entrants, **plan):
        plan |= {"private": True, "rules": {"lives": 1}}
        return tournaments.create(creator, *entrants, **{"turn_seconds": WEEK} | plan)

    yield (finished := create(fay, gus, hal, start=True, seats=3, turn_seconds=5, away_seconds=10))
    hal.post(f"{finished}/entrants", {"parallel": 0})
    while fay.get(finished).json["status"] == "playing":  # Hal loses on time, and stays away.
        play_all_turns([fay, gus])
        clock.advance(seconds=2)
        clocks.sweep(api.service)
        settle(api)

    yield (cancelled := create(fay, gus, start=True))
    fay.delete(cancelled)
    yield create(fay, starts_at=(clock() + timedelta(seconds=1)).isoformat())  # Too few enter.
    yield create(gus, invite=["Faÿ", "hal"], starts_at=(clock() + timedelta(days=7)).isoformat())
    yield (waiting := create(fay, turn_seconds=60))
    gus.post(f"{waiting}/entrants", {"in_person": True, "lease_seconds": 5})

    yield (paused := create(fay, hal, away_seconds=86_400))
    hal.post(f"{paused}/entrants", {"parallel": 0})
    fay.post(f"{paused}/start")

    plan = {"join": False, "late_entry": True, "parallel": 2, "bots": ["random"]}
    yield (running := create(fay, gus, hal, ivy, mal, start=True, **plan))
    jo.post(f"{running}/entrants", {"parallel": 1, "in_person": True})
    gus.post(f"{open_games(gus)[0]}/resign")
    hal.delete(f"{running}/entrants/me")
    fay.delete(f"{running}/entrants/{ivy.id}")


def club_games(api, clock, fay, gus, hal, *_):
    yield (finished := duel(fay, gus, private=True))
    gus.post(f"{finished}/resign")
    yield f"/v1/games/{fay.post(f'{finished}/rematch').json['id']}"
    yield (clocked := duel(fay, gus, private=True))
    fay.post(f"{clocked}/clock", {"turn_seconds": WEEK})
    yield (leased := fay.create(seats=7, bots=["expert"], private=True, turn_seconds=60))
    gus.post(f"{leased}/seats", {"lease_seconds": 5})
    hal.post(f"{leased}/seats", {"lease_seconds": 600})
    clock.advance(seconds=30)
    assert outages.clock_time(api.service) is None
    renewals.sweep(api.service)
