"""Serves the one page and its files, the viewer's among them."""

import gzip
import hashlib
from functools import cache
from pathlib import Path, PurePath

from flask import Blueprint, Response, abort, render_template, request

from neu_sdk.for_service import viewer

blueprint = Blueprint("web", __name__, template_folder="templates")

STATIC = Path(__file__).with_name("static")

_STYLESHEETS = ("forms.css", "pages.css", "home.css", "game.css")
_FOLDERS = {"": STATIC, "viewer/": viewer.STATIC}
# Spelled out, because `mimetypes` follows a Windows registry that often calls scripts plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
}


@blueprint.get("/")
def index() -> Response:
    page = render_template(
        "web/index.html",
        assets=f"assets/{_edition()}",
        stylesheets=[*(f"viewer/{name}" for name in viewer.STYLESHEETS), *_STYLESHEETS],
        modules=[name for name in _files() if name.endswith(".js") and name != "viewer/offline.js"],
    )
    response = Response(page, headers=_HEADERS | {"Cache-Control": "no-cache"})
    response.set_etag(_digest(page.encode()))
    response.make_conditional(request)
    return response


@blueprint.get("/assets/<edition>/<path:name>")
def asset(edition: str, name: str) -> Response:
    """Answer with a file. Its address changes when any file does, so it may be kept for ever."""
    if name not in _files():
        abort(404)
    # During a deploy, a page may ask an instance of another edition. That answer must not stick.
    lifetime = "public, max-age=31536000, immutable" if edition == _edition() else "no-store"
    headers = _HEADERS | {"Cache-Control": lifetime, "Vary": "Accept-Encoding"}
    body = _files()[name]
    if request.accept_encodings["gzip"]:
        body, headers["Content-Encoding"] = _compressed(name), "gzip"
    return Response(body, headers=headers, mimetype=_TYPES[PurePath(name).suffix])


@cache
def _files() -> dict[str, bytes]:
    return {
        prefix + path.name: path.read_bytes()
        for prefix, folder in _FOLDERS.items()
        for path in sorted(folder.iterdir())
        if path.suffix in _TYPES
    }


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@cache
def _edition() -> str:
    return _digest(b"".join(name.encode() + body for name, body in _files().items()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
