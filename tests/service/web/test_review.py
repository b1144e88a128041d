from playwright.sync_api import expect

from neu_sdk import Move, Rules
from tests.service.web.lessons import NAMES_ON_CARDS, lesson_out_of_view
from tests.service.web.tables import finished_game, table_of


def test_the_result_leads_in_one_tap_to_the_reader_s_costliest_move(server, visit):
    ada = server.register()
    id, address = table_of([ada], "1 10", "", bots=["careful"])
    table = ada.move(id, Move(1, draw=False))
    while not table.is_over:
        table = ada.move(id, max(table.view().legal, key=lambda move: move.card.is_number))
    own = [mark for mark in ada.review(id).marks if mark.seat == 0 and mark.flagged]
    worst = max(own, key=lambda mark: mark.cost)

    page = visit(address, ada)
    page.get_by_role("link", name="Review the game").click()
    page.wait_for_url(f"**?step={worst.step}")
    expect(page.locator(".hint")).to_have_text(worst.reason.text.replace("-", "−"))
    expect(page.locator(".total")).to_have_text(str(worst.total))
    assert lesson_out_of_view(page) == []
    slips = page.locator(".slips .jump")
    expect(slips).to_have_count(len(own) + 1)
    expect(slips.first).to_contain_text(f"Facing {worst.total}")
    expect(slips.first).to_contain_text(f"Round {worst.round}, step {worst.step}")

    place = slips.last.bounding_box()
    slips.last.click()
    expect(page.locator(".moment")).to_contain_text("The draw was forgotten")
    assert slips.last.bounding_box()["y"] + page.evaluate("scrollY") == place["y"]

    # With one life, an expert makes no move that the review would flag.
    lost = ada.create_game(bots=["expert"] * 2, join=False, seed="end", rules=Rules(lives=1))
    page.goto(f"{ada.url}/#/games/{lost.id}?step=costliest")
    page.wait_for_url(f"**?step={lost.step}")
    expect(page.locator(".hint")).to_contain_text("the game was lost to the cards")
    expect(page.locator(".mark")).to_have_text("No card was safe.")
    page.locator(f'.whose[data-seat="{lost.winner}"]').click()
    expect(page.locator(".slips .note")).to_have_text("The review found no clear mistake.")

    page.goto(f"{ada.url}/#/rules")
    expect(page.locator(".kind")).to_have_count(10)
    assert page.evaluate(NAMES_ON_CARDS) == ["PASS", "TURN", "SHOT", "DOUBLE"]
    page.goto(table_of([ada], "PASS DOUBLE", "", bots=["careful"])[1])
    page.set_viewport_size({"width": 568, "height": 320})
    expect(page.locator(".holding")).to_have_count(3)
    assert {"PASS", "DOUBLE"} <= set(page.evaluate(NAMES_ON_CARDS))


def test_a_long_replay_is_fetched_by_pages_and_shows_the_card_drawn_at_a_loss(server, visit):
    ada, rules = server.register(), Rules(lives=6, allow_bust=False)
    id = ada.create_game(bots=["careful"] * 3, join=False, seed="long", rules=rules).id
    record = ada.record(id)
    last, fetched = len(record.actions), []
    assert last > 200
    page = visit("about:blank")
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{ada.url}/#/games/{id}?step=100")
    for step in (100, last):
        page.get_by_role("slider").fill(str(step))
        page.wait_for_url(f"**?step={step}")
        game = record.game_at(step)
        for seat, hand in enumerate(game.hands_at_loss or game.hands):
            faces = page.locator(f'.seat[data-seat="{seat}"] .card svg')
            assert faces.evaluate_all("faces => faces.map(f => f.dataset.key)") == list(hand)
    expect(page.locator(".hint")).to_contain_text("has no card to play")
    assert sum("/frames" in url or "/replay?" in url for url in fetched) <= 4


def test_a_replay_opens_without_its_review_if_that_fails(server, visit):
    ada = server.register()
    page = visit("about:blank", refused=True)
    page.route("**/review?", lambda route: route.fulfill(status=500, json={"code": "internal"}))
    page.goto(f"{ada.url}/#/games/{finished_game(ada)}?step=costliest")
    expect(page.get_by_role("alert")).to_contain_text("review could not be loaded")
    expect(page.locator(".total")).to_be_visible()
