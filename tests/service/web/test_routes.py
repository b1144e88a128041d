import re
from urllib.parse import urljoin

import pytest
import requests


@pytest.fixture(scope="module")
def index(server):
    return requests.get(server.url, timeout=30)


def asset(index, name, **headers):
    return requests.get(urljoin(index.url, name), headers=headers, timeout=30)


def script(index):
    return re.search(r'src="(.+?)"', index.text)[1]


def test_the_policy_allows_nothing_inline_and_no_other_host(index):
    rules = dict(
        rule.split(" ", 1) for rule in index.headers["Content-Security-Policy"].split("; ")
    )
    assert rules.pop("require-trusted-types-for") == "'script'"
    assert rules["default-src"] == "'none'"
    assert set(rules.values()) == {"'none'", "'self'"}


def test_the_page_is_checked_each_time_and_its_files_are_kept(index):
    assert index.headers["Cache-Control"] == "no-cache"
    assert asset(index, "", **{"If-None-Match": index.headers["ETag"]}).status_code == 304
    answer = asset(index, script(index))
    assert "immutable" in answer.headers["Cache-Control"]
    assert answer.headers["Content-Type"] == "text/javascript; charset=utf-8"


def test_a_file_for_another_edition_is_served_but_not_kept(index):
    answer = asset(index, "assets/older/app.js")
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")


def test_files_are_compressed_only_for_those_who_ask(index):
    plain = asset(index, script(index), **{"Accept-Encoding": "identity"})
    packed = asset(index, script(index), **{"Accept-Encoding": "gzip"})
    assert [answer.headers.get("Content-Encoding") for answer in (plain, packed)] == [None, "gzip"]
    assert plain.text == packed.text


@pytest.mark.parametrize("name", ["nothing.js", "..%2Froutes.py", "viewer/offline.html"])
def test_only_the_pages_own_files_are_served(index, name):
    assert asset(index, f"assets/any/{name}").status_code == 404


def test_a_folder_s_files_are_listed_apart_from_those_of_the_first_load(index):
    at_start, _, folders = index.text.partition("<template")
    assert 'data-folder="table"' in folders
    for name in ["table/page.js", "turn.js", "viewer/replay.js"]:
        assert f'/{name}"' in folders
        assert f'/{name}"' not in at_start
    assert "viewer/offline.js" not in index.text
    assert asset(index, "assets/any/table/page.js").status_code == 200
