"""The guards can fail: each breaking edit, made on purpose to a copy of 1.0.0, is noticed."""

import copy
from functools import reduce
from operator import getitem

import pytest

from tests.promises.deliberate import Deliberate
from tests.promises.http_breaks import http_breaks
from tests.promises.python_breaks import python_breaks
from tests.promises.versions import RELEASES, Code

CLIENT, API = "neu_sdk/client/client.py", "neu_service/api"
# What is done: the file, its text before and after, and the complaint.
EDITS = {
    "change a default": (
        CLIENT,
        ("private: bool = False", "private: bool = True"),
        "the default of neu_sdk.Client.create_game(private) is False",
    ),
    "make an argument keyword-only": (
        CLIENT,
        ("def replay(self, id: str, step", "def replay(self, id: str, *, step"),
        "Client.replay(step): Parameter kind was changed",
    ),
    "make a method async": (
        CLIENT,
        ("def resign(", "async def resign("),
        "neu_sdk.Client.resign is not async",
    ),
    "swap a tuple's fields": (
        "neu_sdk/engine/moves.py",
        ("    loser: int\n    total: int\n", "    total: int\n    loser: int\n"),
        "neu_sdk.LostRound unpacks as loser, total, plays",
    ),
    "change a JSON type": (
        f"{API}/answers.py",
        ("games_won = _count(", "games_won = _text("),
        "GET /v1/me: 200.games_won may now be string",
    ),
    "require a new field": (
        f"{API}/forms.py",
        ("    join = Flag(", '    title = Text("Its name.", 9, required=True)\n    join = Flag('),
        "POST /v1/games: body.title is now required",
    ),
    "require a token": (
        f"{API}/players.py",
        ('"GET /v1/leaderboard",', '"GET /v1/leaderboard", token="needed",'),
        "GET /v1/leaderboard: it needs credentials",
    ),
    "change an error's status": (
        f"{API}/problems.py",
        ('"stale_step": (409', '"stale_step": (422'),
        "POST /v1/games/{id}/moves: stale_step is no longer a 409",
    ),
    "change a constant that is a default": (
        "neu_sdk/engine/rules.py",
        ("STANDARD = Rules()", "STANDARD = Rules(redeal=False)"),
        "the default of neu_sdk.play(rules).redeal is True",
    ),
    "remove a method": (CLIENT, ("def cancel(", "def call_off("), "Client.cancel: Public object"),
    "require a new argument": (
        CLIENT,
        ("def join(self, id: str)", "def join(self, id: str, seat: int)"),
        "Client.join(seat): Parameter was added as required",
    ),
}


@pytest.fixture(scope="module")
def first(every_release):
    return every_release[RELEASES / "1.0.0"]


@pytest.fixture(scope="module")
def complaints(first, tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    broken = Code.unpack(RELEASES / "1.0.0", folder)
    for file, (before, after), _ in EDITS.values():
        source = (folder / file).read_text("utf-8")
        assert source.count(before) == 1, before
        (folder / file).write_text(source.replace(before, after), "utf-8")
    broken.python("-m", "neu_service.api.contract")
    return python_breaks(first, broken) + http_breaks(first.contract(), broken.contract())


@pytest.mark.parametrize("edit", EDITS)
def test_a_breaking_edit_is_noticed(edit, complaints):
    assert any(EDITS[edit][-1] in complaint for complaint in complaints), complaints


STEP = "- **`resign` is async.** Await it.\n"


@pytest.mark.parametrize(
    ("changelog", "is_allowed"),
    [
        (f"## 2.0.0\n### Upgrade steps\n{STEP}", True),
        (f"## 10.0.0 (not released)\n### Upgrade steps\n- **A.** B.\n{STEP}## 1.0.0\n", True),
        ("## 2.0.0\n### Upgrade steps\n- **Something else.** Do this.\n", False),
        (f"## 2.0.0\n### Upgrade steps\n### Fixed\n{STEP}", False),
        (f"## 2.0.0\n### Upgrade steps\n## 1.0.0\n### Upgrade steps\n{STEP}", False),
        ("## 2.0.0\n### Upgrade steps\n- **`resign` is async.**\n- **A.** B.\n", False),
    ],
    ids=["listed", "among others", "not listed", "no upgrade step", "too early", "no advice"],
)
def test_a_break_is_allowed_only_with_its_step_in_a_later_release(
    complaints, changelog, is_allowed
):
    meant = "no longer true: neu_sdk.Client.resign is not async"
    allowed = Deliberate(changelog, {"`resign` is async.": [meant]}).since("1.0.0")
    assert set(complaints) & allowed == ({meant} if is_allowed else set())


@pytest.fixture(scope="module")
def contract(first):
    return first.contract()


def after_changing(contract, schema, field, change):
    changed = copy.deepcopy(contract)
    fields = reduce(getitem, ["components", "schemas", schema, "properties"], changed)
    fields[field] = change and fields.get(field, {}) | change
    if not change:
        del fields[field]
    return http_breaks(contract, changed)


@pytest.mark.parametrize(
    ("schema", "field", "change", "complaint"),
    [
        ("NewGame", "seats", {"maximum": 6}, "body.seats has a narrower maximum"),
        ("NewGame", "seed", {"pattern": "^a"}, "body.seed has a narrower pattern"),
        ("NewGame", "seed", {"type": "string"}, "body.seed may no longer be null"),
        ("NewGame", "seed", {"enum": ["a"]}, "body.seed takes fewer values"),
        ("HouseRules", "lives", {"default": 2}, "body.rules.lives has another default"),
        ("Table", "status", {"enum": ["paused"]}, "200.status may have new values"),
        ("Table", "step", {"type": ["integer", "null"]}, "200.step may now be null"),
        ("Seat", "lives", None, "200.seats[].lives is gone"),
    ],
)
def test_a_narrower_request_or_a_wider_answer_is_noticed(
    contract, schema, field, change, complaint
):
    assert any(complaint in found for found in after_changing(contract, schema, field, change))


@pytest.mark.parametrize(
    ("schema", "field", "change"),
    [
        ("NewGame", "title", {"type": "string"}),
        ("NewGame", "seed", {"maxLength": 999}),
        ("Table", "title", {"type": "string"}),
    ],
)
def test_an_addition_is_no_break(contract, schema, field, change):
    assert after_changing(contract, schema, field, change) == []
