"""The manual's pages, and the examples in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "sdk/README.md",
    ROOT / "examples/typescript/README.md",
    *sorted(ROOT.glob("docs/*.md")),
]
_BLOCK = re.compile(r"^ *```(.*?)\n(.*?)^ *```", re.S | re.M)


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page):
    """Return the language and the text of each fenced block."""
    return _BLOCK.findall(page.read_text("utf-8"))


def commands(block):
    """Split a shell block into its commands, without their comments."""
    lines = re.sub(r"(^| +)# .*", "", block.replace("\\\n", ""), flags=re.M).splitlines()
    return [line.strip() for line in lines if line.strip()]


def inline_code(page):
    return re.findall(r"`([^`]+)`", _BLOCK.sub("", page.read_text("utf-8")))
