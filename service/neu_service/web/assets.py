"""Finds the pages' scripts and styles, and works out which of them each page needs."""

import gzip
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from neu_sdk.viewer import page as viewer

STATIC = Path(__file__).with_name("static")
# Spelled out, because `mimetypes` follows a Windows registry that often calls scripts plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

_FOLDERS = {"": STATIC, "viewer/": viewer.STATIC}
# Later stylesheets build on these, so they come first, in this order.
_BASE_STYLES = [*(f"viewer/{name}" for name in viewer.STYLESHEETS), "forms.css", "pages.css"]
_IMPORT = re.compile(rb'^import (?:[^";]* from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def files() -> dict[str, bytes]:
    """Return every file that may be served, by its address."""
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for prefix, folder in _FOLDERS.items()
        for path in sorted(folder.rglob("*"))
        if path.suffix in TYPES
    }


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)


@cache
def edition() -> str:
    """Return a name that changes whenever any file does."""
    return digest(b"".join(name.encode() + body for name, body in files().items()))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


@cache
def needed_at_start() -> list[str]:
    return list(dict.fromkeys([*_BASE_STYLES, *_needed_by("app.js")]))


@cache
def needed_by_pages() -> dict[str, list[str]]:
    """Return what is still to be loaded for each folder that has a `page.js`."""
    at_start = set(needed_at_start())
    return {
        posixpath.dirname(page): [name for name in _needed_by(page) if name not in at_start]
        for page in files()
        if page.endswith("/page.js")
    }


def _needed_by(script: str) -> list[str]:
    """Return a script with all that it imports, after the stylesheets of their folders."""
    scripts = [script]
    for importer in scripts:
        for relative in _IMPORT.findall(files()[importer]):
            name = posixpath.normpath(posixpath.join(importer, "..", relative.decode()))
            if name not in scripts:
                scripts.append(name)
    folders = set(map(posixpath.dirname, scripts))
    styles = [name for name in files() if name.endswith(".css")]
    return [name for name in styles if posixpath.dirname(name) in folders] + scripts
