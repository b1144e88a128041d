"""A bot behaves alike in this process and in one of its own."""

import asyncio
import os
import sys
from dataclasses import replace
from functools import partial
from threading import Timer

import pytest

from neu_sdk import BotError, InvalidValue, Move, bots, play, position
from neu_sdk.running.bot_process import BotProcess, load_problems
from neu_sdk.running.entrants import enter, entrant
from neu_sdk.running.hosting import Host

VIEW = position(["3 10 PASS", None], total=95).view(0)
both_ways = pytest.mark.parametrize("host", [Host, BotProcess])


class Counting:
    def __init__(self, ended=None):
        self.moves, self.ended = 0, ended

    def __call__(self, view):
        self.moves += 1
        view.note(self.moves)
        return bots.careful(view)

    def game_over(self, record):
        self.ended.append((self.moves, record))


def forger(view):
    object.__setattr__(view, "legal", (Move(50),))
    return view.legal[0]


def cancelled(view):
    raise asyncio.CancelledError


def test_each_seat_has_an_instance_which_is_shown_the_record_once():
    ended = []
    record = play([partial(Counting, ended)] * 3, seed=1)
    moves = [sum(action.seat == seat for action in record.actions) for seat in range(3)]
    assert ended == [(count, record) for count in moves]
    assert record.players == ("Counting",) * 3


def test_an_object_is_shared_and_is_shown_the_record_too():
    ended = []
    record = play([Counting(ended)] * 2, seed=1)
    assert ended == [(len(record.actions), record)] * 2


def test_a_view_names_its_game_and_players_but_not_its_seed():
    views = []
    for _ in range(2):
        play([lambda view: views.append(view) or view.legal[0], "ben=random"], seed="same")
    assert {(view.players, view.seconds_left) for view in views} == {(("<lambda>", "ben"), None)}
    assert len({view.game_id for view in views}) == 2
    assert views[0] == views[len(views) // 2]


@both_ways
def test_games_at_once_do_not_share_an_instance(host):
    with host(entrant(Counting)) as bot:
        assert bot.wants_records
        notes = [bot.ask(replace(VIEW, game_id=game)).note for game in "abab"]
        bot.drop("a", 0)
        notes += [bot.ask(replace(VIEW, game_id=game)).note for game in "ab"]
        with pytest.raises(BotError, match="It raised AttributeError"):
            bot.game_over("b", 0, play([bots.random] * 2))
    assert notes == ["1", "1", "2", "2", "1", "3"]


@both_ways
@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda view: sys.exit(), "It called exit."),
        (cancelled, "It raised CancelledError"),
        (forger, "It chose 50."),
        (lambda view: setattr(view, "total", 0), "It raised FrozenInstanceError"),
    ],
)
def test_whatever_a_bot_does_is_its_failure(host, bot, reason):
    with host(entrant(bot, "mine")) as hosted, pytest.raises(BotError) as caught:
        hosted.ask(replace(VIEW), "g")
    assert str(caught.value).startswith(f"Bot mine failed in game g at step 0: {reason}")
    assert "neu_sdk" not in caught.value.traceback


def moody(view):
    if view.game_id == "exit":
        os._exit(3)
    while view.game_id == "hang":
        pass
    return view.legal[0]


def test_a_process_that_ends_or_hangs_is_replaced():
    with BotProcess(entrant(moody)) as bot:
        with pytest.raises(BotError, match="Its process ended with status 3"):
            bot.ask(replace(VIEW, game_id="exit"))
        with pytest.raises(BotError, match=r"longer than 0\.05 s") as caught:
            bot.ask(replace(VIEW, game_id="hang"), seconds=0.05)
        assert caught.value.timed_out
        assert bot.ask(VIEW).move == Move(3)
        Timer(0.05, bot.kill).start()
        with pytest.raises(BotError):
            bot.ask(replace(VIEW, game_id="hang"))


def test_a_bot_that_harms_its_process_as_it_loads_is_only_reported(write):
    write("exits.py", "import os; os._exit(4)")
    write("hangs.py", "while True: pass")
    write("asks.py", "input()")
    write("good.py", "def bot(view): ...")
    problems = load_problems(enter(["good.py", "exits.py", "asks.py", "exec:no-such-program"]))
    assert list(problems) == [1, 2, 3]
    assert problems[1] == "Cannot load exits.py: its process ended with status 4."
    assert "(asks.py, line 1). Put code that is not the bot under" in problems[2]
    assert 'There is no program called "no-such-program"' in problems[3]
    with pytest.raises(InvalidValue, match=r"still loading after 0\.1 s"):
        BotProcess(entrant("hangs.py"), load_seconds=0.1)
