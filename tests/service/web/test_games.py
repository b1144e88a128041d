from datetime import datetime, timedelta, timezone
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.service.web.tables import button, link, table_of
from tests.support.databases import sql
from tests.support.servers import eventually, unique


def top_of(locator):
    return pytest.approx(locator.bounding_box()["y"], abs=1)


def test_back_a_reload_and_new_rows_keep_the_game_that_the_reader_was_at(server, visit):
    ada = server.register()

    def finish_games(count):
        return [ada.resign(ada.create_game(bots=["careful"]).id).id for _ in range(count)]

    oldest, *_ = finish_games(22)
    page = visit("about:blank", ada)
    page.clock.install()
    page.goto(f"{ada.url}/#/games?{urlencode({'player': ada.me().name})}")
    page.evaluate("document.body.style.overflowAnchor = 'none'")  # As in Safari, which has none.
    games = page.locator(".game")
    row, last_at_first = page.locator(f'.game[href*="{oldest}"]'), games.nth(19)
    last_at_first.scroll_into_view_if_needed()
    held = page.locator(f'.game[href="{last_at_first.get_attribute("href")}"]')
    top = top_of(held)
    finish_games(3)
    page.clock.fast_forward(10_000)
    expect(games).to_have_count(23)
    assert held.bounding_box()["y"] == top

    button(page, "Show more").click()
    row.scroll_into_view_if_needed()
    top = top_of(row)
    row.click()
    page.locator(".timeline").wait_for()
    page.reload()
    finish_games(50)
    page.go_back()
    expect(row).to_be_focused()
    assert row.bounding_box()["y"] == top

    row.blur()
    page.evaluate("scrollBy(0, -200)")
    expect(row).not_to_be_in_viewport()
    held = page.locator(f'.game[href="{games.nth(-6).get_attribute("href")}"]')
    top = top_of(held)
    finish_games(2)
    page.reload()
    expect(games).to_have_count(77)
    assert held.bounding_box()["y"] == top


def test_games_are_found_by_part_of_a_name_by_opponent_and_by_the_reader_s_day(server, visit):
    part = unique("x")
    ada, ben, cy = server.register(f"{part} ada"), server.register(f"{part} ben"), server.register()
    for other in (cy, ben):
        id, _ = table_of([ada, other], "", "")
        ended = other.resign(id).finished_at
    # A zone in which that moment is on another day than in UTC.
    hours = 14 if ended.hour >= 12 else -12
    day = ended.astimezone(timezone(timedelta(hours=hours))).date()
    page = visit(f"{server.url}/#/games", timezone_id=f"Etc/GMT{-hours:+}")

    def search(label, text):
        page.get_by_label(label, exact=True).fill(str(text))
        button(page, "Filter").click()

    search("Player", part)
    link(page, ada.me().name).click()
    expect(page.locator(".game")).to_have_count(2)
    search("Opponent", "nobody at all")
    expect(page.get_by_text("Nobody here is called “nobody at all”")).to_be_visible()
    search("Opponent", f"{part} b")
    expect(page.locator(".game")).to_have_count(1)
    page.get_by_text("By date or kind").click()
    search("Finished from", day + timedelta(1))
    expect(page.get_by_text("No games here yet")).to_be_visible()
    page.get_by_label("Finished until").fill(str(day))
    search("Finished from", day)
    expect(page.locator(".game")).to_contain_text([ben.me().name])


def test_rows_are_in_the_order_of_their_times_and_say_who_is_missing(server, visit):
    ada, ben = server.register(), server.register("ben")
    leased = ben.create_game(seats=3, turn_seconds=600, lease_seconds=600).id
    lapse = "UPDATE leases SET until = (SELECT min(created_at) FROM players) WHERE id = :id"
    sql(server.database_url, lapse, id=leased)
    page = visit(f"{server.url}/#/rules", ada)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    link(page, "Games").click()
    link(page, "Your games").click()
    expect(page.get_by_text("No games here yet")).to_be_visible()

    first, second, playing = (ada.create_game(bots=["careful"], first_seat=0) for _ in range(3))
    ended = [ada.resign(table.id).finished_at for table in (second, first)]
    button(page, "Filter").click()
    expect(page.locator(".game")).to_contain_text(["Your turn", "Finished", "Finished"])
    shown = [time.get_attribute("datetime") for time in page.locator(".game time").all()]
    assert [*map(datetime.fromisoformat, shown)] == [playing.created_at, *ended[::-1]]

    eventually(lambda: ada.table(leased).seats[0].away)
    ada.join(leased)
    link(page, "Games").first.click()
    expect(page.locator(f'.game[href*="{leased}"]')).to_contain_text(f"{ben.me().name} (away)")
    newest = page.locator(f'.game[href*="{first.id}"], .game[href*="{second.id}"]')
    expect(newest.first).to_have_attribute("href", f"#/games/{first.id}?step=0")
    page.get_by_label("Status").select_option("Finished")
    button(page, "Filter").click()
    expect(page.locator(f'.game[href*="{leased}"]')).to_have_count(0)


# Each colour is painted, since the browser gives a mixed one in its own colour space.
CONTRASTS = """(cells) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  function luminance(colour) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  return cells.map((cell) => getComputedStyle(cell)).map(({ color, backgroundColor }) => {
    const ratio = luminance(color) / luminance(backgroundColor);
    return Math.max(ratio, 1 / ratio);
  });
}"""
WHY_OUT = {
    "withdrew": "Withdrew",
    "removed": "Removed",
    "absent": "Stayed away",
    "banned": "Banned",
}


def large_tournament(page, server):
    """Give the page 40 entrants with one rank, of whom the last four are out, and open it."""
    ada = server.register()
    id = ada.create_tournament(bots=["careful"]).id
    answer = page.request.get(f"{server.url}/v1/tournaments/{id}").json()
    ada.cancel_tournament(id)
    lines = [
        answer["standings"][0]
        | {"name": f"n{n}", "player_id": f"p{n}", "rank": 1, "score": 0.5, "games": 39}
        | {"withdrawn": bool(left), "left": left, "resigned": int(bool(left))}
        for n, left in enumerate([None] * 36 + [*WHY_OUT], 1)
    ]
    names = [line["name"] for line in lines]
    cross = {name: {other: n % 11 / 10 for n, other in enumerate(names)} for name in names}
    answer |= {"status": "finished", "standings": lines, "cross": cross}
    page.route(f"**/v1/tournaments/{id}?*", lambda route: route.fulfill(json=answer))
    page.goto(f"{server.url}/#/tournaments/{id}")
    return lines


def test_a_phone_can_read_a_large_cross_table_and_comes_back_to_its_cell(server, visit):
    page = visit("about:blank", viewport={"width": 320, "height": 568})
    lines = large_tournament(page, server)
    expect(page.locator(".versus")).to_have_text([str(n) for n in range(1, 33)])
    expect(page.locator("[data-withdrawn] .entrant small")).to_have_text([*WHY_OUT.values()])
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        cells = page.locator("tbody tr:is(:first-child, :last-child) .meeting a")
        assert min(cells.evaluate_all(CONTRASTS)) >= 4.5, theme

    page.get_by_label("Against places").select_option(index=1)
    page.locator(".scroller").evaluate("(scroller) => scroller.scrollBy(300, 0)")
    column = page.locator('.versus[title="n38"]')
    left = column.bounding_box()["x"]
    page.reload()
    assert column.bounding_box()["x"] == pytest.approx(left, abs=1)

    cell = page.locator('[aria-label^="n20 against n38:"]')
    cell.scroll_into_view_if_needed()
    box = cell.bounding_box()
    cell.click()
    page.locator(".filters").wait_for()
    lines.insert(14, lines.pop(37))
    page.go_back()
    expect(cell).to_be_focused()
    assert cell.bounding_box() == pytest.approx(box, abs=1)
