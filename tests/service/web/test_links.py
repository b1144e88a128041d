import pytest
from playwright.sync_api import expect

from tests.service.web.english import TEXTS, english_in
from tests.service.web.site import populated_site
from tests.service.web.tables import button, finished_game
from tests.support.databases import sql

# A page is read once it is drawn and none of its requests is open, but those that wait for news.
OPEN = """async (hash) => {
  if (!window.requests) {
    const send = fetch;
    window.requests = new Set();
    window.fetch = (url, options) => {
      const answer = send(url, options);
      if (!/wait=[1-9]/.test(url)) requests.add(answer);
      return answer.then((response) => response.clone().text().then(() => response))
                   .finally(() => requests.delete(answer));
    };
  }
  const left = document.querySelector("main > div");
  if (location.hash === hash) dispatchEvent(new Event("reopen"));
  else location.hash = hash;
  const isDrawn = () => !left.isConnected && document.querySelector("main > div > *");
  for (const end = Date.now() + 30_000; !isDrawn() || requests.size; ) {
    if (Date.now() > end) throw new Error(`${hash} is never drawn.`);
    await new Promise((done) => setTimeout(done));
  }
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    links: all("a[href]").map((link) => link.getAttribute("href")),
    faults: all(".lost, .empty, .notices > *").map((element) => element.innerText),
    texts: (TEXTS)(),
  };
}""".replace("TEXTS", TEXTS)


@pytest.fixture
def full(tmp_path):
    with populated_site(tmp_path) as full:
        yield full


def follow_every_link(page, addresses, skipped):
    """Return what each page that was reached says is wrong or empty, and all that they say."""
    page.locator("main > div > *").first.wait_for()
    faults, texts = {}, set()
    for address in addresses:
        if address in skipped:
            continue
        if not address.startswith("#"):
            assert page.request.get(page.url.partition("#")[0] + address).ok, address
            continue
        found = page.evaluate(OPEN, address)
        faults[address] = found["faults"]
        texts.update(found["texts"])
        addresses += [link for link in dict.fromkeys(found["links"]) if link not in addresses]
    return faults, texts


def test_every_link_leads_to_something_in_the_reader_s_language_and_rows_say_what_they_are(
    full, visit
):
    ids = dict(sql(full.database_url, "SELECT name, id FROM players"))
    shared = [f"#/tournaments/{id}" for id in full.tournaments.values()]
    faults = {}
    for reader in (None, full.member):
        page = visit(f"{full.url}/#/rules", reader, locale="ja-JP")
        typed = ["#/", "#/leaderboard?name=e", "#/games?status=cancelled", "#/leaderboard?name=m"]
        # A search that finds games for a stranger finds them for a member too.
        searches = {address for address in faults if address.startswith("#/games?")}
        faults, texts = follow_every_link(page, [*typed, *shared], searches)
        never_played = [ids["malcolm"], "bot-expert", *["bot-random"] * (not reader)]
        assert {address: len(said) for address, said in faults.items() if said} == {
            f"#/players/{id}": 2 for id in never_played
        }
        assert {f"#/players/{id}" for id in ids.values()} <= set(faults)
        initials = [name[0] for name in ids]  # Each seat shows one.
        assert english_in(texts - {*initials}, [*ids, *full.tournaments]) == []
    button(page, "English").click()

    def row(game):
        return page.locator(f'.game[href*="{full.games[game]}"]')

    page.goto(f"{full.url}/#/games")
    expect(row("challenge")).to_contain_text("For Zoë · 1 free seat")
    expect(row("given up")).to_have_count(0)
    page.goto(f"{full.url}/#/games?status=cancelled")
    expect(row("given up")).to_contain_text("A request for a match")
    page.goto(f"{full.url}/#/games?player=mal")
    expect(row("won without a card")).to_be_visible()

    page.goto(f"{full.url}/#/players/{ids['mal']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("mal Banned")
    expect(page.get_by_role("link", name="Challenge")).to_have_count(0)
    page.goto(f"{full.url}/#/players/{ids['Zoë']}")
    expect(row("won without a card")).to_contain_text("(±0) as no opponent played a card")
    sql(full.database_url, "UPDATE ratings SET rating_before = 1000, rating_after = 1000.3")
    page.reload()
    expect(page.locator("figcaption")).to_contain_text("(±0) as it moved by under a point")
    page.goto(f"{full.url}/#/games/{full.games['won without a card']}")
    expect(page.locator(".own-rating")).to_contain_text("(±0) as no opponent played a card")


def test_what_is_offered_to_copy_has_nothing_of_the_link_that_was_followed(server, visit):
    ada, link = server.register(), f"{server.url}/?x=$(date)#"
    game, cup, over = ada.create_game().id, ada.create_tournament("Cup").id, finished_game(ada)
    page = visit(f"{link}/games/{game}", ada)
    expect(page.get_by_label("Invitation link")).to_have_value(f"{server.url}/#/games/{game}")
    for path, query in (f"tournaments/{cup}", ""), (f"games/{over}", "?step=0"):
        page.goto(f"{link}/{path}{query}")
        command = page.locator("code", has_text="neu r")
        expect(command).to_contain_text(f'"{server.url}/#/{path}"')
        assert "$(date)" not in page.locator("main").text_content()
