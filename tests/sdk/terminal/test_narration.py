"""A game told in plain text."""

from dataclasses import replace

from neu_sdk import Action, Game, Move, Record, Rules, bots, play
from neu_sdk.terminal.narration import narrate, seat_names
from neu_sdk.text.layout import columns
from tests.support.positions import vectors


def test_a_game_is_told_round_by_round_with_each_hand_and_total():
    game = Game(2, seed="demo", rules=Rules(lives=1))
    game.play(Move(8, draw=False))
    game.draw(1)
    game.apply(Action(0, "play", game.legal[0], auto=True))
    game.resign(0)
    assert list(narrate(replace(game.record(["ada", "ノイ"]), id="Vq3k"))) == [
        "Game Vq3k: ada and ノイ",
        "Seed demo; house rules: lives 1.",
        "",
        "Round 1. Lives: ada 1, ノイ 1",
        "  step  who   holding              total",
        "     1  ノイ  4 8 PASS                 8  plays 8 and does not draw",
        "     2  ノイ  4 PASS                   8  draws late",
        "     3  ada   1 3 -10                  9  plays 1 (out of time)",
        "     4  ada   3 -10 DOUBLE             9  resigns",
        "",
        "ノイ wins after 4 steps, ahead of ada.",
    ]


def test_every_step_and_every_lost_life_of_a_stored_game_has_its_line():
    for vector in vectors():
        record = Record.from_dict(vector["record"])
        lines = list(narrate(record))
        steps = [int(line[:6]) for line in lines if line[:6].strip().isdigit()]
        losses = sum(frame.entry.loser is not None for frame in list(record.replay())[1:])
        assert steps == list(range(1, len(record.actions) + 1))
        assert sum(line.endswith((" left.", " is out.")) for line in lines) == losses


def test_a_lost_round_says_why():
    def told(**rules):
        return "\n".join(narrate(play([bots.careful] * 2, seed=1, rules=Rules(2, **rules))))

    assert "passes 101 and has 1 life left.\n\nRound 2. Lives: " in told()
    assert "has no card to play and is out." in told(allow_bust=False)


def test_an_unfinished_game_says_so():
    assert list(narrate(Game(2).record()))[-1] == "The game is not finished after 0 steps."


def test_names_that_stand_twice_get_their_seats_and_none_controls_the_terminal():
    assert seat_names(["bo", "\x1b[2J", "bo"]) == ["bo (0)", r"\x1b[2J", "bo (2)"]


def test_columns_line_up_with_wide_and_combining_characters():
    rows = [["ノイ", 1], ["Zoe\u0308", 22], ["a", 3]]
    assert list(columns(rows)) == ["ノイ  1", "Zoe\u0308   22", "a     3"]
