"""No text of the server's is shown: a page words each refusal itself."""

import re

import pytest
from playwright.sync_api import expect

from neu_service.api.framework.problems import CODES
from neu_service.web import assets
from tests.service.web.english import TEXTS, english_in
from tests.service.web.tables import button, go
from tests.support.damage import damage_row
from tests.support.refusals import causes_in_contract, of_each_cause

# Only a program that is not one of the pages can meet these, or the pages never show them.
WORDED_IN_GENERAL = ["malformed_json", "malformed_request", "method_not_allowed", "cursor_expired"]

# Sends the form once for each answer, and returns what it then says.
REFUSE = """async (form, problems) => {
  const said = [];
  for (const problem of problems) {
    window.fetch = async () => Response.json(problem, { status: problem.status });
    form.requestSubmit();
    while (form.ariaBusy) await new Promise((done) => setTimeout(done));
    said.push(form.querySelector(".error").firstChild.data);
  }
  return said;
}"""

# A text is a phrase, or what its function makes of a value that fits any use.
JAPANESE_PHRASES = """async (files) => {
  const known = { [Symbol.toPrimitive]: () => 60, join: () => "名", map: () => ["名"], length: 1 };
  const any = new Proxy(() => any, { get: (_, key) => known[key] ?? any });
  const texts = (phrase) => typeof phrase === "function" ? [String(phrase(any, any, any, any))]
    : typeof phrase === "string" ? [phrase] : Object.values(phrase).flatMap(texts);
  const found = [];
  for (const file of files) {
    const module = await import(new URL(file, document.scripts[0].src));
    for (const book of [module.say, module.headlines].filter(Boolean)) {
      found.push(...Object.keys(book).flatMap((key) => texts(book[key])));
    }
  }
  return found;
}"""


@pytest.mark.parametrize("kind", ["sqlite"], scope="session")
def test_every_refusal_and_every_phrase_is_japanese_for_a_japanese_reader(
    server, visit, host, clock
):
    caused = of_each_cause(host, clock)
    caused["no_free_connection"] = {
        "status": 503,
        "code": "unavailable",
        "cause": "no_free_connection",
    }
    assert set(caused) == set(causes_in_contract())
    coded = {
        code: {"status": status, "code": code, "detail": detail}
        for code, (status, detail) in CODES.items()
    }
    later = {"status": 403, "code": "new_code", "cause": "new_cause", "detail": "In English."}
    problems = coded | caused | {"later": later}

    page = visit(f"{server.url}/#/rules", locale="ja-JP", timezone_id="Asia/Tokyo", refused=True)
    words = [name for name in assets.files() if name.endswith("words.js")]
    phrases = page.evaluate(JAPANESE_PHRASES, words)
    assert len(phrases) > 400
    assert english_in(phrases) == []

    button(page, "名前登録").click()
    form = page.locator("dialog form").first
    said = dict(zip(problems, form.evaluate(REFUSE, list(problems.values())), strict=True))
    assert english_in([*said.values(), *page.evaluate(TEXTS)]) == []
    assert [name for name in said if said[name] == said["later"]] == [*WORDED_IN_GENERAL, "later"]
    as_their_codes = [cause for cause in caused if said[cause] == said[caused[cause]["code"]]]
    assert as_their_codes == ["no_free_connection"]
    assert "「ゾーイ」" in said["unknown_players"]
    assert re.search(r"3件.*\d{4}/\d\d/\d\d 9:00", said["tournaments_today"])  # Midnight in UTC.

    ada = server.register("アダ")
    for _ in range(9):
        ada.create_tournament(private=True)
    page = visit(f"{server.url}/#/tournaments", ada, locale="ja-JP", refused=True)
    for is_refused in (False, True):
        page.get_by_text("大会を開く").click()
        button(page, "作成する").click()
        if not is_refused:
            expect(page.locator("h1 bdi")).to_have_text(re.compile(r"^\d+年\d+月\d+日の大会$"))
            go(page, "tournaments")
    expect(page.locator(".error")).to_contain_text("同時に開ける大会は10件までです")

    id = ada.create_game(bots=["careful"], first_seat=0, turn_seconds=3600).id
    go(page, f"games/{id}")
    expect(page.get_by_role("timer")).to_have_text(re.compile("^(59|60)分$"))


def test_a_damaged_game_is_told_as_a_fault_and_not_as_an_outage(site, players, visit):
    damage_row(site.database_url, id := players[0].create_game(bots=["random"]).id, "seating = '['")
    page = visit(f"{site.url}/#/games/{id}", refused=True)
    expect(page.locator(".lost")).to_contain_text("The server has a fault")
    expect(page.locator(".notices")).to_be_empty()
