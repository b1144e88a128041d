import pytest

from neu_sdk import InvalidValue, bots
from neu_sdk.lab.leagues.lineup import line_up

BOT = "def bot(view): return view.legal[0]"


def names(given, **options):
    with line_up(given, trust=False, **options) as lineup:
        return [each.name for each in lineup.entrants]


def test_yardsticks_come_first_and_are_not_entered_twice(write):
    for name in "variants/base.py", "variants/bold.py", "variants/other.py", "other.py":
        write(name, BOT)
    against = ["variants/base.py", bots.careful, "other.py"]
    with line_up(["variants/", "careful"], against=against, trust=False) as lineup:
        base, *_ = entrants = lineup.entrants
    assert [each.name for each in entrants] == ["base", "careful", "other", "bold", "other.py"]
    assert lineup.against == {"base", "careful", "other"}
    assert lineup.against_arguments == ["variants/base.py", "careful", "other.py"]
    assert base.sandbox


@pytest.mark.parametrize(
    ("against", "seats", "expected"),
    [
        (["careful"], 2, ["careful"]),
        (["a=careful"], 4, ["a", "a #2", "a #3"]),
        (["careful", "careful"], 3, ["careful", "careful #2"]),
        (["careful", "random"], 4, ["careful", "random", "careful #2", "random #2"]),
    ],
)
def test_the_yardsticks_are_repeated_to_fill_a_table(against, seats, expected):
    assert names(["expert"], against=against, seats=seats) == [*expected, "expert"]


def test_a_yardstick_that_is_not_found_is_an_error():
    with pytest.raises(InvalidValue, match=r"Cannot load gone\.py"):
        names(["expert"], against=["gone.py"])


def test_a_name_does_not_depend_on_the_other_hand_ins(write):
    write("class/careful.py", BOT)
    assert names(["class", "random", "random"]) == ["careful.py", "random", "random #2"]
    write("class/ada.py", BOT)
    assert names(["class", "random", "random"]) == ["ada", "careful.py", "random", "random #2"]
