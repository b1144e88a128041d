from playwright.sync_api import expect

from tests.service.web.tables import button, link
from tests.support.servers import unique


def lose_a_match(player):
    player.resign(id := player.match(bots=["careful"]).id)
    return id


def test_a_player_is_found_looked_at_and_challenged_and_back_retraces_the_way(own_server, visit):
    server, part = own_server, unique("zoe")
    ada, ben = server.register(), server.register(f"ben{part.replace('zoe', 'Zoë')}")
    rivals = [server.register(f"山田{n}太郎") for n in range(7)]
    for rival in rivals:
        ben.resign(rival.join(ben.create_game().id).id)
    first, _, _ = (lose_a_match(ben) for _ in range(3))
    page = visit("about:blank", ada, refused=True)
    page.clock.install()
    page.goto(f"{server.url}/#/leaderboard")
    page.get_by_label("Find a player").wait_for()
    lose_a_match(ada)
    page.clock.fast_forward(10_000)
    expect(page.locator('tr[aria-current="true"]')).to_contain_text(ada.me().name)
    page.get_by_label("Find a player").fill(part.upper())
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.get_by_role("columnheader", name="Wins in all games")).to_be_visible()
    link(page, ben.me().name).click()

    rank = [player.id for player in ben.leaderboard()].index(ben.me().id) + 1
    figures = page.locator(".figures dd")
    expect(figures.nth(1)).to_contain_text(str(round(ben.me().rating)))
    expect(figures.first).to_have_text(str(rank))
    assert len(page.locator("polyline").get_attribute("points").split()) == 4
    plot, match = page.locator(".plot"), page.locator("figcaption a")
    plot.click(position={"x": 5, "y": 50})
    plot.hover(position={"x": plot.bounding_box()["width"] - 5, "y": 5})
    match.click()
    page.wait_for_url(f"**/#/games/{first}?step=0")
    page.locator(".timeline").wait_for()
    lose_a_match(ben)
    page.go_back()
    expect(match).to_have_attribute("href", f"#/games/{first}?step=0")
    page.get_by_role("slider", name="Rating over time").press("ArrowRight")
    expect(match).not_to_have_attribute("href", f"#/games/{first}?step=0")

    lose_a_match(ben)
    page.clock.fast_forward(10_000)
    page.clock.fast_forward(1000)
    opponents = page.locator(".opponents tbody tr")
    expect(opponents.first).to_contain_text("0–5")
    expect(figures.nth(3)).to_have_text("5")
    expect(opponents).to_have_count(5)
    button(page, "Show more").click()
    expect(opponents).to_have_count(8)
    page.get_by_label("Find an opponent").fill("6太")
    expect(opponents.locator("th")).to_have_text([rivals[6].me().name])

    link(page, "Challenge").click()
    button(page, "Invite friends").click()
    page.wait_for_url("**/#/games/*")
    assert [invitation.creator_name for invitation in ben.invitations()] == [ada.me().name]
    for _ in range(2):
        page.go_back()
    expect(page.get_by_label("Find an opponent")).to_have_value("6太")
    page.go_back()
    expect(page.get_by_label("Find a player")).to_have_value(part.upper())

    for address, missing in [("players/nobody", "player"), ("tournaments/nothing", "tournament")]:
        page.goto(f"{server.url}/#/{address}")
        expect(page.get_by_role("heading")).to_contain_text(f"no such {missing}")
