import pytest
from playwright.sync_api import expect

from neu_sdk import Client
from tests.service.web.tables import button, sign_out, table_of
from tests.support.servers import unique


def stored_token(page):
    return page.evaluate("JSON.parse(localStorage['neu.player /'] ?? null)?.token")


@pytest.mark.parametrize("answer", [{"body": "<h1>Sign on</h1>"}, {"json": {"code": 401}}])
def test_a_proxy_s_401_is_explained_and_leaves_the_token(server, visit, answer):
    ada = server.register()
    _, address = table_of([ada], "", "", bots=["careful"])
    page = visit("about:blank", ada, refused=True)
    page.route("**/v1/**", lambda route: route.fulfill(status=401, **answer))
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("sign on again")
    page.unroute("**/v1/**")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    assert stored_token(page) == ada.token


def test_a_token_that_the_server_refuses_is_kept_for_another_try(server, visit):
    ada = server.register()
    _, address = table_of([ada], "", "", bots=["careful"])
    page = visit("about:blank", ada, refused=True, viewport={"width": 320, "height": 568})
    refusal = {"status": 401, "json": {"code": "unauthenticated"}}
    page.route("**/v1/games/**", lambda route: route.fulfill(**refusal), times=1)
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("Pick a name")
    notice, pick = page.locator(".notice").bounding_box(), button(page, "Pick a name")
    assert notice["y"] >= pick.bounding_box()["y"] + pick.bounding_box()["height"]

    pick.click()
    button(page, f"Try again as {ada.me().name}").click()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    expect(page.locator(".notices")).to_be_empty()


def test_a_refused_token_can_be_forgotten(server, visit):
    ada = server.register()
    page = visit("about:blank", ada, refused=True)
    refusal = {"status": 401, "json": {"code": "unauthenticated"}}
    page.route("**/v1/games/**", lambda route: route.fulfill(**refusal), times=1)
    page.goto(table_of([ada], "", "", bots=["careful"])[1])
    button(page, "Pick a name").click()
    button(page, "Forget this token").click()
    assert ada.token in page.evaluate("JSON.stringify(localStorage)")
    button(page.get_by_role("dialog", name="Forget this token?"), "Forget this token").click()
    expect(page.get_by_text("Try again as")).to_have_count(0)
    assert ada.token not in page.evaluate("JSON.stringify(localStorage)")


def test_after_signing_out_the_name_alone_does_not_bring_the_token_back(server, visit):
    page, name = visit(server.url, refused=True), unique("ada")

    def pick():
        button(page, "Pick a name").click()
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")

    pick()
    sign_out(page)
    pick()
    expect(page.locator("dialog .error")).to_contain_text("taken")
    assert stored_token(page) is None


def test_signing_out_asks_first_and_the_saved_file_signs_in_again(server, visit):
    ada = server.register()
    page, name = visit(ada.url, ada, refused=True), ada.me().name
    page.get_by_label("Table size").select_option("6")
    button(page, "Find a match").click()
    page.wait_for_url("**/#/games/*")
    match = ada.table(page.url.rpartition("/")[2])
    page.goto(f"{ada.url}/#/rules")
    expect(page.get_by_title("Keep a copy")).to_be_visible()
    page.get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_contain_text("whoever runs this server")
    page.evaluate("delete Navigator.prototype.clipboard")  # As on plain HTTP.
    with page.expect_event("dialog", lambda prompt: prompt.dismiss() or True):
        button(page, "Copy token").dispatch_event("click")
    expect(page.get_by_title("Keep a copy")).to_have_count(1)
    button(page, "Sign out").click()
    button(page, "Stay signed in").click()
    assert stored_token(page) == ada.token

    button(page, "Sign out").click()
    question = page.get_by_role("dialog", name="Sign out?")
    with page.expect_download() as saved:
        question.get_by_text("Save as a file").click()
    expect(page.get_by_title("Keep a copy")).to_have_count(0)
    assert ada.token not in saved.value.url
    button(question, "Sign out").click()
    button(page, "Pick a name").click()
    assert ada.token not in page.evaluate("JSON.stringify(localStorage)")
    assert ada.table(match.id).you is None

    page.get_by_text("I have a token").click()
    page.get_by_label("Token").fill("neu_" + "x" * 43)
    page.keyboard.press("Enter")
    expect(page.locator("dialog details .error")).to_contain_text("does not know that token")
    page.get_by_label("Token").fill(saved.value.path().read_text())
    page.keyboard.press("Enter")
    expect(button(page, name)).to_be_visible()


def test_a_token_is_replaced_from_its_dialog_though_the_answer_is_lost(server, visit):
    ada = server.register()
    me = ada.me()
    page = visit(f"{ada.url}/#/rules", ada, refused=True)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/me/token?", lose_the_answer, times=1)
    page.get_by_role("button", name=me.name).click()
    button(page, "Replace token").click()
    button(page.get_by_role("dialog", name="Replace your token?"), "Replace token").click()
    expect(page.get_by_text("You have a new token")).to_be_visible()
    assert stored_token(page) != ada.token
    assert Client(ada.url, stored_token(page)).me().id == me.id


def test_a_name_picked_in_one_tab_answers_the_dialog_in_another(server, visit):
    first = visit(server.url)
    second = first.context.new_page()
    second.goto(server.url)
    button(second, "Play now").click()
    second.get_by_label("Your name").wait_for()

    button(first, "Pick a name").click()
    first.get_by_label("Your name").fill(name := unique("ada"))
    first.keyboard.press("Enter")
    expect(second.get_by_role("group", name=name)).to_be_visible()
    expect(second.get_by_role("dialog")).to_have_count(0)
    assert Client(server.url, stored_token(first)).me().name == name


def test_changing_the_language_keeps_what_is_entered(server, visit):
    page = visit(server.url)
    button(page, "With friends").click()
    page.get_by_label("Turn clock").select_option("None")
    page.get_by_text("House rules").first.click()
    page.get_by_label("Lives").first.select_option("7")
    page.get_by_label("The total stops at 0").first.check()
    button(page, "日本語").click()
    expect(page.get_by_label("ライフ").first).to_have_value("7")
    expect(page.get_by_label("合計は0未満にならない").first).to_be_checked()
    expect(page.get_by_label("ライフ").first).to_be_visible()
    expect(button(page, "友だちを招待")).to_be_visible()
    expect(page.get_by_label("持ち時間")).to_have_value("")
