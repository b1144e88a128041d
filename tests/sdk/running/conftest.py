import sys
from textwrap import dedent

import pytest

from neu_sdk.running.modules import Modules


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    if Modules.active:
        Modules.active.deactivate()


@pytest.fixture
def write(folder):
    def write(name, source):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(source), "utf-8")

    return write
