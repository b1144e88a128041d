"""Words and numbers as people type and save them, and values as people read them."""

import json
import re
import reprlib
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from operator import index

# Printable to Python, and yet nothing is seen: joiners, fillers and variation selectors.
_INVISIBLE = (
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Unprintable to Python, and yet part of ordinary names.
_JOINERS = r"[\u200c\u200d\U000e0020-\U000e007f]"
_PARTS_OF_WRITING = re.compile(
    # A joiner inside an emoji, or inside a Persian or Indian word.
    r"(?<=[^\x00-\x7f\s\u200c\u200d])[\u200c\u200d](?=[^\x00-\x7f\s\u200c\u200d])"
    # The flag of a region, such as Wales.
    r"|\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
    # An emoji that is newer than this Python.
    r"|[\U0001f300-\U0001faff]"
)
_THOUSANDS = re.compile(r"(?<=\d)[,_](?=\d{3}(?!\d))")
_MINUS_SIGNS = "\u2212\u2010\u2012\u2013\u2014\u30fc"  # The last is an IME's long vowel mark.


def encoding_of(start: bytes) -> str:
    """Tell UTF-8 from the UTF-16 that PowerShell writes, by a file's first bytes."""
    return json.detect_encoding(start)


def plain(typed: str) -> str:
    """Return a typed word in ordinary width, and without the blanks around it."""
    return unicodedata.normalize("NFKC", typed).strip()


def integer(value: object) -> int | None:
    """Return an integer of any type, such as NumPy's, as an `int`. Anything else gives None."""
    return None if isinstance(value, str | float) else whole_number(value)


def whole_number(value: object) -> int | None:
    """Return the whole number that `value` spells, or None. Nothing is rounded."""
    match value:
        case bool():
            return None
        case int():
            return value
        case float() if value.is_integer():
            return int(value)
        case str():
            if found := re.fullmatch(rf"(?:\+|([-{_MINUS_SIGNS}]))?([0-9]{{1,40}})", plain(value)):
                return -int(found[2]) if found[1] else int(found[2])
        case _ if hasattr(value, "__index__"):  # Such as NumPy's integers.
            with suppress(TypeError):
                return index(value)
    return None


def grouped_number(text: str) -> int | None:
    """As `whole_number`, but the thousands may be set apart, as in 20,000."""
    return whole_number(_THOUSANDS.sub("", text))


def folded(name: str) -> str:
    """Return what all spellings of a name share, whatever their case, width and blanks.

    Servers store the result, so it cannot change without a migration.
    """
    lower = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(re.sub(f"{_INVISIBLE}|{_JOINERS}", "", lower).split())


def listing(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence does: "2, 10 and SHOT"."""
    *others, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, one: str, many: str = "") -> str:
    """Put a number before its noun: "1 life", "2 lives"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def timestamp(time: datetime) -> str:
    """Spell a time as RFC 3339 does, in UTC."""
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z")


def printable(text: str) -> str:
    """Escape whatever in `text` a terminal would obey instead of showing."""
    if text.isprintable():
        return text
    kept = {place for part in _PARTS_OF_WRITING.finditer(text) for place in range(*part.span())}
    return "".join(
        char
        if char.isprintable() or unicodedata.category(char) == "Zs" or place in kept
        else ascii(char)[1:-1]
        for place, char in enumerate(text)
    )


def quoted(value: object) -> str:
    """Show a user's value inside a message: briefly, and spelled as in JSON."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, int) and value.bit_length() > 1000:
        return "a huge number"  # Python refuses to spell some of them.
    in_json = value is None or isinstance(value, str | int | float)
    text = printable(json.dumps(value, ensure_ascii=False) if in_json else reprlib.repr(value))
    return text if len(text) <= 48 else text[:47] + "…"
