"""Serves the one page and its files, the viewer's among them."""

from pathlib import PurePath

from flask import Blueprint, Response, abort, render_template, request

from neu_service.web import assets

blueprint = Blueprint("web", __name__, template_folder="templates")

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
        assets=f"assets/{assets.edition()}",
        at_start=assets.needed_at_start(),
        pages=assets.needed_by_pages(),
    )
    response = Response(page, headers=_HEADERS | {"Cache-Control": "no-cache"})
    response.set_etag(assets.digest(page.encode()))
    response.make_conditional(request)
    return response


@blueprint.get("/assets/<edition>/<path:name>")
def asset(edition: str, name: str) -> Response:
    """Answer with a file. Its address changes when any file does, so it may be kept for ever."""
    if name not in assets.files():
        abort(404)
    # During a deploy, a page may ask an instance of another edition. That answer must not stick.
    lifetime = "public, max-age=31536000, immutable" if edition == assets.edition() else "no-store"
    headers = _HEADERS | {"Cache-Control": lifetime, "Vary": "Accept-Encoding"}
    body = assets.files()[name]
    if request.accept_encodings["gzip"]:
        body, headers["Content-Encoding"] = assets.compressed(name), "gzip"
    return Response(body, headers=headers, mimetype=assets.TYPES[PurePath(name).suffix])
