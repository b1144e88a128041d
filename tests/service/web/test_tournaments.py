import csv
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from neu_sdk import EntryTerms, Rules
from tests.service.web.tables import await_following, button, confirm, go, link, news, set_hidden
from tests.support.servers import PATIENCE, eventually


def open_game(player, tournament_id):
    games = eventually(lambda: list(player.games(tournament=tournament_id, status="playing")))
    return games[0].id


def standing(player, tournament_id):
    id = player.me().id
    return next(each for each in player.tournament(tournament_id).standings if each.player_id == id)


def row(page, player):
    return page.get_by_role("row").filter(has=link(page, player.me().name))


def test_friends_enter_by_link_and_are_taken_from_game_to_game_wherever_they_are(server, visit):
    ada, ben = server.register(), server.register("ben<b>")
    host = visit(
        f"{server.url}/#/tournaments", ada, permissions=["clipboard-read", "clipboard-write"]
    )
    host.get_by_text("New tournament").click()
    host.get_by_label("Name of the tournament").fill("<i>Friday</i> & more")
    button(host, "Create").click()
    expect(button(host, "Start")).to_be_disabled()
    address = host.locator(".address").inner_text()
    id = address.rpartition("/")[2]
    button(host, "Copy command").click()
    command = host.evaluate("navigator.clipboard.readText()")
    assert command == f'neu run bot.py --name NAME --tournament "{address}"'

    guest = visit("about:blank", ben)
    guest.clock.install()
    guest.goto(f"{address}.")
    expect(guest.get_by_role("heading", level=1)).to_contain_text("<i>Friday</i> & more")
    assert guest.evaluate("location.href") == address
    button(guest, "Enter").dblclick()
    button(host, "Start").click()
    confirm(host, "Start")
    first = open_game(ada, id)
    for page in (host, guest):
        page.wait_for_url(f"**/#/games/{first}")
        expect(page.get_by_role("timer")).to_be_visible()

    host.go_back()
    expect(link(host, "Go to your game")).to_be_visible()
    expect(host.locator(".under-way li")).to_have_count(1)
    ben.resign(first)
    second = open_game(ada, id)
    host.wait_for_url(f"**/#/games/{second}")
    expect(guest.locator(".hint")).to_contain_text("Your next game opens by itself.")
    link(guest, "Review the game").click()
    guest.reload()
    button(guest, "Dismiss").first.click()
    guest.clock.fast_forward(7500)  # The clock of the next game starts after 10 s.
    assert guest.evaluate("location.hash") == f"#/games/{second}"
    guest.get_by_role("timer").wait_for()

    go(host, "rules")
    ben.resign(second)
    expect(guest.locator(".hint")).to_contain_text("The tournament is over.")
    expect(news(host).first).to_have_text("The tournament is over. Your place: 1")
    link(host, "Open").first.click()
    expect(host.get_by_text(f"{ada.me().name} wins!")).to_be_visible()
    expect(host.locator("td.score")).to_have_text(["100.0%", "0.0%"])
    with host.expect_download() as download:
        link(host, "Standings as CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == [ada.me().name, ben.me().name]


@contextmanager
def locked(page):
    """Hide the page and stop all its scripts. Playwright does not let Chromium itself freeze it."""
    phone, stops = page.context.new_cdp_session(page), []
    phone.on("Debugger.paused", lambda event: stops.append(event))
    phone.send("Debugger.enable")
    set_hidden(page, True)
    phone.send("Debugger.pause")
    eventually(lambda: phone.send("Page.getNavigationHistory") and stops, "the scripts to stop")
    yield
    phone.send("Debugger.disable")
    set_hidden(page, False)


def test_a_tab_that_was_frozen_wakes_to_its_next_game_and_is_told_when_all_are_played(
    server, visit
):
    ada, ben, host = server.register(), server.register("ben"), server.register()
    id = host.create_tournament(bots=["careful"], games=1, parallel=2, join=False).id
    ada.enter_tournament(id, parallel=1, in_person=True)
    ben.enter_tournament(id)
    host.start_tournament(id)

    def own_game():
        return eventually(lambda: ada.turns().unfinished_ids)[0]

    page = visit(f"{server.url}/#/tournaments/{id}", ada, viewport={"width": 390, "height": 720})
    page.wait_for_url(f"**/#/games/{(first := own_game())}")
    page.get_by_role("timer").wait_for()
    # A locked phone also loses its connections, and is not told so.
    page.route(re.compile("wait=[1-9]"), lambda route: None)
    page.clock.install()
    page.reload()
    page.get_by_role("timer").wait_for()
    with locked(page):
        ada.resign(first)
        second = own_game()
    link(page, "Go to the game").wait_for()
    page.clock.fast_forward(7500)
    assert page.evaluate("location.hash") == f"#/games/{second}"
    page.get_by_role("timer").wait_for()

    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    ada.resign(second)
    expect(page.locator(".hint")).to_contain_text("You have played all your games.")
    host.cancel_tournament(id)


def test_the_standings_update_by_themselves_and_each_cell_leads_to_its_games(server, visit):
    ada = server.register()
    bots = ["careful", "random", "expert"]
    id = ada.create_tournament(bots=bots, join=False, games=4, rules=Rules(lives=1)).id
    page = visit(f"{server.url}/#/tournaments/{id}")
    expect(page.locator(".entrants li")).to_have_count(3)
    ada.start_tournament(id)
    expect(page.get_by_text("12 of 12 games")).to_be_visible()

    tournament = ada.tournament(id)
    best, second, third = (line.name for line in tournament.standings)
    expect(page.locator("tbody .entrant a")).to_have_text([best, second, third])
    for bar, line in zip(page.locator(".interval").all(), tournament.standings, strict=True):
        ends = [int(end) / 100 for end in re.findall(r"\d+", bar.get_attribute("aria-label"))]
        assert abs(ends[0] - line.low) + abs(ends[1] - line.high) <= 0.01

    page.locator('.meeting [tabindex="0"]').focus()
    page.keyboard.press("ArrowDown")
    score = f"{tournament.cross[third][second]:.0%}"
    expect(link(page, f"{third} against {second}: {score}")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".game")).to_have_count(4)
    expect(page.locator(".game").filter(has_text=best)).to_have_count(0)


def test_a_tournament_that_changes_all_the_time_is_read_once_a_second(server, visit):
    ada = server.register()
    id = ada.create_tournament().id
    page, reads = visit(f"{server.url}/#/rules"), []

    def always_newer(route):
        reads.append(route.request.url)
        answer = page.request.get(f"{server.url}/v1/tournaments/{id}").json()
        route.fulfill(json=answer | {"version": len(reads), "name": f"Version {len(reads)}"})

    page.route(f"**/v1/tournaments/{id}?*", always_newer)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(f"{server.url}/#/tournaments/{id}")
    heading = page.get_by_role("heading", level=1)
    expect(heading).to_contain_text("Version 2")
    page.clock.run_for(900)
    assert len(reads) == 2
    page.clock.run_for(200)
    expect(heading).to_contain_text("Version 3")
    page.unroute_all(behavior="ignoreErrors")


def test_the_creator_invites_removes_and_cancels_and_an_entrant_withdraws(server, visit):
    ada, ben, cy, dee = (server.register(name) for name in ["ada", "ben", "cy, jr", "dee"])
    names = {player: player.me().name for player in (ben, cy, dee)}
    guest = visit(f"{server.url}/#/rules", ben)
    host = visit(f"{server.url}/#/tournaments", ada, refused=True)
    host.get_by_text("New tournament").click()
    host.get_by_label("Games for each pair").fill("3")
    host.keyboard.press("Tab")
    host.get_by_label("Played by").select_option("Bots")
    host.get_by_label("Games at once").fill("2")
    for bot in ["careful", "random"]:
        host.get_by_role("checkbox", name=bot).check()
    host.get_by_text("Who may enter").click()
    host.get_by_label("Only these players").fill(f"{names[ben]}, nobody at all")
    button(host, "Create").click()
    expect(host.get_by_text("Nobody here is called “nobody at all”")).to_be_visible()
    host.get_by_label("Only these players").fill(f"{names[ben]}, {names[dee]}\n{names[cy]}\n")
    start = host.get_by_label("Start time")
    start.press_sequentially("0101")
    host.get_by_text("Who may enter").click()
    button(host, "Create").click()
    expect(start).to_have_accessible_description("Give both a date and a time, or neither.")
    start.fill("2020-01-01T09:00")
    button(host, "Create").click()
    expect(start).to_have_accessible_description(re.compile("Give a time within the next year"))
    start.fill("")
    button(host, "Create").click()

    button(host, f"Remove {names[dee]}").click()
    confirm(host, "Remove")
    link(guest, "Open").click()
    button(guest, "Enter").click()
    guest.get_by_label("Take me to my games").uncheck()
    expect(host.locator(".entrants [data-awaited]")).to_have_text([re.compile(names[cy])])
    cy.enter_tournament(id := host.url.rpartition("/")[2])
    guest.locator(".cross").wait_for()
    button(guest, "Withdraw").click()
    confirm(guest, "Withdraw")
    expect(row(host, ben)).to_contain_text("Withdrew")
    expect(guest.get_by_text("You have withdrawn.")).to_be_visible()
    button(host, "Remove an entrant").click()
    confirm(host, "random")
    confirm(host, "Remove")
    expect(host.locator("[data-withdrawn]").filter(has_text="random")).to_contain_text("Removed")
    assert guest.url == host.url

    button(host, "Cancel the tournament").click()
    confirm(host, "Cancel the tournament")
    expect(guest.get_by_text("The creator cancelled the tournament.")).to_be_visible()
    tournament = ada.tournament(id)
    assert (tournament.games, tournament.parallel, tournament.you) == (3, 2, None)


@pytest.mark.parametrize(("entrants", "columns"), [(40, 32), (256, 8)])
def test_the_cross_table_of_a_large_tournament_is_shown_some_columns_at_a_time(
    server, visit, entrants, columns
):
    ada = server.register()
    id = ada.create_tournament(bots=["careful", "random"], join=False, rules=Rules(lives=1)).id
    ada.start_tournament(id)
    ada.tournament(id, wait=PATIENCE)
    page = visit(f"{server.url}/#/rules")
    answer = page.request.get(f"{server.url}/v1/tournaments/{id}").json()
    names = ["constructor", *(f"bot {number}" for number in range(2, entrants + 1))]
    answer["standings"] = [
        answer["standings"][0] | {"name": name, "player_id": str(rank), "rank": rank}
        for rank, name in enumerate(names, 1)
    ]
    answer["cross"] = {"bot 2": {"bot 40": 0.75}, "bot 40": {"bot 2": 0.25}}
    page.route(f"**/v1/tournaments/{id}?*", lambda route: route.fulfill(json=answer))
    page.goto(f"{server.url}/#/tournaments/{id}")
    expect(page.locator(".meeting")).to_have_count(entrants * columns)
    expect(page.locator(".meeting a")).to_have_text(["25"])
    page.get_by_label("Against places").select_option("32")
    expect(page.locator(".meeting a")).to_have_text(["75"])


def test_nothing_that_ends_a_tournament_happens_unasked_or_untold(server, visit):
    ada, ben, cy = (server.register(name) for name in ["ada", "ben", "cy"])
    next_week = datetime.now(UTC) + timedelta(days=7)
    id = ada.create_tournament(invite=[ben.me().name], starts_at=next_week, late_entry=True).id
    ben.enter_tournament(id)
    page, outsider = (visit(f"{server.url}/#/tournaments/{id}", each) for each in (ada, cy))
    expect(outsider.get_by_role("heading", level=1)).to_contain_text("By invitation")
    for name, warning in [
        ("Withdraw", "cancels the tournament for everyone"),
        ("Start", "is set for"),
    ]:
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_contain_text(warning)
        page.keyboard.press("Escape")
    assert ada.tournament(id).status == "waiting"
    ada.start_tournament(id)
    outsider.locator(".cross").wait_for()
    expect(outsider.locator(".tournament button")).to_have_count(0)
    ada.cancel_tournament(id)

    id = ben.create_tournament(join=False, turn_seconds=300).id
    for player in (ada, cy):
        player.enter_tournament(id)
    ben.start_tournament(id)
    go(page, f"games/{open_game(ada, id)}")
    go(outsider, "rules")
    expect(link(page, "Part of a tournament")).to_have_attribute("href", f"#/tournaments/{id}")
    ben.withdraw(id, cy.me().id)
    expect(page.locator(".hint")).to_contain_text(
        f"{cy.me().name} was removed from the tournament."
    )
    expect(news(outsider)).to_have_text(["The creator has removed you", "The tournament is over"])
    link(page, "To the tournament").click()
    expect(page.get_by_text(f"It ended because only {ada.me().name} was left.")).to_be_visible()
    expect(row(page, cy)).not_to_contain_text("resigned")
    expect(page.locator(".champion, [data-medal]")).to_have_count(0)


def test_a_creator_who_plays_among_bots_has_one_game_at_a_time_and_removes_nobody(server, visit):
    ada, ben = server.register(), server.register("ben")
    page = visit(f"{server.url}/#/tournaments", ada)
    page.get_by_text("New tournament").click()
    page.get_by_label("Played by").select_option("Bots")
    page.get_by_label("I play too").check()
    page.get_by_text("Who may enter").click()
    page.get_by_label("Only these players").fill(ben.me().name)
    page.get_by_label("Let players enter after the start").check()
    page.get_by_label("wait for those who are away").select_option("3600")

    def after_the_guest(route):
        ben.enter_tournament(route.request.url.split("/")[-2])
        route.continue_()

    page.route("**/entrants?*", after_the_guest)
    button(page, "Create").click()
    link(page, "Part of a tournament").click()
    expect(button(page, "Cancel the tournament")).to_be_visible()
    expect(button(page, "Remove an entrant")).to_have_count(0)
    tournament = ada.tournament(page.url.rpartition("/")[2])
    assert (tournament.parallel, tournament.late_entry, tournament.away_seconds) == (8, True, 3600)
    assert len(list(ada.games(tournament=tournament.id))) == 1
    ada.cancel_tournament(tournament.id)


def test_a_bot_keeps_its_pace_and_its_games_while_its_owner_looks_on(server, visit):
    ada = server.register()
    id = ada.create_tournament(bots=["careful"], games=9, parallel=8, turn_seconds=300).id
    ada.enter_tournament(id, parallel=1)
    ada.start_tournament(id)
    page = visit("about:blank", ada)
    page.clock.install()
    page.goto(f"{server.url}/#/tournaments/{id}")
    expect(link(page, "Go to your game")).to_be_visible()
    expect(news(page)).to_have_count(0)
    button(page, "Play here, one game at a time").click()
    link(page, "Part of a tournament").click()
    assert ada.tournament(id).your_terms == EntryTerms(1, in_person=True)

    page.get_by_label("Take me to my games").uncheck()
    ada.resign(first := open_game(ada, id))
    expect(link(page, "Go to your game")).not_to_have_attribute("href", f"#/games/{first}")
    link(page, "Go to the game").wait_for()
    page.clock.run_for(10_000)
    assert page.evaluate("location.hash") == f"#/tournaments/{id}"
    ada.cancel_tournament(id)


def test_a_break_begins_after_the_game_in_play_and_ends_with_one_press(server, visit):
    ada, ben = server.register(), server.register("ben")
    id = ada.create_tournament(turn_seconds=300).id
    ada.enter_tournament(id, in_person=True)
    ben.enter_tournament(id)
    ada.start_tournament(id)
    address, first = f"{server.url}/#/tournaments/{id}", open_game(ada, id)
    page, onlooker = visit(address, ada), visit(address)
    link(page, "Part of a tournament").click()
    await_following(page)
    button(page, "Take a break").click()
    expect(page.locator(".absence")).to_contain_text("You are away, and get no new games")
    link(page, "Go to your game").click()
    page.get_by_role("group", name="Your hand").wait_for()

    ben.resign(first)
    expect(page.locator(".hint")).to_contain_text("You get no new game while you are away.")
    expect(news(page)).to_have_text(["You are away, and get no new games"])
    go(page, "tournaments")
    expect(page.locator(f'.game[href$="{id}"]')).to_contain_text("You are away")
    go(page, f"tournaments/{id}")
    expect(page.locator(".absence")).to_contain_text("Come back by")
    expect(onlooker.locator(".absence")).to_contain_text(f"Waiting for {ada.me().name}")
    expect(row(onlooker, ada).locator("small")).to_have_text(["Away"])
    expect(row(onlooker, ben).locator("small")).to_have_text(["1 resigned"])

    button(page, "I'm back").click()
    page.wait_for_url(f"**/#/games/{open_game(ada, id)}")
    expect(onlooker.locator(".absence")).to_have_count(0)
    ada.cancel_tournament(id)


def test_an_entrant_who_has_lost_on_time_is_told_so_on_a_phone(players, visit, later):
    ada, _ = players
    id = ada.create_tournament(bots=["careful"], turn_seconds=1, away_seconds=600).id
    ada.start_tournament(id)
    eventually(lambda: later(seconds=2) or standing(ada, id).away)
    page = visit(f"{ada.url}/#/tournaments/{id}", ada, viewport={"width": 360, "height": 740})
    expect(page.locator(".absence")).to_contain_text("You lost a game on time")
    remarks = row(page, ada).locator("small:visible")
    expect(remarks).to_have_text(["Away", "1 lost on time", "2 late moves"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.cancel_tournament(id)

    await_following(page)
    id = ada.create_tournament(bots=["careful"], away_seconds=1).id
    ada.enter_tournament(id, parallel=0)
    ada.start_tournament(id)
    eventually(lambda: later(seconds=2) or ada.tournament(id).status != "playing")
    button(page, "And 1 more").click()
    expect(news(page)).to_have_text(
        ["You stayed away, and were withdrawn", "The tournament is over"]
    )
    link(page, "Open").last.click()
    expect(row(page, ada)).to_contain_text("Stayed away")


def test_a_latecomer_takes_the_last_place_in_a_running_tournament(server, visit):
    ada, ben, cy = (server.register(name) for name in ["ada", "ben", "cy"])
    terms = {"games": 100_000, "parallel": 4, "turn_seconds": 300, "late_entry": True}
    id = ada.create_tournament(bots=["careful"], **terms).id
    ada.start_tournament(id)
    page, too_late = (visit(f"{server.url}/#/tournaments/{id}", each) for each in (ben, cy))
    expect(too_late.get_by_text("Room for 3 in all")).to_be_visible()
    button(page, "Enter").click()
    page.wait_for_url("**/#/games/*")
    assert standing(ben, id).parallel == 1
    expect(too_late.get_by_text("Full", exact=True)).to_be_visible()
    expect(button(too_late, "Enter")).to_have_count(0)
    ada.cancel_tournament(id)
