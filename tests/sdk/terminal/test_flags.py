"""What a command is given for the flags that were typed."""

import pytest

from neu_sdk import Rules
from neu_sdk.terminal.flags import (
    add_filter_flags,
    add_names_flag,
    add_rule_flags,
    flags_for,
    number,
)
from neu_sdk.terminal.program import Program


def given(*argv):
    found = {}
    program = Program("toy", "A toy.", "toy do")
    parser = program.command("do", found.update, "toy do")
    parser.add_argument("--count", type=number(1, 5000))
    add_names_flag(parser, "--against", "BOT", "bots")
    add_rule_flags(parser)
    add_filter_flags(parser)
    assert program.run(["do", *argv]) == 0
    return found


@pytest.mark.parametrize("typed", ["1000", "1,000", "1_000", "１０００"])
def test_a_number_may_have_its_thousands_marked(typed):
    assert given("--count", typed)["count"] == 1000


@pytest.mark.parametrize("typed", ["0", "5001", "1,5", "1.5", "many"])
def test_a_wrong_number_is_refused_in_one_line_with_its_bounds(typed, capsys):
    with pytest.raises(SystemExit, match="2"):
        given("--count", typed)
    (line,) = capsys.readouterr().err.splitlines()
    assert f'give a whole number from 1 to 5000, not "{typed}"' in line


def test_a_flag_for_names_takes_several_and_may_be_repeated():
    assert given("--against", "a", "b", "--count=1", "--against", "c")["against"] == ["a", "b", "c"]


@pytest.mark.parametrize("rules", [Rules(), Rules(lives=1, allow_bust=False, floor_at_zero=True)])
def test_house_rules_come_back_from_their_flags(rules):
    assert given(*flags_for(rules))["rules"] == rules


def test_filters_arrive_together_and_an_empty_name_is_none():
    filters = given("--player=ada", "--player=", "--unrated", "--since=2026-12")["filters"]
    assert filters == {
        "players": ["ada"],
        "since": "2026-12",
        "until": None,
        "rated": False,
        "tournament": None,
    }
