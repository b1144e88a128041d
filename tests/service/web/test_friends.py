"""The waiting room, a clock for a running game, and rematches."""

from playwright.sync_api import expect

from tests.service.web.tables import await_following, button, confirm, go, news, table_of


def test_a_host_frees_seats_starts_short_or_with_bots_and_is_asked_each_time(server, visit):
    ada, bob, eve, kim, zoe = players = [server.register() for _ in range(5)]
    _, bob_name, _, kim_name, zoe_name = [player.me().name for player in players]
    id = ada.create_game(seats=6, invite=[kim_name, zoe_name]).id
    bob.join(id)
    eve.join(id)
    host, guest = (visit(f"{ada.url}/#/games/{id}", player) for player in (ada, bob))
    expect(guest.get_by_text(f"Kept for {kim_name}")).to_be_visible()
    expect(guest.get_by_role("button", name="Remove")).to_have_count(0)

    await_following(host)
    await_following(guest)
    kim.decline(id)
    expect(news(host)).to_have_text(f"{kim_name} is not coming")
    button(host, f"Remove {bob_name}").click()
    confirm(host, "Remove")
    expect(news(guest).first).to_have_text("The host has removed you from the table")
    button(host, "Start with 2").click()
    expect(host.get_by_role("dialog")).to_contain_text(f"It starts without {zoe_name}")
    confirm(host, "Start with 2")
    expect(host.locator(".holding")).to_have_count(3)
    expect(news(host)).to_have_count(0)
    assert [seat.player_id for seat in ada.table(id).seats] == [ada.me().id, eve.me().id]
    assert zoe.table(id).you is None

    id = ada.create_game(seats=3, first_seat=0).id
    eve.join(id)
    go(host, f"games/{id}")
    button(host, "Fill and start").click()
    host.get_by_label("Fill the free seats with").select_option("random")
    confirm(host, "Fill and start")
    expect(host.get_by_role("group", name="random")).to_be_visible()
    button(host, "Start a clock").click()
    host.get_by_label("Turn clock").select_option("5 minutes")
    confirm(host, "Start a clock")
    expect(host.get_by_role("timer")).to_be_visible()
    assert eve.table(id).turn_seconds == 300

    declined, cancelled = (ada.create_game(invite=[bob_name]).id for _ in range(2))
    go(guest, f"games/{declined}")
    button(guest, "Decline").click()
    guest.wait_for_url("**/#/")
    assert [seat.kept_for for seat in ada.table(declined).seats] == [None, None]
    go(guest, f"games/{cancelled}")
    go(host, f"games/{cancelled}")
    button(guest, "Take a seat").wait_for()
    button(host, "Cancel the game").click()
    confirm(host, "Cancel the game")
    expect(guest.locator(".call")).to_contain_text("The host cancelled the game.")


def test_an_invited_friend_on_another_device_signs_in_with_the_token(server, visit):
    ada, bob = server.register(), server.register()
    id = ada.create_game(invite=[bob.me().name]).id
    page = visit(f"{ada.url}/#/games/{id}")
    button(page, "Take a seat").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"If you are {bob.me().name}, sign in")
    expect(page.get_by_label("Your name")).to_be_hidden()
    page.keyboard.insert_text(bob.token)
    page.keyboard.press("Enter")
    expect(page.locator(".holding")).to_have_count(3)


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


def test_a_question_about_the_waiting_table_closes_when_the_game_starts(server, visit):
    ada, bob, eve = (server.register() for _ in range(3))
    bob.join(id := ada.create_game(seats=3).id)
    page = visit(f"{server.url}/#/games/{id}", ada)
    button(page, "Start with 2").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    eve.join(id)
    expect(page.get_by_role("dialog")).to_have_count(0)
