"""The table says what happened and why, and does nothing unasked."""

from playwright.sync_api import expect

from neu_sdk import Move, Rules
from tests.service.web.tables import button, card, played, table_of

# A card that is held for a draw by hand then stays held, however slow the machine is.
HOLD_FOR_EVER = """() => { const later = setTimeout;
    window.setTimeout = (act, ms) => later(act, ms === 2500 ? 1e9 : ms); }"""


def test_a_card_tapped_in_the_clock_s_last_seconds_is_the_one_played(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "1 10", "", turn_seconds=100)
    page = visit(address, ada)
    page.get_by_label("Draw by hand").check()
    page.evaluate(HOLD_FOR_EVER)
    card(page, "1").evaluate(
        "(card, deadline) => { Date.now = () => deadline - 2000; card.click(); }",
        1000 * ada.table(id).deadline.timestamp(),
    )
    expect(page.locator(".total")).to_have_text("1")
    assert played(ada, id) == [Move(1)]


def test_keys_work_after_a_setting_is_changed_and_esc_takes_back_a_held_card(server, visit):
    ada, bob, eve = server.register(), server.register(), server.register()
    id, address = table_of([ada, bob, eve], "1 10", "", "")
    page = visit(address, ada)
    page.evaluate(HOLD_FOR_EVER)
    for setting in (page.get_by_label("Others' moves"), page.get_by_label("Draw by hand")):
        setting.focus()
        page.keyboard.press("ArrowRight")
        expect(card(page, "1")).to_be_focused()
    expect(page.get_by_label("Others' moves")).to_have_value("instant")
    page.get_by_label("Draw by hand").check()

    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".call")).to_contain_text("Tap the pile")
    page.keyboard.press("Escape")
    expect(page.locator(".call")).to_contain_text("Your turn")

    card(page, "10").dispatch_event("click")
    eve.resign(id)  # That is no reason to drop the card.
    expect(page.get_by_role("log")).to_contain_text("resigns")
    page.keyboard.press("d")
    expect(page.locator(".total")).to_have_text("10")
    assert played(ada, id) == [None, Move(10)]


def test_enter_held_under_a_double_plays_one_card(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "1 10", "DOUBLE", first_seat=1)
    bob.move(id, Move("DOUBLE"))
    page = visit(address, ada)
    card(page, "1").focus()
    page.keyboard.down("Enter")
    expect(page.locator(".call")).to_contain_text("one more card")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.locator("[data-picked]").count() == 0
    assert played(ada, id) == [Move("DOUBLE"), Move(1)]


def test_timeouts_are_told_then_warned_of_and_given_as_the_reason(players, visit, later):
    ada, _ = players
    _, address = table_of([ada], "", "", bots=["careful"], turn_seconds=600)
    page = visit(address, ada)
    for times, warning in [(1, "a card was played for you"), (2, "Once more, and you lose")]:
        later(seconds=601)
        expect(page.locator(".hint")).to_contain_text(warning)
        expect(page.locator('.seat[data-seat="0"]')).to_contain_text(f"Late {times}/3")
    later(seconds=601)
    expect(page.locator(".hint")).to_contain_text(
        "Your time ran out for the third time, so you lost."
    )


def test_a_special_card_is_explained_in_the_hand_and_when_it_is_played(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "1 10 PASS", "TURN")
    page = visit(address, ada)
    expect(card(page, "PASS")).to_contain_text("Skip me")
    expect(page.locator(".hint")).to_have_text("PASS adds nothing, and the turn moves on.")
    card(page, "1").click()
    expect(page.locator(".total")).to_have_text("1")
    bob.move(id, Move("TURN"))
    expect(page.locator(".hint")).to_contain_text("reverses the direction")


def test_a_greyed_card_says_why(server, visit):
    ada, bob = server.register(), server.register()
    rules = Rules(allow_bust=False)
    id, address = table_of([ada, bob], "10 PASS", "101", first_seat=1, rules=rules)
    bob.move(id, Move(101))
    page = visit(address, ada)
    expect(page.locator(".hint")).to_contain_text("10 would make 111. At this table no card may")

    id, address = table_of([ada, bob], "10 DOUBLE", "DOUBLE", first_seat=1)
    bob.move(id, Move("DOUBLE"))
    page.goto(address)
    expect(page.locator(".hint")).to_have_text("A DOUBLE cannot answer a DOUBLE.")


def test_a_forgotten_draw_a_slow_server_and_watching_are_told(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "1 10", "10")
    ada.move(id, Move(1, draw=False))
    bob.move(id, Move(10))
    page = visit(address, ada)
    expect(page.locator(".hint")).to_contain_text("You did not draw, so you are a card short")

    held = []
    page.route("**/moves?", lambda route: held.append(route))
    card(page, "10").click()
    expect(page.locator(".call")).to_contain_text("waiting for the server")
    held[0].continue_()
    expect(page.locator(".total")).to_have_text("21")

    page.goto(table_of([bob], "", "", bots=["careful"])[1])
    expect(page.locator(".hint")).to_contain_text("You are watching")


def test_a_match_shows_the_ratings_before_and_after(server, visit):
    ada = server.register()
    id = ada.match(seats=2, bots=["random"]).id
    before = round(ada.me().rating)
    page = visit(f"{ada.url}/#/games/{id}", ada)
    expect(page.locator(".seating li", has_text=ada.me().name)).to_contain_text(str(before))
    button(page, "Resign").click()
    button(page.get_by_role("dialog"), "Resign").click()
    expect(page.locator(".hint")).to_contain_text("resigns")
    after = ada.table(id).seats[ada.table(id).you.seat].rating_after
    assert after < before
    expect(page.locator(".hint")).to_contain_text(f"Your rating: {before} → {int(after + 0.5)}")
    expect(button(page, "Keep my token")).to_be_visible()


def test_an_upright_phone_leads_to_the_whole_rules_and_back(server, visit):
    ada = server.register()
    _, address = table_of([ada], "", "", bots=["careful"])
    page = visit(address, ada, viewport={"width": 320, "height": 568})
    page.locator(".holding").first.wait_for()
    page.get_by_role("link", name="Rules").click()
    for words in ["shuffled into a new one", "resign at any time", "The total stops at 0"]:
        expect(page.get_by_role("article")).to_contain_text(words)
    page.get_by_role("link", name="Back to the table").click()
    page.wait_for_url(address)
