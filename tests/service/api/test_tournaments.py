import csv
import io
from collections import Counter
from datetime import timedelta
from threading import Event

import pytest

from neu_service import Archive
from neu_service.usecases.admin import moderation
from neu_service.usecases.tournaments import scheduler, standings
from tests.support.databases import sql
from tests.support.hosting import play_all_turns, race, refusal
from tests.support.servers import PATIENCE
from tests.support.tournaments import create, games_of, lines, open_games, play_out, settle


@pytest.fixture
def cy(api):
    return api.register("cy")


def test_each_two_meet_as_often_as_asked_and_share_the_lead(api, ada, bob, cy):
    path = create(ada, bob, cy, games=4, parallel=3, start=True)
    assert sorted(len(open_games(player)) for player in (ada, bob, cy)) == [2, 3, 3]

    done = play_out(api, path, [ada, bob, cy])

    assert (done["games_total"], done["games_finished"]) == (12, 12)
    assert lines(done, "rank", "name", "games", "score", "games_left") == [
        (1, "ada", 8, 1.0, 0),
        (2, "bob", 8, 0.5, 0),
        (3, "cy", 8, 0.0, 0),
    ]
    assert done["cross"]["bob"] == {"ada": 0.0, "cy": 1.0}
    tables = games_of(ada, path)
    leads = Counter(tuple(seat["name"] for seat in table["seats"]) for table in tables)
    assert list(leads.values()) == [2] * 6
    assert len({table["seed"] for table in tables}) == 12
    assert not any(table["rated"] for table in tables)
    assert standings.verify(api.service, done["id"]) is None


def test_built_in_bots_alone_finish_with_nobody_asking(host):
    ada = host(background=True).register("ada")
    path = create(ada, join=False, bots=["random", "careful"], games=6, start=True)
    done = ada.get(path, wait=30).json
    assert (done["status"], done["games_finished"]) == ("finished", 6)


def test_a_waiter_hears_of_an_entry(api, ada, bob):
    path = create(ada)
    waiting = api.start_waiting(lambda: ada.get(path, wait=30, after_version=1))
    bob.post(f"{path}/entrants")
    assert lines(waiting.result().json, "name", "score") == [("ada", None), ("bob", None)]


def test_a_class_can_enter_at_once_and_twice(api, ada):
    path, pupils = create(ada, join=False), [api.register(f"pupil {n}") for n in range(6)]
    answers = race([lambda pupil=pupil: pupil.post(f"{path}/entrants") for pupil in pupils * 2])
    assert {answer.status_code for answer in answers} == {200}
    assert ada.get(path).json["entrants"] == 6


def test_two_instances_that_advance_at_once_open_each_game_once(api, host, ada, bob):
    path, other = create(ada, bob, games=6, parallel=2, start=True), host()
    for _ in range(3):
        for game in open_games(bob):
            bob.post(f"{game}/resign")
        race([lambda each=each: scheduler.sweep(each.service) for each in (api, other) * 2])
    assert ada.get(path).json["status"] == "finished"
    assert len(games_of(ada, path)) == 6


def test_only_the_creator_starts_cancels_and_removes(ada, bob, cy):
    path = create(ada, bob, cy)
    for answer in (
        bob.post(f"{path}/start"),
        bob.delete(path),
        bob.delete(f"{path}/entrants/{cy.id}"),
    ):
        assert refusal(answer) == (403, "forbidden")
    assert ada.delete(f"{path}/entrants/{cy.id}").json["entrants"] == 2
    assert refusal(cy.post(f"{path}/entrants")) == (403, "forbidden")
    assert bob.delete(f"{path}/entrants/me").json["you"] is None
    assert bob.post(f"{path}/entrants").json["you"] == "entrant"


def test_only_guests_enter_and_it_starts_when_all_have_answered(api, ada, bob, cy):
    path = create(ada, invite=["BOB ", "cy", "ada"])
    assert [guest["name"] for guest in ada.get(path).json["invited"]] == ["bob", "cy"]
    assert refusal(api.register("eve").post(f"{path}/entrants")) == (403, "forbidden")
    assert bob.post(f"{path}/entrants").json["status"] == "waiting"
    assert cy.delete(f"{path}/entrants/me").json["status"] == "playing"
    assert len(open_games(bob)) == 1
    assert refusal(cy.post(f"{path}/entrants")) == (409, "tournament_started")
    assert bob.post(f"{path}/entrants").status_code == 200


def test_a_declined_challenge_is_cancelled(ada, bob):
    declined = bob.delete(f"{create(ada, invite=['bob'])}/entrants/me").json
    assert (declined["status"], declined["end_reason"]) == ("cancelled", "too_few_entrants")


def test_a_private_tournament_is_listed_only_for_those_in_it(api, ada, bob, cy):
    eve = api.register("eve")
    path = create(ada, bob, private=True, join=False, invite=["bob", "cy"])

    def lists(caller, **query):
        return [f"/v1/tournaments/{t['id']}" for t in caller.every("/v1/tournaments", **query)]

    assert lists(ada) == lists(bob) == lists(cy) == lists(ada, player="bob") == [path]
    assert lists(eve) == lists(eve, player="bob") == lists(api.spectator) == []
    assert lists(ada, status="playing") == lists(ada, player="eve") == []
    cy.post(f"{path}/entrants")
    assert (len(games_of(bob, path)), games_of(eve, path)) == (1, [])


def test_one_who_withdraws_is_last_and_counts_for_nobody(api, ada, bob, cy):
    path = create(ada, bob, cy, games=4, parallel=2, start=True)
    against_ada = set(open_games(ada)) & set(open_games(bob))
    bob.post(f"{against_ada.pop()}/resign")

    assert ada.delete(f"{path}/entrants/me").json["you"] == "withdrawn"

    assert open_games(ada) == []
    done = play_out(api, path, [bob, cy])
    assert lines(done, "name", "score", "withdrawn") == [
        ("bob", 1.0, False),
        ("cy", 0.0, False),
        ("ada", None, True),
    ]
    assert done["games_total"] == done["games_finished"] == len(games_of(ada, path)) < 12
    assert refusal(ada.post(f"{path}/entrants")) == (403, "forbidden")


def test_a_larger_table_plays_on_without_one_who_withdrew(api, ada, bob, cy):
    path = create(ada, bob, cy, games=3, seats=3, start=True)
    cy.delete(f"{path}/entrants/me")
    done = play_out(api, path, [ada, bob])
    assert sorted(len(table["seats"]) for table in games_of(ada, path)) == [2, 2, 3]
    assert done["cross"] == {"ada": {"bob": 1.0}, "bob": {"ada": 0.0}}


def test_a_creator_who_plays_cannot_remove_an_opponent_after_the_start(api, ada, bob, cy):
    path = create(ada, bob, cy, bots=["careful"], start=True)
    for opponent in bob.id, "bot-careful":
        assert refusal(ada.delete(f"{path}/entrants/{opponent}")) == (403, "forbidden")
    ada.delete(f"{path}/entrants/me")
    assert refusal(ada.delete(f"{path}/entrants/{bob.id}")) == (403, "forbidden")


def test_a_creator_who_has_removed_an_entrant_cannot_then_enter_late(api, ada, bob, cy):
    path = create(ada, bob, cy, join=False, bots=["careful"], late_entry=True, start=True)
    assert ada.delete(f"{path}/entrants/{cy.id}").status_code == 200
    assert refusal(ada.post(f"{path}/entrants")) == (403, "forbidden")


def test_the_standings_say_why_each_is_out(api, ada, bob, cy):
    di, ed = api.register("di"), api.register("ed")
    path = create(ada, bob, cy, di, ed, join=False, bots=["careful"], start=True)
    bob.delete(f"{path}/entrants/me")
    ada.delete(f"{path}/entrants/{cy.id}")
    moderation.ban(api.service, moderation.find(api.service, "di"))
    left = dict(lines(ada.get(path).json, "name", "left"))
    assert left == {"bob": "withdrew", "cy": "removed", "di": "banned", "ed": None, "careful": None}


def test_with_no_game_that_counts_nobody_has_won(api, ada, bob):
    path = create(ada, bob, games=4, start=True)
    bob.post(f"{open_games(bob)[0]}/resign")
    bob.delete(f"{path}/entrants/me")
    done = play_out(api, path, [ada])
    assert (lines(done, "rank", "score"), done["winner_ids"]) == ([(1, None), (1, None)], [])
    [event] = ada.get("/v1/events", type="tournament_finished").json["items"]
    assert event["ranking"] is None


def test_resignations_show(api, ada, bob):
    done = play_out(api, path := create(ada, bob, games=4, start=True), [ada, bob])
    assert lines(done, "name", "resigned") == [("ada", 0), ("bob", 4)]
    assert done["winner_ids"] == [ada.id]
    rows = csv.DictReader(io.StringIO(ada.get(f"{path}/standings.csv").text[1:]))
    assert [(row["resigned"], row["late_moves"], row["away"], row["left"]) for row in rows] == [
        ("0", "0", "0", ""),
        ("4", "0", "0", ""),
    ]


def test_the_largest_tournament_leaves_nothing_behind_when_it_is_cancelled(api, ada, bob, cy):
    path = create(ada, bob, cy, games=166_666, start=True)
    assert ada.get(path).json["games_total"] == 499_998
    ada.delete(path)
    [row] = sql(api.database_url, "SELECT * FROM tournaments")
    assert (len(str(row)) < 2_000, len(games_of(ada, path))) == (True, 1)


def test_a_thousand_unknown_guests_take_one_query(api, ada, monkeypatch):
    database, queries = api.service.store.database, []
    read = database.read
    monkeypatch.setattr(database, "read", lambda *asked: queries.append(1) or read(*asked))
    answer = ada.post("/v1/tournaments", {"invite": [f"nobody {n}" for n in range(1_000)]})
    assert (refusal(answer), len(queries) <= 2) == ((422, "invalid_request"), True)


def test_who_waits_for_the_end_is_not_woken_by_each_game(api, ada, bob, monkeypatch):
    path, store, reads = create(ada, bob, games=6, start=True), api.service.store.tournaments, []
    waiting = api.start_waiting(lambda: api.spectator.get(path, wait=30))
    version = store.version
    monkeypatch.setattr(store, "version", lambda id: reads.append(1) or version(id))
    play_out(api, path, [ada, bob])
    assert (waiting.result().json["status"], len(reads)) == ("finished", 1)


def test_cancelling_ends_the_open_games_and_keeps_the_standings(api, ada, bob):
    path = create(ada, bob, games=10, parallel=3, start=True)
    finished, still_open, _ = open_games(bob)
    bob.post(f"{finished}/resign")

    cancelled = ada.delete(path).json

    assert (cancelled["status"], cancelled["games_finished"]) == ("cancelled", 1)
    assert open_games(bob) == []
    table = ada.table(still_open)
    assert (table["status"], table["end_reason"]) == ("cancelled", "tournament_cancelled")
    assert (table["turn"], table["you"]["legal"], bob.table(still_open)["you"]["legal"]) == (
        None,
        [],
        [],
    )
    assert refusal(bob.post(f"{still_open}/resign")) == (409, "game_over")
    assert ada.delete(path).json == cancelled
    assert standings.verify(api.service, cancelled["id"]) is None


@pytest.mark.parametrize(("bots", "status"), [(["careful"], "playing"), ([], "cancelled")])
def test_it_starts_at_its_time_if_it_has_enough_entrants(api, ada, bots, status, clock):
    path = create(ada, bots=bots, starts_at=(clock() + timedelta(hours=1)).isoformat())
    settle(api)
    assert ada.get(path).json["status"] == "waiting"
    clock.advance(hours=1)
    settle(api)
    assert ada.get(path).json["status"] == status


def test_a_refusal_says_how_many_games_it_would_be(host):
    api = host(max_tournament_games=250, max_entrants=4, max_open_tournaments=2)
    ada, bob, cy, *_ = map(api.register, ["ada", "bob", "cy", "di", "ed"])

    def why_not(**body):
        answer = ada.post("/v1/tournaments", body)
        assert refusal(answer) == (422, "invalid_request")
        return answer.json["detail"]

    assert "3 entrants who meet 100 times would play 300 games" in why_not(
        games=100, invite=["bob", "cy"]
    )
    assert "20 games. A tournament may have 4 entrants" in why_not(invite=["bob", "cy", "di", "ed"])
    assert "0 games" in why_not(invite=["bob"], seats=3)
    assert "bobb" in why_not(invite=["bob", "bobb"])
    assert "`bots`" in why_not(invite=["careful"])
    assert "only once" in why_not(bots=["careful", "careful"])
    assert "It is now" in why_not(starts_at="2020-01-01")
    path = create(ada, games=100)
    assert ada.get(path).json["max_entrants"] == 2
    assert refusal(ada.post(f"{path}/start")) == (409, "too_few_entrants")
    bob.post(f"{path}/entrants")
    full = cy.post(f"{path}/entrants")
    assert (refusal(full), "300 games" in full.json["detail"]) == ((409, "tournament_full"), True)
    answers = race([lambda: ada.post("/v1/tournaments")] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 429, 429, 429]


def test_a_repeated_request_makes_one_tournament(ada):
    key = {"Idempotency-Key": "once"}
    answers = race([lambda: ada.send("POST", "/v1/tournaments", {"games": 3}, key)] * 3)
    assert len({answer.json["id"] for answer in answers}) == 1
    assert refusal(ada.send("POST", "/v1/tournaments", {}, key)) == (422, "invalid_request")


def test_the_csv_keeps_names_as_text(api, ada):
    formula = api.register('=1+1,"x"')
    path = create(ada, formula, start=True)
    play_out(api, path, [ada, formula])
    rows = list(csv.DictReader(io.StringIO(ada.get(f"{path}/standings.csv").text[1:])))
    assert [(row["name"], row["score"]) for row in rows] == [
        ("ada", "1.0000"),
        ('\'=1+1,"x"', "0.0000"),
    ]


def test_guests_who_accept_early_do_not_start_it_before_its_time(ada, bob, clock):
    at = (clock() + timedelta(hours=1)).isoformat()
    path = create(ada, bob, invite=["bob"], starts_at=at)
    assert (ada.get(path).json["status"], open_games(bob)) == ("waiting", [])
    assert ada.post(f"{path}/start").json["status"] == "playing"


def test_a_game_that_was_cancelled_in_play_can_still_be_replayed(api, ada, bob):
    path = create(ada, bob, start=True)
    [game] = open_games(ada)
    play_all_turns([ada, bob])
    ada.delete(path)
    steps = ada.table(game)["step"]

    frames = list(api.spectator.every(f"{game}/frames"))

    assert [frame["status"] for frame in frames] == ["playing"] * steps + ["cancelled"]
    assert {(frame.get("hands"), frame["seed"]) for frame in frames} == {(None, None)}
    assert api.spectator.get(f"{game}/replay").json == frames[-1]
    with Archive(api.database_url) as archive:
        assert len(archive.record(game.rpartition("/")[2]).actions) == steps > 0


def test_a_damaged_game_does_not_keep_a_cancelled_tournament_busy(api, ada, bob):
    path = create(ada, bob, start=True)
    sql(api.database_url, "UPDATE games SET snapshot = '{'")
    assert ada.delete(path).json["status"] == "cancelled"
    assert not api.service.store.tournaments.due(api.service.now())


def test_a_damaged_tournament_spoils_no_list_of_invitations_and_no_removal(api, ada, bob):
    create(ada, invite=["bob"])
    game = ada.create(invite=["bob"])
    sql(api.database_url, "UPDATE tournaments SET entrants = '['")
    assert [invitation["type"] for invitation in bob.every("/v1/invitations")] == ["game"]
    name = moderation.remove(api.service, moderation.find(api.service, "ada"))
    table = bob.table(game)
    assert (table["status"], table["seats"][0]["name"]) == ("cancelled", name)


def test_a_ban_cancels_the_tournaments_that_no_other_player_is_playing(api, ada, bob):
    paths = [
        create(ada, bots=["careful", "random"], games=1_000, start=True),
        create(ada, bob),
        create(ada, bob, bots=["careful"], start=True),
    ]
    moderation.ban(api.service, moderation.find(api.service, "ada"))
    after = [bob.get(path).json for path in paths]
    assert [(each["status"], each["end_reason"]) for each in after] == [
        ("cancelled", "banned"),
        ("cancelled", "banned"),
        ("playing", None),
    ]


def test_a_slow_step_holds_up_no_other_creators_tournament(host, monkeypatch):
    api, advance, may_go_on = host(background=True), scheduler.advance, Event()
    ada, bob = api.register("ada"), api.register("bob")
    slow, is_stuck = create(ada, join=False, bots=["careful", "random"], games=999), Event()

    def advance_slowly(service, id, noticed):
        if slow.endswith(id):
            is_stuck.set()
            may_go_on.wait(PATIENCE)
        advance(service, id, noticed)

    monkeypatch.setattr("neu_service.usecases.tournaments.scheduler.advance", advance_slowly)
    ada.post(f"{slow}/start")
    assert is_stuck.wait(PATIENCE)
    quick = create(bob, join=False, bots=["careful", "random"], start=True)
    status = bob.get(quick, wait=PATIENCE / 2).json["status"]
    may_go_on.set()
    assert status == "finished"


def test_watchers_share_the_work_of_the_standings_until_they_change(api, ada, bob, monkeypatch):
    path = create(ada, bob, games=4, start=True)
    bob.post(f"{open_games(bob)[0]}/resign")
    settle(api)
    reads, store = [], api.service.store.tournaments
    read_scores = store.read_scores
    monkeypatch.setattr(store, "read_scores", lambda stored: reads.append(1) or read_scores(stored))

    answers = race([lambda: api.spectator.get(path).json["cross"]["ada"]] * 4)

    assert (answers, len(reads)) == ([{"bob": 1.0}] * 4, 1)
    moderation.rename(api.service, moderation.find(api.service, "bob"), "robert")
    assert ada.get(path).json["cross"]["ada"] == {"robert": 1.0}
