import re

from playwright.sync_api import expect

from neu_sdk import Move
from tests.service.web.tables import button, link, table_of
from tests.support.servers import eventually


def hide(page):
    page.evaluate(
        """() => {
             Object.defineProperty(document, "hidden", { value: true });
             document.dispatchEvent(new Event("visibilitychange"));
           }"""
    )


def test_an_invitation_a_start_and_a_turn_show_on_any_page_and_in_the_title(server, visit):
    ada, ben = server.register(), server.register("<b>ben")
    ada.create_game(bots=["careful"])
    page = visit(f"{server.url}/#/rules", ada)
    declined = ben.create_game(invite=[ada.me().name]).id
    expect(page).to_have_title("● Invitation · Rules · Neu")
    expect(page.locator(".summons")).to_contain_text([ben.me().name])
    button(page, "No, thanks").click()
    expect(page).to_have_title("Rules · Neu")
    assert ben.table(declined).seats[1].kept_for is None

    id, address = table_of([ben, ada], "1", "")
    expect(page).to_have_title("● Your game has started · Rules · Neu")
    button(page, "Dismiss").click()
    expect(page.locator(".summons")).to_have_count(0)
    ben.move(id, Move(1))
    expect(page).to_have_title("● Your turn · Rules · Neu")
    link(page, "Go to the game").click()
    page.wait_for_url(address)
    expect(page.locator(".summons")).to_have_count(0)

    invited = ben.create_game(invite=[ada.me().name]).id
    button(page, "Join").click()
    page.wait_for_url(f"**/#/games/{invited}")
    assert ben.table(invited).status == "playing"


def test_tabs_share_two_connections_and_outlive_the_one_that_held_them(server, visit):
    ada, ben = server.register(), server.register()
    _, address = table_of([ben, ada], "", "")
    tabs, held = [visit("about:blank", ada)], set()
    context = tabs[0].context
    context.on("request", lambda r: re.search(r"wait=[1-9]", r.url) and held.add(r))
    for ended in ("requestfinished", "requestfailed"):
        context.on(ended, lambda request: held.discard(request))
    tabs += [context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(address)
        tab.get_by_role("group", name="Your hand").wait_for()
        hide(tab)

    def held_routes():
        tabs[0].evaluate("0")  # Playwright hands over events only during a call.
        return sorted(re.search(r"/v1/(\w+)", request.url)[1] for request in held)

    eventually(lambda: held_routes() == ["events", "turns"], "one tab to wait for all")
    tabs.pop().close()
    ben.create_game(invite=[ada.me().name])
    for tab in tabs:
        expect(tab).to_have_title(re.compile("^● Invitation"))


def test_a_match_that_starts_on_another_page_is_shown_and_signing_out_ends_the_news(server, visit):
    ada, ben = server.register(), server.register()
    id = ada.match(seats=3, bots=["random"]).id
    page = visit(f"{server.url}/#/leaderboard", ada)
    expect(page.get_by_text("Looking for a match")).to_be_visible()
    ben.match(seats=3, bots=["random"])
    expect(link(page, "Go to the game")).to_have_attribute("href", f"#/games/{id}")
    expect(page).to_have_title(re.compile("^● Your"))

    page.get_by_role("button", name=ada.me().name).click()
    button(page, "Sign out").click()
    button(page.get_by_role("dialog", name="Sign out"), "Sign out").click()
    expect(page).to_have_title("Leaderboard · Neu")
    expect(page.locator(".summons")).to_have_count(0)
    ada.resign(id)
    ben.resign(id)


def test_a_double_click_dismisses_one_invitation_and_a_name_hides_none(server, visit):
    ada, ben = server.register(), server.register("● ben")
    for _ in range(2):
        ben.create_game(invite=[ada.me().name])
    page = visit(f"{server.url}/#/players/{ben.me().id}", ada)
    expect(page.locator(".summons")).to_have_count(2)
    button(page, "Dismiss").last.dblclick()
    expect(page.locator(".summons")).to_have_count(1)
    expect(page).to_have_title(f"● Invitation · {ben.me().name} · Neu")
