"""Numbers as people type them, and values as people read them."""

from datetime import datetime, timedelta, timezone

import pytest

from neu_sdk.extras import MissingExtra, needs_extra
from neu_sdk.text.words import counted, listing, printable, quoted, timestamp, whole_number


@pytest.mark.parametrize("typed", [-2, -2.0, "-2", " -02 ", "－２", "−2", "ー２"])
def test_a_whole_number_may_be_typed_in_many_ways(typed):
    assert whole_number(typed) == -2


@pytest.mark.parametrize(
    "typed", [1.9, True, None, "", "1.9", "1e3", "1_0", "--1", float("nan"), float("inf"), [1]]
)
def test_nothing_is_rounded_or_guessed_into_a_whole_number(typed):
    assert whole_number(typed) is None


def test_a_listing_reads_as_a_sentence():
    assert [listing("abc"[:n]) for n in range(4)] == ["nothing", "a", "a and b", "a, b and c"]
    assert listing([1, 2], "or") == "1 or 2"


def test_a_count_agrees_with_its_noun():
    assert [counted(n, "life", "lives") for n in (0, 1)] == ["0 lives", "1 life"]
    assert counted(1200, "game") == "1,200 games"


def test_a_time_is_spelled_in_utc():
    tokyo = timezone(timedelta(hours=9))
    assert timestamp(datetime(2026, 12, 25, 18, 30, tzinfo=tokyo)) == "2026-12-25T09:30:00Z"


def test_what_a_terminal_would_obey_is_escaped_and_other_text_is_kept():
    assert printable("\x1b[2J\n\u202e\ud800") == r"\x1b[2J\n\u202e\ud800"
    assert printable("Zoë ノイ\u3000🎴") == "Zoë ノイ\u3000🎴"


def test_a_quoted_value_is_short_and_spelled_as_in_json():
    values = ["7", 7, None, True, [1], {}, 10**5000]
    spelled = ['"7"', "7", "null", "true", "a list", "an object", "a huge number"]
    assert [quoted(value) for value in values] == spelled
    assert quoted("x" * 1000) == '"' + "x" * 46 + "…"
    assert quoted(({(): 1},)) == "({(): 1},)"


def test_a_missing_extra_names_the_command_that_adds_it():
    with pytest.raises(MissingExtra, match='pip install "thing>=2"'), needs_extra("x", "thing>=2"):
        import no_such_module  # noqa: F401
