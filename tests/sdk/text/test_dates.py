"""Dates and times as people paste them."""

from datetime import UTC, date, datetime

import pytest

from neu_sdk import InvalidValue
from neu_sdk.text.dates import span


@pytest.mark.parametrize(
    "day",
    [
        *("2026-12-05", " 2026/12/5 ", "2026.12.05", "20261205", "２０２６年１２月５日"),
        *('"2026-12-05".', "5 Dec 2026", "5 december 2026", "December 5, 2026"),
        *("2026-12-5", date(2026, 12, 5)),
    ],
)
def test_a_day_lasts_from_its_first_moment_to_its_last(day):
    first = datetime(2026, 12, 5, tzinfo=UTC)
    assert span(day) == (first, first.replace(hour=23, minute=59, second=59, microsecond=999_999))


@pytest.mark.parametrize(
    "time",
    [
        *("2026-12-05T21:30", "2026-12-05t21:30:00.000z", "2026-12-05 21:30:00 UTC"),
        *("2026-12-06T06:30+09:00", "2026-12-06T06:30:00 09:00", "2026-12-05 16:30:00-05"),
        *("2026/12/6 6:30+09:00", "5 Dec 2026, 21:30", "2026-12-06 06:30:00 +0900"),
        *("20261205T213000Z", datetime(2026, 12, 5, 21, 30)),
    ],
)
def test_a_time_is_in_utc_unless_it_names_an_offset(time):
    assert span(time) == (datetime(2026, 12, 5, 21, 30, tzinfo=UTC),) * 2


def test_a_month_ends_with_its_last_day():
    first, last = span("2028-02")
    assert (first.date(), last.date()) == (date(2028, 2, 1), date(2028, 2, 29))


@pytest.mark.parametrize(
    "text",
    [
        *("01/02/2026", "26-12-05", "2026-02-30", "2026-12-05+09:00", "1701011200", "2026", ""),
        *("2026-12-05 21:30 JST", "2026-12-05 13:30 AM", "0001-01-01T00:00+09:00", 20261205),
        *("2026x12y25", "202612", "5 Dec 26", "2026-12-05 9:30 PM", "2026-12-05T"),
        *("2026-12 21:30", "2026-12-05 09:30:00.000000 PM +09:00"),
    ],
)
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(InvalidValue, match="year first"):
        span(text)
