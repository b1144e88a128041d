from playwright.sync_api import expect

from tests.service.web.tables import button, link
from tests.support.servers import unique


def lose_a_match(player):
    player.resign(id := player.match(bots=["careful"]).id)
    return id


def test_a_player_is_found_by_part_of_the_name_and_challenged(server, visit):
    part = unique("mid")
    ada, ben = server.register(), server.register(f"ben {part}")
    first, _ = lose_a_match(ben), lose_a_match(ben)
    page = visit(f"{server.url}/#/leaderboard", ada)
    page.get_by_label("Find a player").fill(part.upper())
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.get_by_role("columnheader", name="Wins in all games")).to_be_visible()
    link(page, ben.me().name).click()

    expect(page.locator(".figures dd").first).to_contain_text(str(round(ben.me().rating)))
    assert len(page.locator("polyline").get_attribute("points").split()) == 3
    page.get_by_role("slider", name="Rating over time").press("ArrowLeft")
    expect(link(page, "Place 2")).to_have_attribute("href", f"#/games/{first}?step=0")
    lose_a_match(ben)
    expect(page.locator(".opponents tbody tr")).to_contain_text(["0–3"])
    expect(page.locator(".figures dd").nth(2)).to_have_text("3")

    link(page, "Challenge").click()
    button(page, "Invite friends").click()
    page.wait_for_url("**/#/games/*")
    assert [invitation.creator_name for invitation in ben.invitations()] == [ada.me().name]
    for _ in range(3):
        page.go_back()
    expect(page.get_by_label("Find a player")).to_have_value(part.upper())


def test_the_leaderboard_keeps_itself_fresh(server, visit):
    page = visit(f"{server.url}/#/leaderboard", ada := server.register())
    page.get_by_label("Find a player").wait_for()
    lose_a_match(ada)
    expect(page.locator('tr[aria-current="true"]')).to_contain_text(ada.me().name)


def test_a_player_or_a_tournament_that_is_not_there_is_named_as_such(server, visit):
    page = visit(f"{server.url}/#/players/nobody", refused=True)
    expect(page.get_by_role("heading")).to_contain_text("no such player")
    page.goto(f"{server.url}/#/tournaments/nothing")
    expect(page.get_by_role("heading")).to_contain_text("no such tournament")
