import json
import re

from playwright.sync_api import expect

from neu_sdk import Client, Move, Rules
from neu_service.api.framework.forms import spell_cursor
from tests.service.web.tables import await_following, button, go, link, news, set_hidden, table_of
from tests.support.servers import PATIENCE, eventually


def test_an_invitation_a_start_and_a_turn_show_on_any_page_and_in_the_title(server, visit):
    ada, ben = server.register(), server.register("● <b>ben")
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

    for each in (id, invited):
        ada.resign(each)
    for _ in range(2):
        ben.create_game(invite=[ada.me().name])
    go(page, f"players/{ben.me().id}")
    expect(news(page)).to_have_text(["Invitation"] * 2)
    button(page, "Dismiss").last.dblclick()
    expect(news(page)).to_have_count(1)
    expect(page).to_have_title(f"● Invitation · {ben.me().name} · Neu")


def test_what_happens_at_a_table_is_told_on_any_page_and_after_the_site_was_closed(
    site, visit, later
):
    ada, ben, cy = (Client.register(site.url, name) for name in ["ada", "ben", "cy"])
    page = visit(f"{site.url}/#/rules", ada)
    await_following(page)

    def is_told(*headlines):
        expect(news(page)).to_have_text(headlines)
        for left in reversed(range(len(headlines))):
            button(page, "Dismiss").first.click()
            expect(news(page)).to_have_count(left)

    own = ada.create_game(seats=3, invite=["cy"]).id
    ben.join(own)
    expect(news(page)).to_have_text(["ben has taken a seat"])
    ben.leave(own)
    cy.decline(own)
    is_told("cy is not coming", "ben has left the table")
    ada.cancel(own)

    theirs = ben.create_game(seats=3).id
    ada.join(theirs)
    ben.free_seat(theirs, 1)
    is_told("The host has removed you from the table")

    playing, _ = table_of([ben, ada], "", "")
    is_told("Your game has started")
    ben.set_clock(playing, 300)
    is_told("A clock was started: 5 minutes a move")

    page.goto("about:blank")
    timed, _ = table_of(
        [ada], "", "", "", bots=["careful"] * 2, turn_seconds=1, rules=Rules(lives=9)
    )
    ada.join(theirs)
    ben.cancel(theirs)
    missed = ben.create_game(invite=["ada"]).id
    ben.start(missed, fill="random")
    ben.resign(playing)
    ben.cancel_tournament(ben.create_tournament("Friday", invite=["ada"]).id)
    eventually(lambda: later(seconds=2) or ada.table(timed).is_over)
    page.goto(f"{site.url}/#/leaderboard")
    button(page, "And 3 more").click()
    assert set(news(page).all_inner_texts()) == {
        "You lost on time",
        "The creator cancelled the tournament",
        "You won: ben resigned",
        "The game started without you",
        "The host cancelled the game",
    }
    expect(page.locator(".summons", has_text="cancelled the tournament")).to_contain_text("Friday")

    link(page.locator(".summons", has_text="on time"), "Open").click()
    expect(page.locator(".hint")).to_contain_text("Your time ran out for the third time")
    expect(page.locator(".ranking li", has_text="ada")).to_contain_text("lost on time")
    page.reload()
    button(page, "And 2 more").click()
    button(page, "Dismiss all").click()
    expect(page).not_to_have_title(re.compile("●"))


def test_news_is_not_lost_among_a_bot_s_many_games_nor_stopped_by_a_restore(server, visit):
    ada, ben = server.register(), server.register()
    page = visit(f"{server.url}/#/rules", ada, refused=True)
    await_following(page)
    page.goto("about:blank")
    among_bots = {"bots": ["random", "careful"], "join": False, "rules": Rules(lives=1)}
    id = ada.create_tournament(games=110, parallel=110, **among_bots).id
    ada.start_tournament(id)
    ada.tournament(id, wait=PATIENCE)
    ben.cancel(ben.create_game(invite=[ada.me().name]).id)
    page.goto(f"{server.url}/#/rules")
    expect(news(page)).to_have_text(["The host cancelled the game", "The tournament is over"])

    key, lost = f"neu.news {ada.me().id}", json.dumps({"cursor": spell_cursor((1, 1)), "items": []})
    page.goto(f"{server.url}/healthz")
    page.evaluate("([key, value]) => localStorage[key] = value", [key, lost])
    page.goto(f"{server.url}/#/rules")
    eventually(lambda: page.evaluate("(key) => localStorage[key]", key) != lost)
    ben.start(ben.create_game(invite=[ada.me().name]).id, fill="random")
    expect(news(page)).to_have_text(["The game started without you"])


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
        set_hidden(tab, True)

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


def test_a_tab_that_opens_in_the_background_leaves_the_news_to_the_one_in_view(server, visit):
    page = visit(f"{server.url}/#/rules", server.register())
    await_following(page)
    hidden = page.context.new_page()
    hidden.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    with page.expect_request("**/v1/me?"):  # A tab that takes over starts with this.
        hidden.goto(f"{server.url}/#/rules")
