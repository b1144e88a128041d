"""The waiting room, a clock for a running game, and rematches."""

from playwright.sync_api import expect

from tests.service.web.tables import button, table_of


def test_the_host_frees_seats_and_starts_short(server, visit):
    ada, bob, eve, kim, zoe = players = [server.register() for _ in range(5)]
    _, bob_name, _, kim_name, zoe_name = [player.me().name for player in players]
    id = ada.create_game(seats=6, invite=[kim_name, zoe_name]).id
    bob.join(id)
    eve.join(id)
    host, guest = (visit(f"{ada.url}/#/games/{id}", player) for player in (ada, bob))
    expect(guest.get_by_text(f"Kept for {kim_name}")).to_be_visible()
    expect(guest.get_by_role("button", name="Remove")).to_have_count(0)

    kim.decline(id)
    expect(host.get_by_role("alert")).to_contain_text(f"{kim_name} is not coming")
    button(host, f"Remove {bob_name}").click()
    expect(guest.get_by_role("alert")).to_contain_text("The host has freed your seat")
    button(host, "Start with 2").click()
    expect(host.locator(".holding")).to_have_count(3)
    assert [seat.player_id for seat in ada.table(id).seats] == [ada.me().id, eve.me().id]
    assert zoe.table(id).you is None


def test_the_host_fills_the_table_with_bots_and_later_starts_a_clock(server, visit):
    ada, bob = server.register(), server.register()
    id = ada.create_game(seats=3, first_seat=0).id
    bob.join(id)
    page = visit(f"{ada.url}/#/games/{id}", ada)
    page.get_by_label("Fill the free seats with").select_option("random")
    button(page, "Fill and start").click()
    expect(page.get_by_role("group", name="random")).to_be_visible()

    page.get_by_label("Is someone away?").select_option("5 minutes")
    button(page, "Start a clock").click()
    expect(page.get_by_role("timer")).to_be_visible()
    assert bob.table(id).turn_seconds == 300


def test_a_guest_declines_or_is_told_why_the_game_is_off(server, visit):
    ada, bob = server.register(), server.register()
    declined, cancelled = (ada.create_game(invite=[bob.me().name]).id for _ in range(2))
    page = visit(f"{ada.url}/#/games/{declined}", bob)
    button(page, "Decline").click()
    page.wait_for_url("**/#/")
    assert [seat.kept_for for seat in ada.table(declined).seats] == [None, None]

    page.goto(f"{ada.url}/#/games/{cancelled}")
    button(page, "Take a seat").wait_for()
    ada.cancel(cancelled)
    expect(page.locator(".call")).to_contain_text("The host cancelled this game.")


def test_a_rematch_is_one_tap_for_each_and_is_seen_to_be_offered(server, visit):
    ada, bob = server.register(), server.register()
    id, address = table_of([ada, bob], "", "")
    bob.resign(id)
    first, second = visit(address, ada), visit(address, bob)
    button(first, "Rematch").click()
    expect(first.get_by_text(f"Kept for {bob.me().name}")).to_be_visible()
    expect(second.locator(".hint")).to_have_text(f"{ada.me().name} wants a rematch.")
    button(second, "Accept rematch").click()
    for page in (first, second):
        expect(page.locator(".holding")).to_have_count(3)
        assert page.url.endswith(ada.table(id).rematch_id)


def test_a_double_click_on_play_again_makes_one_game_with_the_same_clock(server, visit):
    ada = server.register()
    id, address = table_of([ada], "", "", bots=["careful"], turn_seconds=300)
    ada.resign(id)
    page = visit(address, ada)
    button(page, "Play again").dblclick()
    expect(page.get_by_role("timer")).to_be_visible()
    assert [table.turn_seconds for table in ada.games(player=ada.me().name)] == [300, 300]
    page.go_back()
    expect(page.get_by_role("link", name="To the rematch")).to_be_visible()


def test_a_tournament_s_game_leads_back_to_it(server, visit):
    ada = server.register()
    tournament = ada.create_tournament(name="Friday", bots=["careful"], turn_seconds=300)
    ada.start_tournament(tournament.id)
    [table] = ada.games(player=ada.me().name)
    page, back = visit(f"{ada.url}/#/games/{table.id}", ada), f"#/tournaments/{tournament.id}"
    expect(page.get_by_role("link", name="Part of a tournament")).to_have_attribute("href", back)
    ada.resign(table.id)
    expect(page.get_by_role("link", name="To the tournament")).to_have_attribute("href", back)
