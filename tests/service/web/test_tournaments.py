import csv
import re

from playwright.sync_api import expect

from neu_sdk import Rules
from tests.service.web.tables import button, link
from tests.support.servers import PATIENCE, eventually


def open_game(player, tournament_id):
    games = eventually(lambda: list(player.games(tournament=tournament_id, status="playing")))
    return games[0].id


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
    link(host, "To the tournament").click()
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
    best, second, third = (standing.name for standing in tournament.standings)
    expect(page.locator("tbody .entrant a")).to_have_text([best, second, third])
    for row, standing in zip(page.locator(".interval").all(), tournament.standings, strict=True):
        ends = [int(end) / 100 for end in re.findall(r"\d+", row.get_attribute("aria-label"))]
        assert abs(ends[0] - standing.low) + abs(ends[1] - standing.high) <= 0.01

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
    expect(host.locator(".entrants [data-awaited]")).to_have_text([re.compile(names[cy])])
    cy.enter_tournament(id := host.url.rpartition("/")[2])
    guest.locator(".cross").wait_for()
    button(guest, "Withdraw").click()
    confirm(guest, "Withdraw")
    expect(host.locator("[data-withdrawn]")).to_contain_text([names[ben]])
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
