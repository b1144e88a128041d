import re

import pytest
from playwright.sync_api import expect

from neu_sdk import Rules
from neu_service.web import assets
from tests.service.web.tables import finished_game
from tests.support.servers import Server

PHONE = {"width": 320, "height": 640}


def test_a_stored_game_is_stepped_to_its_end(server, visit):
    ada = server.register()
    record = ada.record(id := finished_game(ada))
    page = visit(f"{ada.url}/#/games/{id}")
    page.get_by_role("link", name="Review the game").click()
    page.get_by_role("button", name="To the deal").click()
    expect(page.locator(".seat .card:not(.back)")).to_have_count(6)
    mistakes = {mark.step for mark in ada.review(id).marks if mark.flagged}
    for frame in list(record.replay())[1:]:
        presses = 2 if frame.step in mistakes else 1
        page.get_by_role("button", name="Step forward").click(click_count=presses)
        expect(page.locator(".caption")).to_contain_text(record.players[frame.entry.seat])
        expect(page.locator(".total")).to_have_text(str(frame.entry.total).replace("-", "−"))
    expect(page.locator(".call")).to_have_text(f"{record.players[record.winner]} wins!")
    page.wait_for_url(f"**/#/games/{id}?step={len(record.actions)}")


def test_a_replay_that_is_left_as_it_writes_its_address_does_not_come_back(server, visit):
    page = visit(f"{server.url}/#/games/{finished_game(server.register())}?step=3")
    page.locator(".timeline").wait_for()
    # The timer that writes the address runs out before the page hears of the new one.
    page.evaluate(
        """() => {
             const real = setTimeout;
             window.setTimeout = (write) => {
               window.setTimeout = real;
               location.hash = "#/rules";
               write();
             };
           }"""
    )
    page.keyboard.press("End")
    expect(page.locator(".kind").first).to_be_visible()


def test_a_player_named_like_a_tag_stays_text_through_a_match(own_server, visit):
    name = "<img src=x onerror=alert(1)>&#"
    page = visit(own_server.url)
    page.get_by_role("button", name="Find a match").click()
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Waiting for 1 more player")).to_be_visible()
    rival = own_server.register()
    rival.resign(rival.match(seats=2).id)
    expect(page.get_by_text("You win!")).to_be_visible()
    expect(page.get_by_role("group", name=name)).to_contain_text(name)

    page.get_by_role("link", name="Leaderboard").click()
    page.get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator(".game")).to_have_count(1)
    expect(page.locator(".game")).to_contain_text(f"{name} won")
    assert page.locator("img").count() == 0


def test_a_key_a_taken_name_and_a_rate_limit_are_explained(tmp_path, visit):
    with Server(f"sqlite:///{tmp_path}/neu.db", registration_key="sesame") as server:
        page = visit(server.url, refused=True)
        page.get_by_role("button", name="Play now").click()
        for field, text, answer in [
            ("Your name", "Careful", "only with the right key"),
            ("Registration key", "barley", "only with the right key"),
            ("Registration key", "sesame", "name is taken"),
            ("Your name", "x" * 33, "1 to 32"),
        ]:
            page.get_by_label(field).fill(text)
            with page.expect_response("**/v1/players?"):
                page.keyboard.press("Enter")
            expect(page.get_by_role("dialog")).to_contain_text(answer)

        busy = {"status": 429, "headers": {"Retry-After": "9"}, "json": {"code": "too_many"}}
        page.route(re.compile(r"/v1/games\?$"), lambda route: route.fulfill(**busy), times=1)
        page.get_by_label("Your name").fill("ada")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Try again in 9 seconds")).to_be_visible()
        page.get_by_role("button", name="Play now").click()
        expect(page.get_by_role("group", name="Your hand")).to_be_visible()


def test_a_token_that_is_no_longer_known_gives_way_to_a_new_one(server, visit):
    ada = server.register()
    id = ada.create_game(bots=["careful"]).id
    page = visit(f"{ada.url}/#/games/{id}", ada, refused=True)
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    page.goto("about:blank")
    ada.replace_token()
    page.go_back()
    expect(page.get_by_role("alert")).to_contain_text("no longer knows the token")
    expect(page.get_by_role("img", name="3 cards")).to_have_count(2)

    page.get_by_role("button", name="Pick a name").click()
    page.get_by_text("I have a token").click()
    page.get_by_label("Token").fill(f" {ada.token} ")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()


def test_a_wrong_address_says_so(server, visit):
    page = visit(f"{server.url}/#/games/nothing", refused=True)
    expect(page.get_by_role("heading")).to_contain_text("no such game")
    page.goto(f"{server.url}/#/constructor")
    expect(page.get_by_role("heading")).to_contain_text("no such page")


def test_a_newcomer_is_playing_after_two_clicks_also_under_a_proxy_s_path(server, visit):
    page, prefix, strays = visit("about:blank"), f"{server.url}/cards/neu/", []

    def proxy(route):
        if not route.request.url.startswith(prefix):
            strays.append(route.request.url)
        route.continue_(url=route.request.url.replace(prefix, f"{server.url}/"))

    page.route("**", proxy)
    page.goto(prefix)
    page.get_by_role("button", name="Play now").click()
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    assert page.url.startswith(f"{prefix}#/games/")
    assert strays == []


def test_language_and_theme_follow_the_browser_until_they_are_chosen(server, visit):
    page = visit(f"{server.url}/#/rules", locale="ja-JP", color_scheme="dark")
    expect(page.get_by_role("heading", level=1)).to_have_text("ルール")
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rules")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_every_phrase_that_is_used_stands_in_both_languages(server, visit):
    used = [
        [name, words[1], sorted(set(re.findall(r"\bsay\.(\w+)", source.decode())))]
        for name, source in assets.files().items()
        if (words := re.search(r'import \{ say \} from "(.+)"', source.decode()))
    ]
    missing = visit(f"{server.url}/#/rules").evaluate(
        """async (used) => {
             const missing = [];
             for (const [name, words, keys] of used) {
               const { say } = await import(new URL(words, new URL(name, document.scripts[0].src)));
               for (const language of ['"en"', '"ja"']) {
                 localStorage["neu.language"] = language;
                 missing.push(...keys.filter((key) => !say[key]).map((key) => `${name}: ${key}`));
               }
             }
             return missing;
           }""",
        used,
    )
    assert used
    assert missing == []


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_every_page_fits_a_small_phone(server, visit, locale):
    ada = server.register("W" * 23)
    full = ada.create_game(bots=["careful"] * 6, first_seat=0, rules=Rules(lives=9)).id
    started = ada.create_tournament(bots=["careful", "random"], join=False)
    ada.start_tournament(started.id)
    page = visit(ada.url, ada, viewport=PHONE, locale=locale)
    for address, ready in [
        ("", ".listing"),
        ("games", ".sheet .game"),
        ("leaderboard", ".standings, .empty"),
        (f"players/{ada.me().id}", ".figures"),
        ("tournaments", ".creation"),
        (f"tournaments/{ada.create_tournament('W' * 80).id}", ".entrants"),
        (f"tournaments/{started.id}", ".cross"),
        ("rules", ".kind"),
        (f"games/{ada.create_game(seats=7).id}", ".seat"),
        (f"games/{finished_game(ada)}?step=3", ".timeline"),
        (f"games/{full}", ".holding"),
    ]:
        page.goto(f"{ada.url}/#/{address}")
        page.locator(ready).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], address
