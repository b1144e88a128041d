"""Wherever a connection is cut, a call ends with its thing done once, and as it was asked."""

import time
from types import SimpleNamespace

import pytest

from neu_sdk import Client, Move, Rules, Unauthenticated
from tests.contract.parts import OPERATIONS, route_of
from tests.support.hosting import DUEL_SEED
from tests.support.relay import PLACES, Cut, Relay
from tests.support.servers import eventually, unique

CUTS = [
    *[Cut(message, place, False) for message in ("request", "answer") for place in PLACES],
    *[Cut("request", place, True) for place in ("before its body", "after its last byte")],
    Cut("answer", "in its body", True),
]
SCENES = {}


class Hurried(Client):
    _timer = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)


def scene(route):
    """`ada` and `bob` reach the server directly. `cut` is ada, whose first change is cut."""
    return lambda play: SCENES.setdefault(route, play)


def games_of(client):
    return [table.id for table in client.games(player=client.me().name)]


def duel(ada, bob):
    """Ada is on turn, and holds 2, 10 and SHOT."""
    return bob.join(ada.create_game(seed=DUEL_SEED, first_seat=0).id).id


def actions(client, id):
    return [(entry.seat, entry.action, entry.card, entry.draw) for entry in client.log(id)]


@scene("POST /v1/players")
def register(ada, bob, cut):
    with Hurried.register(cut.url, name := unique("eve")) as eve:
        assert eve.me().name == name


@scene("POST /v1/me/token")
def replace_token(ada, bob, cut):
    token = cut.replace_token()
    with pytest.raises(Unauthenticated):
        ada.me()
    ada.token = token
    assert ada.me().name.startswith("ada")


@scene("POST /v1/games")
def create_game(ada, bob, cut):
    table = cut.create_game(seats=3, private=True, rules=Rules(lives=1))
    assert (len(table.seats), table.private, table.rules.lives) == (3, True, 1)
    assert games_of(ada) == [table.id]


@scene("POST /v1/matches")
def match(ada, bob, cut):
    table = cut.match(bots=["random"])
    assert (table.seats[1].name, games_of(ada)) == ("random", [table.id])
    ada.resign(table.id)


@scene("POST /v1/leases")
def renew_leases(ada, bob, cut):
    before = ada.create_game(lease_seconds=600)
    assert cut.renew_leases([before.id], 600).ids == (before.id,)
    assert ada.table(before.id) == before


@scene("POST /v1/games/{id}/seats")
def join(ada, bob, cut):
    before = bob.create_game(seats=3)
    after = cut.join(before.id)
    assert (after.you.seat, after.seats[2].name, after.version) == (1, None, before.version + 1)


@scene("DELETE /v1/games/{id}/seats/me")
def leave(ada, bob, cut):
    before = ada.join(bob.create_game(seats=3).id)
    after = cut.leave(before.id)
    assert (after.you, after.seats[1].name, after.version) == (None, None, before.version + 1)


@scene("DELETE /v1/games/{id}")
def cancel(ada, bob, cut):
    before = ada.create_game()
    after = cut.cancel(before.id)
    assert (after.status, after.version) == ("cancelled", before.version + 1)


@scene("DELETE /v1/invitations/{id}")
def decline(ada, bob, cut):
    before = bob.create_game(invite=ada.me().name)
    cut.decline(before.id)
    assert (list(ada.invitations()), bob.table(before.id).version) == ([], before.version + 1)


@scene("POST /v1/games/{id}/start")
def start(ada, bob, cut):
    after = cut.start(ada.create_game(first_seat=0).id, fill="random")
    assert (after.status, after.seats[1].name, after.version) == ("playing", "random", 2)


@scene("DELETE /v1/games/{id}/seats/{seat}")
def free_seat(ada, bob, cut):
    before = bob.join(ada.create_game(seats=3).id)
    after = cut.free_seat(before.id, 1)
    assert (after.seats[1].name, after.version) == (None, before.version + 1)


@scene("POST /v1/games/{id}/clock")
def set_clock(ada, bob, cut):
    after = cut.set_clock(ada.create_game().id, 60)
    assert (after.turn_seconds, after.version) == (60, 2)


@scene("POST /v1/games/{id}/rematch")
def rematch(ada, bob, cut):
    old = ada.resign(duel(ada, bob))
    assert [cut.rematch(old.id).id, old.id] == games_of(ada)


@scene("POST /v1/games/{id}/moves")
def move(ada, bob, cut):
    assert cut.move(id := duel(ada, bob), Move(10, draw=False)).step == 1
    assert actions(ada, id) == [(0, "play", "10", False)]


@scene("POST /v1/games/{id}/draw")
def draw(ada, bob, cut):
    ada.move(id := duel(ada, bob), Move(2, draw=False), step=0)
    assert len(cut.draw(id).you.hand) == 3
    assert actions(ada, id)[1:] == [(0, "draw", None, None)]


@scene("POST /v1/games/{id}/resign")
def resign(ada, bob, cut):
    assert cut.resign(id := duel(ada, bob)).ranking == (1, 0)
    assert actions(ada, id) == [(0, "resign", None, None)]


@scene("POST /v1/turns")
def play_turns(ada, bob, cut):
    one, other = ada.table(duel(ada, bob)), ada.table(duel(ada, bob))
    turns = cut.play_turns([(one, Move(2)), (other, Move(10))])
    assert [result.status for result in turns.results] == [200, 200]
    assert actions(ada, one.id) == [(0, "play", "2", True)]
    assert actions(ada, other.id) == [(0, "play", "10", True)]


@scene("POST /v1/turns/short")
def play_short_turns(ada, bob, cut):
    id = duel(ada, bob)
    [turn] = [turn for turn in ada.play_short_turns().items if turn.id == id]
    assert cut.play_short_turns([(turn, Move(2))]).refused == ()
    assert actions(ada, id) == [(0, "play", "2", True)]


@scene("POST /v1/tournaments")
def create_tournament(ada, bob, cut):
    made = cut.create_tournament("Cup", games=7, private=True)
    assert (made.name, made.games, made.private) == ("Cup", 7, True)
    assert [each.id for each in ada.tournaments(player=ada.me().name)] == [made.id]


@scene("POST /v1/tournaments/{id}/entrants")
def enter_tournament(ada, bob, cut):
    before = ada.create_tournament(join=False)
    after = cut.enter_tournament(before.id)
    assert (after.you, after.entrants, after.version) == ("entrant", 1, before.version + 1)


@scene("DELETE /v1/tournaments/{id}/entrants/{player_id}")
def remove_entrant(ada, bob, cut):
    before = bob.enter_tournament(ada.create_tournament().id)
    after = cut.withdraw(before.id, bob.me().id)
    assert (after.you, after.entrants, after.version) == ("entrant", 1, before.version + 1)


@scene("POST /v1/tournaments/{id}/start")
def start_tournament(ada, bob, cut):
    id = bob.enter_tournament(ada.create_tournament(games=1).id).id
    assert cut.start_tournament(id).games_total == 1
    assert len(eventually(lambda: games_of(ada))) == 1
    ada.cancel_tournament(id)


@scene("DELETE /v1/tournaments/{id}")
def cancel_tournament(ada, bob, cut):
    before = ada.create_tournament()
    after = cut.cancel_tournament(before.id)
    assert (after.status, after.version) == ("cancelled", before.version + 1)


def test_every_route_that_changes_something_has_a_scene():
    assert SCENES.keys() == {route for route in OPERATIONS if not route.startswith("GET")}


@pytest.mark.slow
@pytest.mark.parametrize("route", SCENES)
def test_it_is_done_once_wherever_the_connection_is_cut(server, route):
    with Relay(server) as relay, server.register("bob") as bob:
        for cut in CUTS:
            with server.register() as ada, Hurried(relay.url, ada.token) as unlucky:
                relay.cut, relay.cut_in = cut, None
                try:
                    SCENES[route](ada, bob, unlucky)
                except Exception as error:
                    error.add_note(f"The connection was cut so: {cut}")
                    raise
            method, target = relay.cut_in.split()
            assert route_of(method, target.partition("?")[0]) == route
