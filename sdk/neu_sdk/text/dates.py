"""Dates and times as people type and paste them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from neu_sdk.errors import InvalidValue
from neu_sdk.text.pasted import bare
from neu_sdk.text.words import quoted

When = str | date | datetime

_MONTHS = ("%Y-%m", "%Y/%m", "%Y年%m月")
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日")
_DAYS_IN_WORDS = ("%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")
_COMPACT_DAY = re.compile(r"^(\d{4})(\d\d)(\d\d)(?!\d)")  # strptime takes 202612 for 2 January.
_BEFORE_THE_TIME = re.compile(r"(?<=\d)T|,? (?=\d\d?:)")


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
            return _read(bare(when).upper())
    except (ValueError, OverflowError):
        pass
    raise InvalidValue(
        f"Cannot read {quoted(when)} as a date. Give a real day with the year first, "
        "as in 2026-12-25 or 2026-12-25T09:30+09:00."
    )


def _read(text: str) -> tuple[datetime, datetime]:
    if month := _parsed(text, *_MONTHS):
        next_month = (month + timedelta(days=31)).replace(day=1)
        return span(month)[0], span(next_month - timedelta(days=1))[1]
    day_text, *clock = _BEFORE_THE_TIME.split(_COMPACT_DAY.sub(r"\1-\2-\3", text), maxsplit=1)
    if not (day := _parsed(day_text, *_DAYS, *_DAYS_IN_WORDS)):
        raise ValueError
    return span(datetime.fromisoformat(f"{day}T{_iso_time(*clock)}") if clock else day)


def _parsed(text: str, *formats: str) -> date | None:
    for format in formats:
        with suppress(ValueError):
            return datetime.strptime(text, format).date()
    return None


def _iso_time(text: str) -> str:
    text = re.sub(r"^(?=\d:)", "0", text.removesuffix(" UTC"))
    # In a URL's query, the + of an offset arrives as a blank.
    text = re.sub(r" (?=\d\d:?\d\d$)", "+", text)
    # fromisoformat skips a PM before an offset, and takes 21.5 for half a second past 21.
    if not re.fullmatch(r"([\d:]+|[\d:]{6,}[.,]\d+) ?(Z|[-+]\d\d(:?[0-5]\d)?)?", text):
        raise ValueError
    return text
