import re
from dataclasses import replace
from typing import get_args

import pytest
from playwright.sync_api import expect

from neu_sdk import Game, InvalidValue, Move, RecordError, Rules, bots, lab, play
from neu_sdk.answers import ReasonKind
from neu_sdk.cli import main
from neu_sdk.positions import position
from neu_sdk.reviews.marks import mark_of
from neu_sdk.viewer import replay_page
from tests.service.web.lessons import NAMES_ON_CARDS, OUT_OF_VIEW, PHONES
from tests.service.web.tables import button, seed_dealing
from tests.support.mistakes import gone_over_at_step_19

RECORD = play([bots.careful, bots.random, bots.careful], seed="viewer")
FRAMES = list(RECORD.replay())
LOSSES = [frame.entry for frame in FRAMES[1:] if frame.entry.loser is not None]
LAST = len(RECORD.actions)
# The hand, the total, the cards owed, the move that was played, and the better one.
ONE_OF_EACH_KIND = [
    ("50 -10 DOUBLE", 100, 1, Move(50), Move("DOUBLE")),
    ("9 101 PASS", 98, 2, Move(101), Move("PASS")),
    ("8 -1 -10", 101, 2, Move(-1), Move(-10)),
    ("5 50 DOUBLE", 40, 1, Move("DOUBLE"), Move(50)),
    ("50 PASS SHOT", 40, 1, Move("SHOT", 1), Move(50)),
    ("101 PASS SHOT", 80, 1, Move("SHOT", 1), Move(101)),
    ("9 SHOT DOUBLE", 101, 1, Move("SHOT", 2), Move("DOUBLE")),
    ("9 10 SHOT", 101, 1, Move("SHOT", 4), Move("SHOT", 1)),
    ("1 9 50", 40, 1, Move(1), Move(50)),
    ("6 8 50", 42, 1, Move(50), Move(6)),
]


@pytest.fixture
def open_file(visit, tmp_path):
    def open_file(record=RECORD, marks=(), step=0, **options):
        path = tmp_path / "game.html"
        path.write_text(replay_page(record, marks), encoding="utf-8")
        return visit(f"{path.as_uri()}#step={step}", offline=True, **options)

    return open_file


def hands(page):
    return page.locator(".seat").evaluate_all(
        """seats => seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map(
             seat => [...seat.querySelectorAll(".card svg")].map(face => face.dataset.key))"""
    )


def test_the_command_writes_one_file_that_opens_offline(visit, tmp_path, capsys):
    RECORD.save(tmp_path / "game.json")
    assert main(["replay", f"{tmp_path}/game.json", "--html", f"{tmp_path}/ノイ 1.html"]) == 0
    page = visit(capsys.readouterr().out.split()[-1], offline=True)
    expect(page.get_by_text(f"Step 0 of {LAST}")).to_be_visible()
    assert hands(page) == [list(hand) for hand in FRAMES[0].hands]
    assert page.evaluate("performance.getEntriesByType('resource')") == []


@pytest.mark.parametrize("command", [["replay"], ["review", "--samples=1"]])
def test_the_command_does_not_write_over_its_source(tmp_path, capsys, command):
    RECORD.save(path := tmp_path / "game.json")
    assert main([*command, str(path), "--html", str(path)]) == 1
    assert "write over the record" in capsys.readouterr().err
    assert RECORD.load(path) == RECORD


def test_a_record_that_is_wrong_makes_no_page():
    with pytest.raises(RecordError):
        replay_page(replace(RECORD, seed="another"))


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ({"marks": []}, "Expected `array`, got `object`"),
        ([7], r"cannot be shown. Expected `object`, got `int` - at `\$\[0\]`"),
        ([{"step": LAST + 1, "played": {"card": "7"}, "options": []}], "no card played at step"),
        ([{"step": 1, "played": {"card": "7"}, "options": [], "flagged": True}], "no better"),
        ([{"step": 1, "played": {"card": "7"}}], "missing required field `options`"),
        ([{"step": 1, "played": {"card": "SHOT", "target": 9}, "options": []}], "no seat 9"),
        ([{"step": 1, "played": {"card": "7"}, "options": [], "cost": float("nan")}], "cost"),
        ([{"step": 1, "played": {"card": "7"}, "options": [{"card": "7", "loss": "x"}]}], "loss"),
    ],
)
def test_marks_of_another_shape_make_no_page(marks, cause):
    with pytest.raises(InvalidValue, match=cause):
        replay_page(RECORD, marks)


def test_a_file_in_a_missing_folder_is_refused_with_the_cause(tmp_path, capsys):
    RECORD.save(path := tmp_path / "game.json")
    with pytest.raises(SystemExit):
        main(["replay", str(path), "--html", f"{tmp_path}/nodir/x.html"])
    assert "no folder" in capsys.readouterr().err


def test_the_address_the_jumps_and_autoplay_move_through_a_game(open_file):
    page = open_file(step=5)
    expect(page.locator(".total")).to_have_text(str(FRAMES[5].total))
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**#step=6")
    assert hands(page) == [list(hand) for hand in FRAMES[6].hands]
    page.get_by_role("slider").fill("20")
    page.wait_for_url("**#step=20")
    page.goto(page.url.replace("step=20", "step=99999"))
    expect(page.get_by_text(f"Step {LAST} of {LAST}")).to_be_visible()

    # A lost round shows the card that lost it, not the next deal.
    loss = LOSSES[0]
    expect(page.locator(".chart .lost-life")).to_have_count(len(LOSSES))
    page.get_by_role("button", name="Round 1").first.click()
    expect(page.locator(".total")).to_have_text(str(loss.total))
    expect(page.locator(".call")).to_contain_text("goes over 101 and loses a life")
    held = list(FRAMES[loss.step - 1].hands[loss.seat])
    held.remove(loss.card)
    assert hands(page)[loss.seat] == held

    page.get_by_role("slider").fill(str(LAST - 1))
    page.get_by_role("button", name="Autoplay").click()
    expect(page.locator(".call")).to_contain_text("wins!")
    expect(page.get_by_role("button", name="Autoplay")).to_be_visible()


def test_a_mistake_is_shown_as_it_was_faced_and_then_as_it_was_played(open_file):
    record = gone_over_at_step_19()
    page = open_file(record, lab.quick_review(record).to_dict()["marks"], step=19)
    expect(page.locator(".position")).to_have_text("Before step 19 of 19")
    expect(page.locator(".total")).to_have_text("101")
    assert hands(page)[0] == ["2", "5", "101"]
    expect(page.locator(".seat [data-chosen]")).to_have_accessible_name("2")
    expect(page.locator(".seat [data-better]")).to_have_accessible_name("101")
    expect(page.locator(".lesson")).to_contain_text("Chance of losing the round")
    expect(page.locator(".chance strong")).to_have_text(["100%", "96%"])
    expect(page.locator(".verdict")).to_have_text("A mistake: 101 was better.")

    page.keyboard.press("ArrowRight")
    expect(page.locator(".call")).to_have_text("careful wins!")
    expect(page.locator("main")).not_to_contain_text("lost to the cards")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".hint")).to_contain_text("Playing 2 makes 103")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".position")).to_have_text("Step 18 of 19")


def test_every_reason_is_worded_in_both_languages_and_fits_a_phone_with_seven_seats(open_file):
    record = play([bots.careful] * 7, seed=seed_dealing("DOUBLE", "SHOT", *[""] * 5))
    record = replace(record, actions=record.actions[:13], ranking=None)
    record = replace(
        record, players=("あ", "ヴォルフガング・アマデウス・モーツァルト", *"いうえおか")
    )
    marks = []
    for step, (hand, total, owed, played, better) in enumerate(ONE_OF_EACH_KIND, 1):
        view = position([hand, *[None] * 6], total=total, cards_owed=owed).view(0)
        mark = mark_of(record, view, played, {better: 0.41, played: 0.61}, noise=0.04)
        marks.append(mark.to_dict() | {"step": step})
    assert [mark["reason"]["kind"] for mark in marks] == list(get_args(ReasonKind))
    of_a_later_release = marks[1] | {"step": 11, "reason": {"kind": "toString", "values": {}}}
    of_1_1_0 = {name: value for name, value in marks[1].items() if name != "reason"} | {"step": 12}

    page = open_file(record, [*marks, of_a_later_release, of_1_1_0])
    expect(page.locator(".chart .flag")).to_have_count(12)
    for screen in PHONES:
        page.set_viewport_size(screen)
        specials = [card for hand in record.game_at(0).hands for card in hand if card.isalpha()]
        assert sorted(page.evaluate(NAMES_ON_CARDS)) == sorted(specials)

    english = [mark["reason"]["text"].replace("-", "−") for mark in marks]
    assert lessons(page) == [[*english, "", ""]] * 2
    page.wait_for_url("**#step=12")
    button(page, "日本語").click()
    expect(page.locator(".lesson")).to_contain_text("負ける確率")
    expect(page.locator(".chance strong")).to_have_text(["61%", "41%"])
    japanese, _ = lessons(page)
    assert not re.search("[A-Za-z]", page.locator("main").inner_text() + "".join(japanese))
    for ours, theirs in zip(japanese, [*english, "", ""], strict=True):
        assert set(re.findall(r"\d{2,}", ours)) - {"101"} == set(re.findall(r"\d{2,}", theirs)) - {
            "101"
        }
        assert bool(ours) == bool(theirs)


def lessons(page):
    """Return the sentences of steps 1 to 12 on the two smallest screens, where each must fit."""
    found = []
    for screen in PHONES[:2]:
        page.set_viewport_size(screen)
        seen = page.evaluate(
            f"""async () => {{
                const slider = document.querySelector(".scrubber"), seen = [];
                scrollTo(0, 0);
                for (slider.value = 1; seen.length < 12; slider.stepUp()) {{
                    await slider.oninput();
                    seen.push([document.querySelector(".hint").textContent, ({OUT_OF_VIEW})()]);
                }}
                return seen;
            }}"""
        )
        assert [(text, parts) for text, parts in seen if parts] == [], screen
        found.append([text for text, _ in seen])
    return found


def test_a_file_says_lost_to_the_cards_only_of_a_game_that_is_reviewed_whole(open_file):
    record = play([bots.expert] * 2, seed=1, rules=Rules(lives=1))
    marks = lab.quick_review(record).to_dict()["marks"]
    page = open_file(record, marks, step="costliest")
    expect(page.locator(".hint")).to_contain_text("the game was lost to the cards")
    of_1_1_0 = [{name: mark[name] for name in mark.keys() - {"reason"}} for mark in marks]
    for others in (marks[:-1], of_1_1_0, []):
        assert '"lost_to_cards":[]' in replay_page(record, others)


def test_a_resignation_a_house_rule_and_a_bot_s_note_are_shown(open_file):
    seed = seed_dealing("101", "PASS", "8 9 10")
    game = Game(3, seed=seed, rules=Rules(lives=1, allow_bust=False), first_seat=0)
    game.play(Move(101))
    game.resign(1)
    record = game.record(["ada", "bob", "eve"])
    noted = replace(record.actions[0], note="<b>squeeze</b> them")
    page = open_file(replace(record, actions=(noted, *record.actions[1:])), step=1)
    expect(page.locator(".reasoning")).to_contain_text("<b>squeeze</b> them")
    expect(page.locator("aside")).to_contain_text("1 life · No card may pass 101")

    # That hands the 101 on to eve, who has no card for it.
    page.get_by_role("button", name="bob resigned").click()
    expect(page.locator(".call")).to_have_text("ada wins!")
    expect(page.locator(".hint")).to_contain_text("eve has no card to play")
    assert hands(page) == [list(hand) for hand in game.hands_at_loss]
    assert [len(hand) for hand in hands(page)] == [3, 0, 3]


def test_space_plays_after_a_click_and_only_a_sideways_swipe_scrubs(open_file):
    page = open_file(has_touch=True, viewport={"width": 390, "height": 844})
    fingers, chart = page.context.new_cdp_session(page), page.locator(".timeline")

    def swipe(across, down):
        box = chart.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            point = {"x": x + share * across, "y": y + share * down}
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(3, 60)
    button(page, "Step forward").click()
    expect(page.locator(".position")).to_have_text(f"Step 1 of {LAST}")
    page.keyboard.press("Space")
    button(page, "Pause").click()
    swipe(190, 4)
    expect(page.locator(".position")).to_have_text(f"Step {LAST} of {LAST}")


def test_lost_lives_are_counted_in_japanese_from_ten_up(open_file):
    page = open_file(play([bots.random] * 3, seed="many", rules=Rules(lives=5)), locale="ja-JP")
    expect(page.get_by_role("img", name="合計の推移")).to_have_accessible_name(
        re.compile(r"ライフ（1\d個）")
    )


def test_names_stay_text(open_file):
    names = ("</script><img src=x>", "</title><!--<script>", "{data} &amp; $&")
    page = open_file(replace(RECORD, players=names))
    for name in names:
        expect(page.get_by_role("group", name=name)).to_contain_text(name)
    assert page.title().startswith(" · ".join(names))
    assert page.locator("img").count() == 0


def test_a_game_without_a_step_opens(open_file):
    page = open_file(replace(RECORD, actions=(), ranking=None))
    expect(page.get_by_text("Step 0 of 0")).to_be_visible()


def test_a_notebook_shows_a_record_as_the_viewer_and_reports_as_tables(visit, tmp_path):
    name = '"><img src=x> $1 &amp; $2'
    record = replace(RECORD, players=(name, "b", "c"))
    field = {name: "careful", "b": lambda view: {}[name]}
    reports = [run(field, games=2, workers=1) for run in (lab.arena, lab.league)]
    outputs = [each._repr_html_() for each in (record, lab.quick_review(record), *reports)]
    (tmp_path / "notebook.html").write_text("<meta charset=utf-8>" + "".join(outputs), "utf-8")
    page = visit((tmp_path / "notebook.html").as_uri(), offline=True)
    viewer = page.frame_locator("iframe")
    expect(viewer.get_by_role("group", name=name)).to_be_visible()
    viewer.get_by_role("button", name="Autoplay").click()
    expect(viewer.get_by_text(re.compile(rf"Step ([2-9]|\d\d+) of {LAST}"))).to_be_visible()
    assert page.locator("table", has=page.get_by_role("cell", name=name)).count() == 4
    assert page.locator("img").count() == 0
