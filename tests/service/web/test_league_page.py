import pytest
from playwright.sync_api import expect

from neu_sdk import Record, Rules
from neu_sdk.lab import league
from neu_sdk.lab.leagues import page as league_page

NAME = '</script><img src=x> "$&'


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """Return the second week's result for forty bots, the saved games, and its page."""
    path = tmp_path_factory.mktemp("league") / "season.jsonl"
    terms = {"games": 2, "seed": 1, "rules": Rules(lives=1), "save": path, "resume": True}
    field = dict.fromkeys([NAME, *(f"Student {number}" for number in range(39))], "random")
    league(field, **terms)
    result = league(field | {NAME: "careful"}, **terms)
    (html := path.with_name("league.html")).write_text(result.to_html(), "utf-8")
    return result, list(Record.load_all(path)), html


@pytest.mark.parametrize("width", [360, 1400])
def test_it_fits_the_screen_shows_progress_and_replays_a_cells_games(visit, season, width):
    result, records, path = season
    page = visit(path.as_uri(), offline=True, viewport={"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator(".scrolls").evaluate("it => it.scrollWidth > it.clientWidth") == (
        width < 1400
    )
    [line] = [line for line in result.standings if line.earlier]
    scores = [f"{100 * each.score:.0f}" for each in (*line.earlier, line)]
    assert page.locator("figure", has_text=NAME).locator("li").all_inner_texts() == scores

    column = next(
        n for n, it in enumerate(result.standings) if result.cross[NAME].get(it.name) == 0.5
    )
    other = result.standings[column].name
    page.locator(".cross tbody tr", has_text=NAME).locator("td").nth(column).click()
    expect(page.get_by_role("heading", name=f"{NAME} against {other}: 50%")).to_be_visible()
    viewer = page.frame_locator("iframe")
    for outcome, winner in ("A loss", other), ("A win", NAME):
        (choice := page.get_by_role("button", name=outcome)).click()
        record = records[int(choice.inner_text().split()[-1]) - 1]
        assert ({*record.players}, record.winner_name) == ({NAME, other}, winner)
        expect(viewer.get_by_text(f"Step 0 of {len(record.actions)}")).to_be_visible()
        expect(viewer.get_by_role("group", name=NAME)).to_be_visible()
    page.get_by_role("button", name="Close").click()
    expect(page.locator("iframe, img")).to_have_count(0)


def test_at_the_limit_on_its_size_each_cell_gets_one_replay_first(monkeypatch):
    result = league(["random"] * 6, games=10, seed=1, rules=Rules(lives=1))
    whole = result.to_html()
    assert (whole.count("<button data-"), "had to be left out" in whole) == (30, False)
    monkeypatch.setattr(league_page, "MAX_REPLAY_BYTES", 0)
    size = len(whole) - len(result.to_html())
    monkeypatch.setattr(league_page, "MAX_REPLAY_BYTES", 0.7 * size)
    cut = result.to_html()
    assert (cut.count("<button data-"), "had to be left out" in cut) == (30, True)
    assert len(cut) < len(whole) - 0.25 * size
