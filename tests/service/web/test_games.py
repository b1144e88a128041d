from datetime import datetime, timedelta, timezone
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.service.web.tables import button, link, table_of
from tests.support.servers import unique


def test_back_and_a_reload_find_the_list_as_long_and_as_far_down_as_it_was(server, visit):
    ada = server.register()
    ada.resign(oldest := ada.create_game(bots=["careful"]).id)
    for _ in range(21):
        ada.create_game(private=True)
    page = visit(f"{ada.url}/#/games?{urlencode({'player': ada.me().name})}", ada)
    button(page, "Show more").click()
    row = page.locator(f'.game[href*="{oldest}"]')
    row.click()
    page.locator(".timeline").wait_for()
    page.go_back()
    expect(row).to_be_in_viewport()
    page.reload()
    expect(row).to_be_in_viewport()
    assert page.evaluate("scrollY") > 500

    page.get_by_label("Status").select_option("Finished")
    button(page, "Filter").click()
    expect(page.locator(".game")).to_have_count(1)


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


def test_filter_reads_the_same_list_again_at_once(server, visit):
    ada = server.register()
    page = visit(f"{server.url}/#/rules", ada)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    link(page, "Games").click()
    link(page, "Your games").click()
    expect(page.get_by_text("No games here yet")).to_be_visible()
    ada.create_game(bots=["careful"], first_seat=0)
    button(page, "Filter").click()
    expect(page.locator(".game")).to_contain_text(["Your turn"])


def test_finished_games_are_listed_by_their_end_and_show_its_time(server, visit):
    ada = server.register()
    first, second, playing = (ada.create_game(bots=["careful"]) for _ in range(3))
    ended = [ada.resign(table.id) for table in (second, first)][::-1]

    def times(page, count):
        expect(page.locator(".game")).to_have_count(count)
        shown = page.locator(".game time").all()
        return [datetime.fromisoformat(time.get_attribute("datetime")) for time in shown]

    ends = [table.finished_at for table in ended]
    page = visit(f"{server.url}/#/games?player={ada.me().name}&status=finished")
    assert times(page, 2) == ends
    page.goto(f"{server.url}/#/players/{ada.me().id}")
    assert times(page, 3) == [playing.created_at, *ends]
