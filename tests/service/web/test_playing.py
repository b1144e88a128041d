import re

from playwright.sync_api import expect

from neu_sdk import Card, Client, Move, Rules, bots
from tests.service.web.tables import PLAYABLE, card, go, played, table_of
from tests.support.servers import Server, eventually


def test_a_whole_game_against_bots_by_clicking(server, visit):
    ada = server.register()
    id = ada.create_game(bots=["careful", "random"], seed="clicks", rules=Rules(lives=1)).id
    page = visit(f"{ada.url}/#/games/{id}", ada)
    over, go_on = page.get_by_role("heading", name="Result"), page.get_by_text("Continue")
    while True:
        page.locator(PLAYABLE).or_(go_on).or_(over).first.wait_for()
        if over.count():
            break
        if not page.locator(PLAYABLE).count():
            go_on.evaluate_all("buttons => buttons[0]?.click()")  # It also leaves by itself.
            continue
        view = ada.table(id).view()
        move = bots.careful(view)
        card(page, move.card.replace("-", "−")).click()
        if page.locator(".target").count():
            page.locator(f'[data-seat="{move.target}"] .target').click()

    record = ada.record(id)
    assert all(move == bots.careful(view) for view, move in record.decisions() if view.seat == 0)
    expect(page.locator(".ranking li")).to_have_text([record.players[s] for s in record.ranking])
    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    assert id not in page.url


def test_two_browsers_play_by_invitation(server, visit):
    host = visit(server.url, server.register())
    host.get_by_role("button", name="With friends").click()
    host.get_by_role("button", name="Invite friends").click()
    guest = visit(host.get_by_label("Invitation link").input_value())
    guest.get_by_role("button", name="Take a seat").click()
    guest.get_by_label("Your name").fill("invited guest")
    guest.keyboard.press("Enter")

    expect(host.get_by_role("group", name="invited guest")).to_be_visible()
    id = host.url.rpartition("/")[2]
    watcher = Client(server.url)
    for step in (1, 2):
        mover = [host, guest][watcher.table(id).turn]
        mover.locator(PLAYABLE).first.click()
        if mover.get_by_text("Play it anyway").count():
            mover.get_by_text("Play it anyway").click()
        for page in (host, guest):
            expect(page.locator(".told")).to_have_count(step)
    assert host.get_by_role("log").inner_text() == guest.get_by_role("log").inner_text()


def test_a_spectator_follows_the_game_and_sees_no_hand(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "50", "")
    page = visit(address)
    expect(page.get_by_role("img", name="3 cards")).to_have_count(2)
    ada.move(id, Move(50))
    expect(page.locator(".total")).to_have_text("50")
    expect(page.locator(".card:not(.back)")).to_have_count(1)

    page.goto(f"{address}?step=0")
    expect(page.get_by_text("Step 0 of 1")).to_be_visible()
    expect(page.locator(".card:not(.back)")).to_have_count(0)


def test_a_losing_card_needs_a_second_thought_when_a_safe_one_is_held(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "10 PASS", "101", first_seat=1)
    bob.move(id, Move(101))
    page = visit(address, ada)
    page.clock.install()
    expect(card(page, "10")).to_have_accessible_name("10, makes 111 and loses")
    card(page, "10").click()
    page.get_by_role("button", name="Keep it").click()
    assert played(ada, id) == [Move(101)]

    card(page, "10").click()
    page.get_by_role("button", name="Play it anyway").click()
    expect(page.locator(".call")).to_contain_text("goes over 101 and loses a life")
    expect(page.locator(".total")).to_have_text("111")
    page.clock.fast_forward(4000)
    expect(page.locator(".dial")).to_contain_text("Round 2")


def test_a_shot_is_aimed_by_keyboard_alone(server, visit):
    players = [server.register(), server.register(), server.register()]
    id, address = table_of(players, "1 10 SHOT", "", "")
    page = visit(address, players[0])
    expect(page.get_by_role("group", name="Your hand")).to_be_focused()
    for key in ["ArrowLeft", "Enter", "Escape", "ArrowLeft", "Enter", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("plays SHOT at")
    assert played(players[0], id) == [Move(Card.SHOT, 2)]


def test_a_double_says_what_it_demands_and_bars_another(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "10 DOUBLE", "DOUBLE", first_seat=1)
    bob.move(id, Move("DOUBLE"))
    page = visit(address, ada)
    expect(page.locator(".call")).to_contain_text("Play two cards")
    expect(page.get_by_role("button", name="DOUBLE")).to_be_disabled()
    card(page, "10").click()
    expect(page.locator(".call")).to_contain_text("one more card")
    card(page, "DOUBLE").dispatch_event("click", {"detail": 2})  # The rest of a double click.
    assert card(page, "DOUBLE").is_enabled()
    assert played(ada, id) == [Move("DOUBLE"), Move(10)]


def test_drawing_by_hand_sends_no_draw_unless_the_pile_is_tapped(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "1 10", "PASS")
    page = visit(address, ada)
    page.clock.install()
    page.get_by_label("Draw by hand").check()
    card(page, "1").evaluate("card => { card.click(); document.querySelector('.pile').click(); }")
    expect(page.locator(".total")).to_have_text("1")
    bob.move(id, Move("PASS"))

    card(page, "10").click()
    page.clock.fast_forward(2500)
    expect(page.locator(".holding")).to_have_count(2)
    page.get_by_role("button", name="Draw from the pile").click()
    expect(page.locator(".holding")).to_have_count(3)
    assert played(ada, id) == [Move(1), Move("PASS"), Move(10, draw=False), None]


def test_bots_moves_appear_one_at_a_time_from_the_deal_on(server, visit):
    ada = server.register()
    id, address = table_of([ada], "1", "", "", bots=["careful"] * 2, first_seat=1)
    page = visit("about:blank", ada, pace="fast")
    page.add_init_script(
        """window.seen = new Set();
           new MutationObserver(() => seen.add(document.querySelectorAll(".told").length))
             .observe(document, { childList: true, subtree: true });"""
    )
    page.goto(address)
    card(page, "1").click()
    expect(page.locator(".told")).to_have_count(5)
    assert page.evaluate("[...seen]") == [0, 1, 2, 3, 4, 5]
    assert ada.table(id).step == 5


def test_the_clock_counts_by_the_server_s_time(server, visit):
    ada = server.register()
    _, address = table_of([ada], "", "", bots=["careful"], turn_seconds=100)
    page = visit("about:blank", ada)
    page.clock.set_system_time("2001-01-01")
    page.goto(address)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[5-9]\d$"))


def test_a_reload_a_second_tab_and_a_restart_lose_nothing(tmp_path, visit):
    with Server(f"sqlite:///{tmp_path}/neu.db") as server:
        ada, bob = Client.register(server.url, "ada"), Client.register(server.url, "bob")
        id, address = table_of([ada, bob], "50", "")
        page = visit(address, ada, refused=True)
        page.reload()
        tab = page.context.new_page()
        tab.goto(address)
        for each in (page, tab):
            expect(card(each, "50")).to_be_enabled()

        server.kill()
        card(page, "50").click()
        expect(page.get_by_role("alert")).to_contain_text("Trying again")
        server.start()
        for each in (page, tab):
            expect(each.locator(".total")).to_have_text("50")
        expect(page.get_by_role("alert")).to_be_empty()
        assert played(ada, id) == [Move(50)]


def test_a_move_whose_answer_is_lost_is_played_once_and_a_busy_server_is_waited_for(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "10", "DOUBLE", first_seat=1)
    bob.move(id, Move("DOUBLE"))
    page = visit(address, ada, refused=True)

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502, body="<h1>Bad gateway</h1>")

    busy = {"status": 429, "json": {"code": "too_many"}}
    page.route("**/moves?after_step=1*", lambda route: route.fulfill(**busy), times=1)
    page.route(re.compile(r"/moves\??$"), lose_the_answer, times=1)
    with page.expect_response(lambda answer: answer.request.method == "POST" and answer.ok):
        card(page, "10").click()
    assert played(ada, id) == [Move("DOUBLE"), Move(10)]
    expect(page.locator(".total")).to_have_text("10")


def test_a_dead_connection_is_replaced_before_the_turn_is_lost(site, players, visit):
    ada, bob = players
    id, address = table_of([ada, bob], "", "10", first_seat=1, turn_seconds=8)
    page, dead = visit("about:blank", ada), []
    page.clock.install()
    page.route(re.compile("after_version"), lambda route: dead.append(route), times=1)
    page.goto(address)
    eventually(lambda: page.evaluate("true") and dead)
    bob.move(id, Move(10))
    assert "wait=2&" in dead[0].request.url
    page.clock.run_for(6_000)
    expect(page.locator(".total")).to_have_text("10")
    dead[0].abort()


def test_a_move_that_is_being_retried_is_played_though_the_reader_leaves_the_page(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "10", "")
    page = visit(address, ada, refused=True)
    page.route(re.compile(r"/moves\?$"), lambda route: route.abort())
    card(page, "10").click()
    page.locator(".sending").wait_for()
    go(page, "rules")
    page.unroute_all()
    assert eventually(lambda: page.evaluate("true") and played(ada, id)) == [Move(10)]
