import re
from datetime import timedelta

from neu_service.usecases import events
from tests.support.databases import sql
from tests.support.hosting import duel, refusal


def feed(caller, **query):
    answer = caller.get("/v1/events", **query)
    assert answer.status_code == 200, answer.json
    return answer.json


def told(caller, **query):
    items = feed(caller, **query)["items"]
    return [(event["type"], f"/v1/games/{event['game_id']}") for event in items]


def finished(first, second, **options):
    game = duel(first, second, **options)
    first.play_one(game)
    first.post(f"{game}/resign")
    return game


def test_a_game_is_told_from_start_to_end_with_todays_names_and_no_card(api, ada, bob):
    game, cancelled = finished(ada, bob), ada.create()
    ada.delete(cancelled)
    assert told(api.spectator) == [
        ("game_started", game),
        ("game_finished", game),
        ("game_cancelled", cancelled),
    ]
    sql(api.database_url, "UPDATE players SET name = 'eve' WHERE name = 'bob'")
    end = feed(api.spectator)["items"][1]
    assert (end["players"], end["ranking"], end["reason"]) == (["ada", "eve"], [1, 0], "resigned")
    assert not re.search('SHOT|"10"|hand|seed|duel', ada.get("/v1/events").text)


def test_next_and_ids_both_go_on_where_they_left_off(api, ada, bob):
    start = feed(ada)["next"]
    for _ in range(3):
        finished(ada, bob)
    whole, paged, cursor = feed(ada)["items"], [], start
    while (page := feed(ada, cursor=cursor, limit=4))["items"]:
        paged, cursor = paged + page["items"], page["next"]
    assert paged == whole
    assert len(whole) == 6
    assert page["next"] == cursor
    assert feed(ada, cursor=whole[1]["id"])["items"] == whole[2:]


def test_now_leaves_out_all_that_has_happened(ada, bob):
    finished(ada, bob)
    page = feed(ada, cursor="NOW")
    game = duel(ada, bob)
    assert page["items"] == []
    assert told(ada, cursor=page["next"]) == [("game_started", game)]


def test_a_private_game_is_told_only_to_those_in_it(api, ada, bob):
    eve = api.register("eve")
    secret, open = finished(ada, bob, private=True), duel(ada, eve)
    for outsider in (api.spectator, eve):
        for query in ({}, {"player": "ada"}, {"type": ["game_started", "game_finished"]}):
            assert told(outsider, **query) == [("game_started", open)]
        assert told(outsider, player="bob") == []
    assert [game for _, game in told(bob)] == [secret, secret, open]
    assert [game for _, game in told(bob, player="ADA", limit=2)] == [secret, secret]
    assert told(bob, player="eve", limit=1) == [("game_started", open)]
    assert told(ada, type="game_finished") == [("game_finished", secret)]
    assert refusal(ada.get("/v1/events", player="nobody")) == (404, "not_found")


def test_a_follower_is_woken_by_another_instance(host):
    here, there = host(background=True), host(background=True)
    ada, bob = there.register("ada"), there.register("bob")
    waits = [
        here.start_waiting(lambda query=query: told(here.spectator, wait=60, **query))
        for query in ({"cursor": "now"}, {"player": "bob"})
    ]
    game = duel(ada, bob)
    assert [wait.result(10) for wait in waits] == [[("game_started", game)]] * 2


def test_a_cursor_that_is_too_old_is_refused_and_a_recent_one_goes_on(api, ada, bob, clock):
    start = feed(ada)["next"]
    finished(ada, bob)
    first, last = (event["id"] for event in feed(ada)["items"])
    cutoff, game = clock(), duel(ada, bob)
    feed(ada)
    clock.set(cutoff + timedelta(days=30))
    events.forget_old(api.service)
    for cursor in (start, first):
        assert refusal(ada.get("/v1/events", cursor=cursor)) == (410, "cursor_expired")
    assert told(ada, cursor=last) == told(ada) == [("game_started", game)]
    assert sql(api.database_url, "SELECT DISTINCT number FROM event_topics") == [(3,)]


def test_a_cursor_from_before_a_restore_is_refused(api, ada, bob):
    duel(ada, bob)
    cursor = feed(ada)["next"]
    for table in ("events", "event_topics"):
        sql(api.database_url, f"DELETE FROM {table}")
    for _ in range(3):
        assert refusal(ada.get("/v1/events", cursor=cursor)) == (410, "cursor_expired")
        duel(ada, bob)


def test_a_damaged_event_holds_up_no_other(api, ada, bob):
    sql(api.database_url, "INSERT INTO outbox (event) VALUES ('{')")
    game = duel(ada, bob)
    assert told(ada) == [("game_started", game)]
