"""What the pages do when someone has walked away, on a server whose clock the test moves."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.service.web.tables import await_following, button, confirm, news, sign_out
from tests.support.servers import eventually


def hurry(page):
    """The page then renews its leases, and so learns the time, without its pause."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def renewed(page):
    with page.expect_response("**/v1/leases?"):
        hurry(page)


@contextmanager
def closing_a_tab(site):
    """Its last request must arrive before the test moves the clock."""
    before = site.closings
    yield
    eventually(lambda: site.closings > before, "the tab's last request")


def opened_id(page):
    page.wait_for_url("**/#/games/*")
    return page.url.rpartition("/")[2]


def test_a_guest_is_offered_the_start_and_then_a_clock_without_a_reload(
    site, players, visit, later
):
    ada, bob = players
    id = ada.create_game(seats=3, first_seat=0).id
    page = visit(f"{site.url}/#/games/{id}", bob, viewport={"width": 320, "height": 568})
    button(page, "Take a seat").click()
    expect(page.get_by_text("If nothing changes for two minutes")).to_be_in_viewport(ratio=1)
    expect(button(page, "Fill and start")).to_have_count(0)
    later(seconds=125)
    hurry(page)
    expect(button(page, "Fill and start")).to_be_visible()
    expect(button(page, "Start with 2")).to_be_in_viewport(ratio=1)
    button(page, "Start with 2").click()
    confirm(page, "Start with 2")

    expect(page.get_by_text("If nobody plays for two minutes")).to_be_visible()
    later(seconds=125)
    hurry(page)
    button(page.locator(".call"), "Start a clock").click()
    expect(page.get_by_label("Turn clock").locator("option").first).to_have_text("1 minute")
    confirm(page, "Start a clock")
    expect(page.get_by_role("timer")).to_be_visible()


def test_an_invitation_waits_for_its_host_to_open_the_site_again(site, players, visit, later):
    ada, bob = players
    host = visit(f"{site.url}/#/?invite=bob", ada)
    button(host, "Invite friends").click()
    id = opened_id(host)
    with closing_a_tab(site):
        host.goto("about:blank")
    later(hours=3)
    guest = visit(site.url, bob)
    button(guest, "Join").first.click()
    expect(guest.locator(".call")).to_contain_text("Waiting for ada to come back")
    expect(guest.get_by_role("group", name="ada")).to_contain_text("away")
    assert bob.table(id).deadline is None

    host.goto(f"{site.url}/#/rules")
    expect(guest.locator(".holding")).to_have_count(3)
    expect(host.get_by_role("link", name="Go to the game")).to_be_visible()

    ada.resign(id)
    host.goto(f"{site.url}/#/?invite=bob")
    button(host, "Invite friends").click()
    id = opened_id(host)
    with closing_a_tab(site):
        host.goto("about:blank")
    later(hours=3)
    bob.join(id)
    later(minutes=3)
    bob.start(id, fill="random")
    host.goto(f"{site.url}/#/rules")
    expect(news(host).first).to_have_text("The game started without you")


def test_a_host_is_back_on_opening_the_table_on_another_device(site, players, visit, later):
    ada, bob = players
    id = ada.create_game(turn_seconds=60, lease_seconds=90).id
    later(hours=3)
    bob.join(id)
    expect(visit(f"{site.url}/#/games/{id}", ada).locator(".holding")).to_have_count(3)


def test_a_request_for_a_match_outlasts_a_reload_and_an_outage_but_not_its_tab(
    site, players, visit, later
):
    ada, _ = players
    of_her_bot = ada.match().id
    page = visit(site.url, ada)
    await_following(page)
    button(page, "Find a match").click()
    first = opened_id(page)
    with closing_a_tab(site):
        page.reload()
    button(page, "Leave the table").wait_for()
    renewed(page)
    later(seconds=80)
    assert ada.table(first).status == "waiting"

    later(hours=1)
    hurry(page)
    page.wait_for_url(lambda url: first not in url)
    second = opened_id(page)
    assert ada.table(second).you

    hurry(page)
    expect(page.locator("[data-news]")).to_have_count(0)

    with closing_a_tab(site):
        page.goto("about:blank")
    later(seconds=15)
    assert [table.id for table in ada.games(status="waiting")] == [of_her_bot]
    later(hours=1)
    page.goto(f"{site.url}/#/rules")
    expect(news(page).first).to_have_text("You were gone, so the search for a match stopped")


def test_no_game_starts_for_a_host_who_has_signed_out(site, players, visit, later):
    ada, bob = players
    page = visit(site.url, ada)
    button(page, "With friends").click()
    button(page, "Invite friends").click()
    id = opened_id(page)
    page.get_by_label("Invitation link").wait_for()
    sign_out(page)
    later(seconds=6)
    assert bob.join(id).status == "waiting"
