import pytest
from playwright.sync_api import expect

from neu_sdk import Rules
from tests.service.web.tables import button, link, table_of

SCREENS = [(320, 568), (568, 320), (844, 390), (390, 844)]
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".masthead *, .room *")]
    .filter(element => element.checkVisibility() && !element.closest(".unseen"))
    .filter(element => [...element.childNodes].some(node => node.data?.trim()))
    .map(element => { const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
        return parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b); }))"""
OUT_OF_VIEW = """() => [...document.querySelectorAll(".seat, .total, .holding, .outcome, .talk")]
    .filter(element => { const { left, right, bottom } = element.getBoundingClientRect();
                         return left < 0 || right > innerWidth || bottom > innerHeight; })
    .map(element => element.className)"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_seven_seats_with_nine_lives_are_in_view_and_legible(server, visit, locale):
    ada = server.register("Wolfgang Amadeus Mozart")
    options = {"bots": ["careful"] * 6, "rules": Rules(lives=9), "turn_seconds": 600}
    page = visit(table_of([ada], "1 SHOT", *[""] * 6, **options)[1], ada, locale=locale)
    expect(page.locator(".outcome")).to_have_count(3)
    for screen in SCREENS:
        resize(page, *screen)
        assert page.evaluate(OUT_OF_VIEW) == [], screen
        assert page.evaluate(SMALLEST_TEXT) >= 11, screen
        assert page.locator(".near .name").bounding_box()["height"] < 24, screen


def test_a_table_held_sideways_stands_still_when_the_hand_is_gone(server, visit):
    players = [server.register() for _ in range(3)]
    id, address = table_of(players, "", "", "")
    page = visit(address, players[0])
    resize(page, 844, 390)
    expect(page.locator(".holding")).to_have_count(3)
    parts = [page.locator(part) for part in (".table", ".dial", ".near .name")]
    before = [part.bounding_box()["x"] for part in parts], parts[0].bounding_box()
    players[0].resign(id)
    expect(page.locator(".holding")).to_have_count(0)
    assert ([part.bounding_box()["x"] for part in parts], parts[0].bounding_box()) == before


def test_a_joined_emoji_is_a_name_and_stays_whole_on_its_seat(server, visit):
    ada = server.register(emoji := "👩\u200d💻")
    page = visit(table_of([ada], "", "", bots=["careful"])[1], ada)
    expect(page.locator(".near .avatar")).to_have_text(emoji)


def test_back_to_a_game_scrolls_at_once_and_not_when_the_game_ends(server, visit):
    ada = server.register()
    id, address = table_of([ada], "", "", bots=["careful"])
    page = visit(address, ada, viewport={"width": 320, "height": 568})
    button(page, "Resign").scroll_into_view_if_needed()
    page.goto(f"{server.url}/#/rules")
    link(page, "Back to the table").wait_for()
    page.go_back()
    expect(button(page, "Resign")).to_be_in_viewport()

    page.evaluate("scrollTo(0, 0)")
    ada.resign(id)
    expect(button(page, "Play again")).to_be_in_viewport()
