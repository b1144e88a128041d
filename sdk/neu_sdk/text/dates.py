"""Dates and times as people type and paste them."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone

from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted

When = str | date | datetime

_MONTHS = (
    *("JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE"),
    *("JULY", "AUGUST", "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER"),
)
_WEEKDAY = r"(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*\.?,? )?"
_DAYS = (
    r"(?P<year>\d{4})[^\dT] ?(?P<month>\d\d?)[^\dT] ?(?P<day>\d\d?)日?(?: ?\(\w+\))?",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
    _WEEKDAY + r"(?P<day>\d\d?)(?:ST|ND|RD|TH|\.)?[ -](?P<month>[A-Z]{3,})\.?,?[ -](?P<year>\d{4})",
    _WEEKDAY + r"(?P<month>[A-Z]{3,})\.? (?P<day>\d\d?)(?:ST|ND|RD|TH)?,? (?P<year>\d{4})",
)
# In a URL's query, the + of an offset arrives as a blank.
_TIME = r"""(?x:(?:[T_]|,?\ (?:AT\ )?)
    (?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?
    (?:\ ?(?P<half>[AP])\.?M\.?)?
    (?:\ ?(?:Z|UTC|GMT))?
    (?:(?P<sign>\ ?[+-]|\ (?=\d\d:?\d\d))(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?)?
)?"""
_MONTH = r"(\d{4})[-/年] ?(\d\d?)月?"
_OTHER_ISO = r"\d{4}-?W\d\d.*|\d{4}-?\d\d-?\d\d[T ]\d\d[\d:.,+Z-]*"
_INSTANT = timedelta(microseconds=1)


def span(when: When) -> tuple[datetime, datetime]:
    """Return the first and the last moment of a month, a day or a time.

    What names no offset is in UTC. Raises `InvalidValue` rather than guess, as at 01/02/2026.
    """
    try:
        if isinstance(when, datetime):
            moment = when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)
            return moment, moment
        if isinstance(when, date):
            return datetime.combine(when, time.min, UTC), datetime.combine(when, time.max, UTC)
        if isinstance(when, str) and len(when) <= 100:
            return _read(_plain(when))
    except (ValueError, OverflowError):
        pass
    raise InvalidValue(
        f"Cannot read {quoted(when)} as a date. Give a real day with the year first, "
        "as in 2026-12-25 or 2026-12-25T09:30+09:00."
    )


def _plain(typed: str) -> str:
    text = re.sub("[\u2010-\u2015\u2212\u30fc]", "-", unicodedata.normalize("NFKC", typed))
    return " ".join(text.upper().split()).strip("\"'`<>.,;。\u2018\u2019\u201c\u201d\u200e ")


def _read(text: str) -> tuple[datetime, datetime]:
    for pattern in _DAYS:
        if found := re.fullmatch(pattern + _TIME, text):
            day = date(int(found["year"]), _month(found["month"]), int(found["day"]))
            return span(datetime.combine(day, _time(found)) if found["hour"] else day)
    if found := re.fullmatch(_MONTH, text):
        first = datetime(int(found[1]), int(found[2]), 1, tzinfo=UTC)
        return first, (first + timedelta(days=31)).replace(day=1) - _INSTANT
    if re.fullmatch(_OTHER_ISO, text):
        return span(datetime.fromisoformat(text))
    raise ValueError


def _month(text: str) -> int:
    return int(text) if text.isdigit() else [m.startswith(text) for m in _MONTHS].index(True) + 1


def _time(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + (12 if found["half"] == "P" else 0)
    offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    zone = timezone(-offset if "-" in (found["sign"] or "") else offset)
    microsecond = int((found["fraction"] or "").ljust(6, "0")[:6])
    return time(hour, int(found["minute"]), int(found["second"] or 0), microsecond, zone)
