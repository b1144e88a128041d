import random
import re
from datetime import timedelta

from neu_service.usecases import events
from neu_service.usecases.admin import moderation
from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.support.databases import sql
from tests.support.hosting import duel, refusal

STARTS_AND_ENDS = ["game_started", "game_finished", "game_cancelled"]


def feed(caller, type=STARTS_AND_ENDS, **query):
    answer = caller.get("/v1/events", type=type, **query)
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
    numbers = sql(api.database_url, "SELECT DISTINCT number FROM event_topics ORDER BY number")
    assert numbers == [(6,), (7,), (8,)]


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


def story(caller, **query):
    """Return the events of every type, as words."""
    items = feed(caller, type=[], limit=200, **query)["items"]
    return [" ".join(filter(None, [e["type"], e["reason"], *e["players"]])) for e in items]


def changes(caller, **query):
    lines = story(caller, **query)
    return [line.removeprefix("seat_changed ") for line in lines if "seat_changed" in line]


def run_out_of_time(api, clock):
    clock.advance(seconds=31)
    clocks.sweep(api.service)


def test_a_private_table_tells_each_player_what_happens_while_they_have_a_part(api, ada, bob):
    cy, di, eve, outsider = map(api.register, ["cy", "di", "eve", "outsider"])
    game = ada.create(seats=5, invite=["bob", "cy", "di"], private=True)
    bob.post(f"{game}/seats")
    cy.delete(f"/v1/invitations/{game.rpartition('/')[2]}")
    eve.post(f"{game}/seats")
    ada.delete(f"{game}/seats/2")
    bob.delete(f"{game}/seats/me")
    ada.post(f"{game}/clock", {"turn_seconds": 30})
    ada.post(f"{game}/start", {"fill": "careful"})
    whole = [
        "game_opened ada",
        "invited bob cy di",
        "seat_changed taken bob",
        "seat_changed declined cy",
        "seat_changed taken eve",
        "seat_changed removed eve",
        "seat_changed left bob",
        "clock_set ada",
        "seat_changed missed di",
        "seat_changed filled careful",
        "game_started ada careful careful careful careful",
    ]
    for player, name, part in [
        (ada, "ada", whole),
        (bob, "bob", whole[:7]),
        (cy, "cy", whole[:4]),
        (di, "di", whole[:9]),
        (eve, "eve", whole[4:6]),
    ]:
        assert story(player) == story(player, player=name) == part, name
        assert story(outsider, player=name) == story(api.spectator, player=name) == []
    assert story(outsider) == story(api.spectator) == []


def test_an_open_table_is_told_to_everyone_with_its_seats_and_its_clock(api, ada, bob):
    ada.create(bots=["careful"])
    game = ada.create(seats=4, invite=["bob"], bots=["random"], turn_seconds=45, seed="secret")
    sql(api.database_url, "UPDATE players SET name = 'ben' WHERE name = 'bob'")
    [opened] = feed(api.spectator, type="game_opened")["items"]
    assert (f"/v1/games/{opened['game_id']}", opened["turn_seconds"]) == (game, 45)
    assert opened["seats"] == [
        {"player_id": ada.id, "name": "ada", "kept_for": None},
        {"player_id": None, "name": None, "kept_for": "ben"},
        {"player_id": None, "name": None, "kept_for": None},
        {"player_id": "bot-random", "name": "random", "kept_for": None},
    ]
    assert not re.search("secret|seed|hand|card", ada.get("/v1/events").text)


def test_a_request_that_changes_nothing_makes_no_event(ada, bob):
    game = ada.create(seats=3)
    for _ in range(2):
        bob.post(f"{game}/seats")
        ada.post(f"{game}/clock", {"turn_seconds": 30})
        ada.delete(f"{game}/seats/2")
    assert story(ada) == ["game_opened ada", "seat_changed taken bob", "clock_set ada bob"]


def test_timeouts_and_who_goes_out_are_told_while_the_game_goes_on(api, ada, bob, clock):
    cy, di = map(api.register, ["cy", "di"])
    game = duel(ada, bob, seats=4, private=True, rules={"lives": 9})
    for player in (cy, di):
        player.post(f"{game}/seats")
    cursor = feed(ada, cursor="now")["next"]
    ada.post(f"{game}/clock", {"turn_seconds": 30})
    di.post(f"{game}/resign")
    while (table := ada.table(game))["you"]["hand"]:
        if table["turn"] == 0:
            run_out_of_time(api, clock)
        else:
            [ada, bob, cy][table["turn"]].play_one(game)
    assert table["status"] == "playing"
    for player in (ada, bob):
        assert story(player, cursor=cursor) == [
            "clock_set ada bob cy di",
            "seat_changed resigned di",
            "seat_changed timed_out ada",
            "seat_changed timed_out ada",
            "seat_changed lost_on_time ada",
        ]
    assert story(api.spectator) == []


def test_a_cancellation_and_a_ban_reach_those_who_sit_or_are_invited(api, ada, bob):
    cy = api.register("cy")
    game = ada.create(invite=["bob", "cy"], seats=4, private=True)
    bob.post(f"{game}/seats")
    cy.create(invite=["ada"], private=True)
    ada.delete(game)
    assert story(bob)[-1] == story(cy)[-1] == "game_cancelled cancelled_by_creator ada bob"
    moderation.ban(api.service, moderation.find(api.service, "ada"))
    assert story(cy)[-1] == "seat_changed removed ada"


def test_a_tournament_tells_an_entrant_and_its_creator_of_that_entrants_place(api, ada, bob):
    cy, di, eve, fay = map(api.register, ["cy", "di", "eve", "fay"])
    body = {"invite": ["bob", "cy", "di", "eve", "fay"], "private": True, "bots": ["careful"]}
    id = ada.post("/v1/tournaments", body).json["id"]
    cup = f"/v1/tournaments/{id}"
    cy.delete(f"/v1/invitations/{id}")
    for player in (bob, di, fay):
        player.post(f"{cup}/entrants")
    ada.delete(f"{cup}/entrants/{di.id}")
    ada.post(f"{cup}/start")
    for _ in range(2):
        bob.delete(f"{cup}/entrants/me")
    ada.delete(cup)
    assert changes(ada) == [
        *("declined cy", "taken bob", "taken di", "taken fay"),
        *("removed di", "missed eve", "left bob"),
    ]
    assert [changes(player) for player in (cy, di, eve, api.spectator)] == [
        ["declined cy"],
        ["taken di", "removed di"],
        ["missed eve"],
        [],
    ]
    assert "tournament_finished cancelled_by_creator ada careful bob fay" in story(fay)


def test_a_tournaments_games_tell_only_their_start_their_end_and_a_loss_on_time(api, ada, clock):
    body = {"bots": ["careful"], "games": 9, "rules": {"lives": 9}}
    cup = f"/v1/tournaments/{ada.post('/v1/tournaments', body).json['id']}"
    ada.post(f"{cup}/start")
    while ada.get(cup).json["status"] == "playing":
        run_out_of_time(api, clock)
        scheduler.sweep(api.service)
    items = feed(ada, type=[])["items"]
    of_games = [(event["type"], event["reason"]) for event in items if event["game_id"]]
    assert of_games == [
        ("game_started", None),
        ("seat_changed", "lost_on_time"),
        ("game_finished", "timeouts"),
    ]
    assert [(event["type"], event["reason"]) for event in items if not event["game_id"]] == [
        ("tournament_started", None),
        ("seat_changed", "away"),
        ("seat_changed", "absent"),
        ("tournament_finished", None),
    ]


def seating(table_or_event):
    seats = [(s["player_id"], s["name"], s["kept_for"]) for s in table_or_event["seats"]]
    return seats, table_or_event.get("turn_seconds")


def read_lobby(caller):
    return {table["id"]: seating(table) for table in caller.every("/v1/games", status="waiting")}


def apply_to_lobby(lobby, event):
    id = event["game_id"]
    if event["type"] in STARTS_AND_ENDS:
        lobby.pop(id, None)
    elif event["type"] == "game_opened" or ("seats" in event and id in lobby):
        lobby[id] = seating(event)


def test_an_old_lobby_and_the_events_since_add_up_to_a_fresh_read(api, clock):
    rng, names = random.Random(1), ["ada", "bob", "cy", "di"]
    players, games, reasons = [*map(api.register, names)], [], set()

    def do_something():
        player = rng.choice(players)
        if not games or rng.random() < 0.2:
            options = {"join": rng.random() < 0.7, "private": rng.random() < 0.2}
            invite = rng.sample(names, rng.randrange(3))
            games.append((player, player.create(seats=rng.randint(3, 5), invite=invite, **options)))
            return
        creator, game = rng.choice(games[-3:])
        actions = {
            lambda: player.post(f"{game}/seats"): 8,
            lambda: player.delete(f"{game}/seats/me"): 3,
            lambda: player.delete(f"/v1/invitations/{game.rpartition('/')[2]}"): 4,
            lambda: creator.delete(f"{game}/seats/{rng.randrange(2)}"): 4,
            lambda: creator.post(f"{game}/clock", {"turn_seconds": 30}): 2,
            lambda: creator.post(f"{game}/start", {"fill": rng.choice([None, "random"])}): 2,
            lambda: creator.delete(game): 1,
            lambda: player.post(f"{game}/resign"): 3,
            lambda: player.post(f"{game}/rematch"): 1,
            lambda: player.post("/v1/matches", {"seats": 3}): 1,
            lambda: run_out_of_time(api, clock): 1,
        }
        rng.choices([*actions], [*actions.values()])[0]()

    def check(cursor, lobby):
        while (page := feed(api.spectator, type=[], cursor=cursor, limit=200))["items"]:
            for event in page["items"]:
                apply_to_lobby(lobby, event)
                reasons.add(event["reason"])
            cursor = page["next"]
        assert lobby == read_lobby(api.spectator)
        return cursor

    # One follower keeps up. The others read their lobby a little after they have their cursor.
    cursor, lobby, late = feed(api.spectator)["next"], {}, []
    for step in range(150):
        before = cursor
        do_something()
        cursor = check(cursor, lobby)
        if step % 25 == 0:
            late.append((before, read_lobby(api.spectator)))
    for old in late:
        check(*old)
    assert len(lobby) > 3
    clock.advance(days=31)
    clocks.sweep(api.service)
    check(cursor, lobby)
    assert lobby == {}
    assert reasons >= {"taken", "filled", "left", "declined", "removed", "missed", "expired"}
