"""The breaks that were made on purpose. Each counts only while the changelog gives its step."""

import re
import tomllib
from pathlib import Path

from tests.installing.programs import ROOT
from tests.promises.versions import numbers

_RELEASE = re.compile(r"^## (\d+\.\d+\.\d+)(.*?)(?=^## |\Z)", re.MULTILINE | re.DOTALL)
_UPGRADE_STEPS = re.compile(r"^### Upgrade steps\n(.*?)(?=^### |\Z)", re.MULTILINE | re.DOTALL)
_STEP = re.compile(r"^- \*\*(.+?)\*\*\s+[^\s-]", re.MULTILINE)  # A headline, and what to do.


class Deliberate:
    """`complaints` has, for a headline in the changelog, exactly what the guards say of it."""

    def __init__(self, changelog, complaints):
        self._complaints = complaints
        self._releases = {
            headline: numbers(version)
            for version, text in _RELEASE.findall(changelog)
            for steps in _UPGRADE_STEPS.findall(text)
            for headline in _STEP.findall(steps)
        }

    @classmethod
    def of_this_project(cls):
        complaints = tomllib.loads(Path(__file__).with_name("breaks.toml").read_text("utf-8"))
        return cls((ROOT / "CHANGELOG.md").read_text("utf-8"), complaints)

    def since(self, version):
        """Return the complaints that a program for that release has been told to expect."""
        return {
            complaint
            for headline, complaints in self._complaints.items()
            if self._releases.get(headline, ()) > numbers(version)
            for complaint in complaints
        }

    def all(self):
        return {complaint for complaints in self._complaints.values() for complaint in complaints}
