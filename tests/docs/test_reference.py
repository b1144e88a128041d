"""The manual's links lead somewhere, and its tables are complete."""

import re
from dataclasses import fields

import pytest

from neu_service.api import OPERATIONS
from neu_service.api.framework.problems import CODES
from neu_service.settings import Settings
from tests.docs.pages import PAGES, ROOT, name_of


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    for file, _, anchor in re.findall(
        r"\]\((?!http)([^)#]*)(#([^)]*))?\)", page.read_text("utf-8")
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_every_setting_is_in_the_manual_with_its_default():
    page = (ROOT / "docs/operating.md").read_text("utf-8")
    written = dict(re.findall(r"^\| `(NEU_\w+)` \| `?([^|`]+)`? \|", page, re.M))
    assert list(written) == [f"NEU_{setting.name.upper()}" for setting in fields(Settings)]
    assert (
        Settings.from_environment({k: v for k, v in written.items() if v != "none"}) == Settings()
    )


def test_every_route_and_code_is_in_the_manual():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    routes = [f"{o.method} {o.path}" for o in OPERATIONS if "v1" in o.path]
    assert [route for route in routes if not re.search(f"`{re.escape(route)}[`?]", page)] == []
    assert [code for code in CODES if f"`{code}`" not in page] == []
