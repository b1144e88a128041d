import csv
import re

from playwright.sync_api import expect

from neu_sdk import Rules
from tests.service.web.tables import button, link
from tests.support.servers import PATIENCE, eventually


def open_game(player, tournament_id):
    games = eventually(lambda: list(player.games(tournament=tournament_id, status="playing")))
    return games[0].id


def standing(player, tournament_id):
    id = player.me().id
    return next(each for each in player.tournament(tournament_id).standings if each.player_id == id)


def row(page, player):
    return page.get_by_role("row").filter(has=link(page, player.me().name))


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def test_friends_enter_by_link_and_are_taken_from_game_to_game(server, visit):
    ada, ben = server.register(), server.register("ben<b>")
    host = visit(f"{server.url}/#/tournaments", ada)
    host.get_by_text("New tournament").click()
    host.get_by_label("Name of the tournament").fill("<i>Friday</i> & more")
    button(host, "Create").click()
    expect(button(host, "Start")).to_be_disabled()
    address = host.locator(".address").inner_text()
    id = address.rpartition("/")[2]
    expect(host.get_by_text(f'run bot.py --name NAME --tournament "{address}"')).to_be_visible()

    guest = visit(f"{address}.", ben)
    expect(guest.get_by_role("heading", level=1)).to_contain_text("<i>Friday</i> & more")
    button(guest, "Enter").dblclick()
    button(host, "Start").click()
    first = open_game(ada, id)
    for page in (host, guest):
        page.wait_for_url(f"**/#/games/{first}")
        expect(page.get_by_role("group", name="Your hand")).to_be_visible()

    host.go_back()
    expect(link(host, "Go to your game")).to_be_visible()
    expect(host.locator(".under-way li")).to_have_count(1)
    ben.resign(first)
    second = open_game(ada, id)
    for page in (host, guest):
        page.wait_for_url(f"**/#/games/{second}")
    ben.resign(second)
    expect(host.get_by_text(f"{ada.me().name} wins!")).to_be_visible()
    expect(host.locator("td.score")).to_have_text(["100.0%", "0.0%"])

    with host.expect_download() as download:
        link(host, "Standings as CSV").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == [ada.me().name, ben.me().name]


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
    host.get_by_label("Played by").select_option("Bots")
    host.get_by_label("Games at once").fill("2")
    for bot in ["careful", "random"]:
        host.get_by_role("checkbox", name=bot).check()
    host.get_by_text("Who may enter").click()
    host.get_by_label("Only these players").fill(f"{names[ben]}, nobody at all")
    button(host, "Create").click()
    expect(host.get_by_text("Nobody here is called “nobody at all”")).to_be_visible()
    host.get_by_label("Only these players").fill(f"{names[ben]}, {names[dee]}\n{names[cy]}\n")
    host.get_by_label("Games for each pair").fill("3")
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
    button(host, "Remove an entrant").click()
    confirm(host, "random")
    confirm(host, "Remove")
    expect(host.locator("[data-withdrawn]").filter(has_text="random")).to_contain_text("Removed")
    assert guest.url == host.url

    button(host, "Cancel the tournament").click()
    confirm(host, "Cancel the tournament")
    expect(guest.get_by_text("Its creator cancelled it.")).to_be_visible()
    tournament = ada.tournament(id)
    assert (tournament.games, tournament.parallel, tournament.you) == (3, 2, None)


def test_the_cross_table_of_a_large_tournament_is_shown_32_columns_at_a_time(server, visit):
    ada = server.register()
    id = ada.create_tournament(bots=["careful", "random"], join=False, rules=Rules(lives=1)).id
    ada.start_tournament(id)
    ada.tournament(id, wait=PATIENCE)
    page = visit(f"{server.url}/#/rules")
    answer = page.request.get(f"{server.url}/v1/tournaments/{id}").json()
    names = ["constructor", *(f"bot {number}" for number in range(2, 41))]
    answer["standings"] = [
        answer["standings"][0] | {"name": name, "player_id": str(rank), "rank": rank}
        for rank, name in enumerate(names, 1)
    ]
    answer["cross"] = {"bot 2": {"bot 40": 0.75}, "bot 40": {"bot 2": 0.25}}
    page.route(f"**/v1/tournaments/{id}?*", lambda route: route.fulfill(json=answer))
    page.goto(f"{server.url}/#/tournaments/{id}")
    expect(page.locator(".meeting")).to_have_count(40 * 32)
    expect(page.locator(".meeting a")).to_have_text(["25"])
    page.get_by_label("Against places").select_option(index=1)
    expect(page.locator(".meeting a")).to_have_text(["75"])


def test_an_entrant_who_unticks_the_box_is_not_taken_to_the_next_game(server, visit):
    ada = server.register()
    id, other = (ada.create_tournament(bots=["careful"], turn_seconds=300).id for _ in range(2))
    page = visit(f"{server.url}/#/rules", ada)
    page.clock.install()
    for each in (id, other):
        page.goto(f"{server.url}/#/tournaments/{each}")
        page.get_by_text(f'/{each}"').wait_for()
        page.get_by_label("Take me to my games").uncheck()
    ada.start_tournament(id)
    first = open_game(ada, id)
    page.goto(f"{server.url}/#/games/{first}")
    page.get_by_role("group", name="Your hand").wait_for()

    ada.resign(first)
    link(page, "To the tournament").wait_for()
    link(page, "Go to the game").wait_for()
    page.clock.run_for(5000)
    assert page.evaluate("location.hash") == f"#/games/{first}"
    ada.cancel_tournament(id)


def test_one_tournament_too_many_is_not_called_a_matter_of_waiting(server, visit):
    ada = server.register()
    for _ in range(10):
        ada.create_tournament(private=True)
    page = visit(f"{server.url}/#/tournaments", ada, refused=True)
    page.get_by_text("New tournament").click()
    button(page, "Create").click()
    expect(page.locator(".error")).to_contain_text("as many open tournaments as a player may")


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
    page = visit(f"{server.url}/#/tournaments/{id}", ada)
    expect(link(page, "Go to your game")).to_be_visible()
    expect(page.get_by_label("Take me to my games")).not_to_be_checked()

    ada.enter_tournament(id, parallel=3)
    page.reload()
    expect(button(page, "Play here, one game at a time")).to_be_visible()
    assert standing(ada, id).parallel == 3
    button(page, "Play here, one game at a time").click()
    page.wait_for_url("**/#/games/*")
    assert standing(ada, id).parallel == 1
    ada.cancel_tournament(id)


def test_a_break_begins_after_the_game_in_play_and_ends_with_one_press(server, visit):
    ada, ben = server.register(), server.register("ben")
    id = ada.create_tournament(turn_seconds=300).id
    ben.enter_tournament(id)
    ada.start_tournament(id)
    address, first = f"{server.url}/#/tournaments/{id}", open_game(ada, id)
    page, onlooker = visit(address, ada), visit(address)
    link(page, "Part of a tournament").click()
    button(page, "Take a break").click()
    expect(page.locator(".absence")).to_contain_text("You are away, and get no new games")
    link(page, "Go to your game").click()
    page.get_by_role("group", name="Your hand").wait_for()

    ben.resign(first)
    expect(page.locator(".absence")).to_contain_text("Come back by")
    expect(onlooker.locator(".absence")).to_contain_text(f"Waiting for {ada.me().name}")
    expect(row(onlooker, ada).locator("small")).to_have_text(["Away"])
    expect(row(onlooker, ben).locator("small")).to_have_text(["1 resigned"])

    button(page, "I'm back").click()
    page.wait_for_url(f"**/#/games/{open_game(ada, id)}")
    expect(onlooker.locator(".absence")).to_have_count(0)
    ada.cancel_tournament(id)


def test_an_entrant_who_has_lost_on_time_is_told_so_on_a_phone(server, visit):
    ada = server.register()
    id = ada.create_tournament(bots=["careful"], turn_seconds=1).id
    ada.start_tournament(id)
    eventually(lambda: standing(ada, id).away)
    page = visit(f"{server.url}/#/tournaments/{id}", ada, viewport={"width": 360, "height": 740})
    expect(page.locator(".absence")).to_contain_text("You lost a game on time")
    remarks = row(page, ada).locator("small:visible")
    expect(remarks).to_have_text(["Away", "1 lost on time", "2 late moves"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.cancel_tournament(id)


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


def test_nobody_wins_a_tournament_whose_only_opponent_stayed_away(server, visit):
    ada = server.register()
    id = ada.create_tournament(bots=["careful"], away_seconds=1).id
    ada.enter_tournament(id, parallel=0)
    ada.start_tournament(id)
    page = visit(f"{server.url}/#/tournaments/{id}")
    expect(page.get_by_text("Nobody wins")).to_be_visible()
    expect(row(page, ada)).to_contain_text("Stayed away")
    expect(page.locator(".champion, [data-medal]")).to_have_count(0)
