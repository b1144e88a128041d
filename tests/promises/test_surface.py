from functools import cache

from tests.promises.deliberate import Deliberate
from tests.promises.http_breaks import http_breaks
from tests.promises.python_breaks import python_breaks
from tests.promises.surface import gone, promised, surface
from tests.promises.versions import TODAY

DELIBERATE = Deliberate.of_this_project()
HOW = "If it is meant, give its upgrade step in CHANGELOG.md, and list it in breaks.toml."


@cache
def breaks(code):
    return {*python_breaks(code, TODAY), *http_breaks(code.contract(), TODAY.contract())}


def test_python_and_http_keep_what_a_release_promised(release, released):
    assert breaks(released) - DELIBERATE.since(release.name) == set(), HOW


def test_no_name_flag_or_setting_is_gone():
    assert gone() - DELIBERATE.since("1.0.0") == set(), HOW


def test_no_break_is_allowed_that_was_not_made(every_release):
    assert DELIBERATE.all() - gone().union(*map(breaks, every_release.values())) == set()


def test_nothing_is_public_by_accident():
    assert surface() - promised() == set(), "If they are meant: python -m tests.promises.surface"
