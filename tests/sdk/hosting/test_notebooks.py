import pytest

from neu_sdk import BotError, InvalidValue, play
from neu_sdk.hosting import notebooks
from tests.support.hand_ins import notebook, put

BOT = "def bot(view):\n    result = WORD\n    return result"


def names_after(*cells):
    notebooks.run(notebooks.code_of(notebook(*cells).encode(), "a"), "a", names := {}, None)
    return names


@pytest.mark.parametrize(
    "cell",
    [
        "!pip install neu-sdk \\\n  numpy\n%matplotlib inline\nWORD = 'yes'",
        "if True:\n    !ls\n%time WORD = 'yes'",
        "%%time\nWORD = 'yes'",
        "%%writefile bot.py\nWORD = 'yes'",
        "WORD = ('%s'\n%str('yes'))",
        "from google.colab import drive\ndrive.mount('/content')\nWORD = 'yes'",
        "from __future__ import annotations\nWORD: Unknown = 'yes'",
    ],
)
def test_magics_and_missing_extras_do_not_stop_a_bot(cell):
    assert names_after(cell, BOT)["bot"](None) == "yes"


@pytest.mark.parametrize(
    "trial",
    [
        "%%bash\nWORD='no'",
        "view = position()\nresult = bot(view)\ndisplay(result)",
        "def show(word):\n    display(word)\nshow(WORD)",
        "bot?",
        "It works well!",
        "await main()",
        "raise SystemExit",
        "result = arena([bot, 'careful'])",
        "import math\nWORD += math.__name__[:0]\nplotted = math.log(0)",
        "def compare():\n    return arena([bot])\nprint(compare())",
    ],
)
def test_a_trial_may_fail_and_holds_no_contest(trial):
    first = "WORD, contests = 'yes', []\narena = contests.append"
    names = names_after(first, BOT, trial, "WORD += '!'")
    assert (names["bot"](None), names["contests"]) == ("yes!", [])


@pytest.mark.parametrize(
    "cell",
    [
        "WORD = 1 / 0",
        "part = 1 / 0\nWORD = [part]",
        "WORD.append(1 / 0)",
        "history = WORD.append(1 / 0)",
        "data = 1 / 0\nfor epoch in range(3):\n    loss = WORD.append(data)",
        "def train():\n    WORD[0] = 1 / 0\ntrain()",
        "def train():\n    global WORD\n    WORD = 1 / 0\ntrain()",
        "def load(into):\n    into.append(1 / 0)\nload(WORD)",
        "def bot(view)\n    return 'better'",
        "print(WORD.append(1 / 0))",
        "import operator\noperator.setitem(WORD, 0, 1 / 0)",
        "optimiser = iter(WORD)\nfor epoch in range(3):\n    next(optimiser)[1 / 0]",
        "def train():\n    print(WORD, 1 / 0)\ntrain()",
    ],
)
def test_what_the_bot_needs_is_never_passed_over(cell):
    with pytest.raises((ZeroDivisionError, SyntaxError)):
        names_after("WORD = [0]", BOT, cell)


def test_a_training_that_is_defined_before_the_model_is_never_passed_over():
    with pytest.raises(ZeroDivisionError):
        names_after("def train():\n    print(WORD, 1 / 0)", "WORD = [0]", "train()", BOT)


def test_a_plot_of_the_training_may_fail():
    plots = "losses = list(WORD)\nplt.plot(losses)\nax = plt.gca()\nax.plot(WORD)\ndisplay(WORD)"
    assert names_after("WORD = [0]", BOT, plots, "1 / bot(None)")["bot"](None) == [0]


def test_a_notebook_of_millions_of_values_is_refused_before_it_is_parsed():
    with pytest.raises(InvalidValue, match="holds too much data"):
        notebooks.code_of(b"[]," * 1_100_000, "a")


@pytest.mark.slow
def test_a_module_that_a_cell_writes_can_be_imported():
    cells = "%%writefile helper.py\nPLACE = 0", "import helper"
    put({"ada.ipynb": notebook(*cells, "def bot(view): return view.legal[helper.PLACE]")})
    first = play([lambda view: view.legal[0], "random"], seed=1)
    assert play(["ada.ipynb", "random"], seed=1).actions == first.actions


@pytest.mark.slow
def test_a_failure_names_its_cell():
    put({"ada.ipynb": notebook("!ls", "def mine(view): return wizardry", "\nimport wizardry")})
    with pytest.raises(InvalidValue, match=r"\(ada.ipynb, code cell 3, line 2\). Install it"):
        play(["ada.ipynb", "random"])
    put({"ada.ipynb": notebook("!ls\nimport brain", "def mine(view):\n    brain.A / 0")})
    put({"brain.py": "A = 1"})
    with pytest.raises(BotError) as failure:
        play(["ada.ipynb:mine", "random"])
    assert 'code cell 2", line 2, in mine\n    brain.A / 0' in failure.value.traceback


def test_functions_that_share_their_helpers_are_each_followed_once():
    helpers = [f"def step{n}():\n    step{n - 1}()\n    step{n - 2}()" for n in range(2, 80)]
    first = "def step0(): return 1 / len(WORD)\ndef step1(): step0()"
    with pytest.raises(ZeroDivisionError):
        names_after("WORD = []", BOT, first, *helpers, "step79()")
