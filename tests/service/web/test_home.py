import re

from playwright.sync_api import expect

from neu_sdk import Client
from tests.service.web.tables import button, go, link, table_of
from tests.support.servers import eventually


def opened_table(page, player):
    page.wait_for_url("**/#/games/*")
    return player.table(page.url.rpartition("/")[2])


def section(page, title):
    return page.locator(".listing", has=page.get_by_role("heading", name=title))


def test_one_form_seats_friends_and_bots_and_has_a_clock_with_friends(server, visit):
    ada, ben = server.register(), server.register("benedict")
    name = ben.me().name
    page = visit(server.url, ada, refused=True)
    expect(page.get_by_label("Turn clock")).to_have_value("")
    button(page, "With friends").click()
    page.get_by_label("Players").select_option("5")
    page.get_by_label("Seat 3").select_option("expert")
    page.get_by_label("Seat 5").select_option("random")
    page.get_by_label("Who to invite (4)").fill(name[:-1])
    expect(page.locator(f'datalist option[value="{name}"]')).to_be_attached()
    button(page, "Invite friends").click()
    expect(page.get_by_text(f"Did you mean {name}?")).to_be_visible()
    page.get_by_label("Who to invite (2)").fill(name)
    for typed, refusal in [
        (name.upper(), "There is already a seat for"),
        (ada.me().name, "There is already a seat for"),
        ("Careful", "a built-in bot is not invited"),
        ("x" * 33, "Give 1 to 32 characters"),
    ]:
        page.get_by_label("Who to invite (4)").fill(typed)
        page.get_by_label("Who to invite (2)").press("Enter")
        expect(page.get_by_label("Who to invite (4)")).to_be_focused()
        expect(page.locator(":focus")).to_have_accessible_description(re.compile(refusal))
    page.get_by_label("Who to invite (2)").fill("")
    page.get_by_label("Who to invite (4)").fill(f" {name.upper()} ")

    button(page, "日本語").click()
    button(page, "友だちを招待").dblclick()
    table = opened_table(page, ada)
    seats = [seat.name or seat.kept_for for seat in table.seats]
    assert seats == [ada.me().name, None, "expert", name, "random"]
    assert (table.turn_seconds, table.private) == (60, True)
    assert [each.id for each in ada.games(player=ada.me().name)] == [table.id]


def test_a_game_against_bots_can_have_a_clock_and_picking_a_name_keeps_the_form(server, visit):
    page = visit(server.url, viewport={"width": 390, "height": 720})
    expect(button(page, "Play now")).to_be_in_viewport(ratio=1)
    page.get_by_label("Turn clock").select_option("5 minutes")
    page.get_by_label("Players").select_option("2")
    page.get_by_text("House rules").click()
    page.get_by_label("The total stops at 0").check()
    button(page, "Pick a name").click()
    button(page, "Continue").click()
    expect(page.get_by_text("You have no game under way")).to_be_visible()
    button(page, "Play now").click()
    table = opened_table(page, Client(server.url))
    assert (table.turn_seconds, len(table.seats), table.rules.floor_at_zero) == (300, 2, True)


def test_only_one_request_for_a_match_stands_after_back(server, visit):
    page = visit(server.url, ada := server.register())
    asked = []
    for size in ["6", "6", "7"]:
        page.get_by_label("Table size").select_option(size)
        button(page, "Find a match").click()
        asked.append(opened_table(page, ada).id)
        assert [table.id for table in ada.games(player=ada.me().name, status="waiting")] == asked[
            -1:
        ]
        page.go_back()
    assert asked[0] == asked[1] != asked[2]

    expect(page.get_by_text("Looking for a match")).to_be_visible()
    button(page, "Stop looking").click()
    expect(page.locator(".summons")).to_have_count(0)
    assert ada.table(asked[2]).status == "cancelled"


def test_a_waiting_match_is_offered_and_anyone_meets_one_that_has_bots(server, visit):
    ada, ben, cy = (server.register() for _ in range(3))
    id = ben.match(seats=4, bots=["careful"]).id
    page = visit(server.url, ada)
    offer = page.locator(".offered", has_text=ben.me().name)
    expect(offer).to_be_visible()
    expect(page.locator(f'.game[href$="{id}"]')).to_have_count(0)
    button(offer, "Play").click()
    assert opened_table(page, ada).id == id

    page = visit(server.url, cy)
    page.get_by_label("Table size").select_option("4")
    button(page, "Find a match").click()
    table = opened_table(page, cy)
    assert (table.id, table.status) == (id, "playing")
    for player in (ada, ben, cy):
        player.resign(id)


def test_games_left_to_bots_push_out_no_live_one_and_the_lists_keep_fresh(server, visit):
    ada, ben, cy = (server.register() for _ in range(3))
    page = visit(server.url, ada)
    expect(page.get_by_text("You have no game under way")).to_be_visible()
    mine, _ = table_of([ada, ben], "", "")
    theirs, _ = table_of([ben, cy], "", "")
    for player in [ada] * 7 + [cy] * 26:
        player.create_game(bots=["random"], first_seat=0)
    page.reload()
    first = section(page, "Your games").locator(".game").first
    expect(first).to_have_attribute("href", f"#/games/{mine}")
    expect(first).to_contain_text("Your turn")
    watchable = section(page, "Watch or join").locator(f'[href$="{theirs}"]')
    expect(watchable).to_be_visible()

    for id in (mine, theirs):
        ben.resign(id)
    expect(page.locator(f'.game[href$="{mine}"]')).to_have_count(0)
    expect(watchable).to_have_count(0)
    link(section(page, "Your games"), "See all").click()
    expect(page.locator(".sheet .game")).to_have_count(8)


def test_leaving_the_page_before_the_answer_makes_no_second_request_for_a_match(
    site, players, visit
):
    page, held = visit(site.url, ada := players[0]), []
    page.route("**/v1/matches?", lambda route: held.append((route, route.fetch())), times=1)
    button(page, "Find a match").click()
    [(route, answer)] = eventually(lambda: page.evaluate("true") and held)
    go(page, "rules")
    go(page, "")
    button(page, "Find a match").click()
    route.fulfill(response=answer)
    assert opened_table(page, ada).id == answer.json()["id"]
    assert len(list(ada.games(player="ada"))) == 1
