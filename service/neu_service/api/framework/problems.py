"""Turns every error into an RFC 9457 problem. The one place where a code gets its status."""

import json
import logging
from http import HTTPStatus

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from neu_sdk.answers import Problem
from neu_sdk.text.words import timestamp
from neu_service.api.framework.metrics import OUTCOME
from neu_service.api.framework.responses import as_object
from neu_service.refusals import Refusal, Unavailable

log = logging.getLogger("neu")

MEDIA_TYPE = "application/problem+json"
CODES = {
    "malformed_json": (400, "The body is not JSON."),
    "malformed_request": (400, "The request is not valid HTTP."),
    "unauthenticated": (401, "The token is wrong, or is needed and missing."),
    "not_seated": (403, "You have no seat at this table."),
    "forbidden": (403, "This is not yours to do, or the registration key is wrong."),
    "not_found": (404, "There is no such game, tournament, player or route."),
    "method_not_allowed": (405, "The route does not take this method."),
    "request_timeout": (408, "The body did not arrive in time. Nothing was done."),
    "not_your_turn": (409, "Another seat is on turn, or yours is out."),
    "stale_step": (409, "The game is no longer at `step`, and you did not take this action there."),
    "no_draw_open": (409, "You have no card to draw."),
    "game_not_started": (409, "The game is waiting for players."),
    "game_started": (409, "The game has started."),
    "game_not_finished": (409, "The game is not finished."),
    "game_over": (409, "The game is finished or cancelled."),
    "tournament_started": (409, "The tournament has started, and takes no more entrants."),
    "tournament_over": (409, "The tournament is finished or cancelled."),
    "tournament_full": (409, "One more entrant would take the tournament past a limit."),
    "too_few_entrants": (409, "The entrants do not fill one table."),
    "name_taken": (409, "Another player, or a built-in bot, has this name."),
    "cursor_expired": (410, "Events after this cursor are no longer kept."),
    "too_large": (413, "The body is too large."),
    "url_too_long": (414, "The URL is too long."),
    "invalid_request": (422, "A field is wrong, unknown or missing. `errors` names it."),
    "card_not_in_hand": (422, "You do not hold this card."),
    "double_on_double": (422, "A DOUBLE cannot be the first card after a DOUBLE."),
    "bad_target": (422, "SHOT needs another seat that is in, and no other card takes a target."),
    "over_limit": (422, "The card would pass 101, which this game's rules do not allow."),
    "too_many": (429, "A limit is reached. `Retry-After` says when to try again."),
    "headers_too_large": (431, "A header is too large, or there are too many."),
    "internal_error": (500, "The server has a fault."),
    "unavailable": (503, "The database is down, locked or full. Try again after `Retry-After`."),
}


def status_of(code: str) -> int:
    return CODES[code][0]


def title_of(status: int) -> str:
    # Python has these names since 3.13.
    renamed = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
    return renamed.get(status) or HTTPStatus(status).phrase


def answer_errors_as_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _not_routed)
    app.register_error_handler(Exception, _failed)


def as_http(refusal: Refusal) -> bytes:
    """Return a whole answer, for a request that is too broken to reach the application."""
    response = _problem(refusal)
    lines = [f"HTTP/1.1 {response.status_code} {title_of(response.status_code)}"]
    lines += [f"{name}: {value}" for name, value in response.headers]
    return "\r\n".join([*lines, "Connection: close", "", ""]).encode() + response.get_data()


def problem_of(refusal: Refusal) -> Problem:
    status = status_of(refusal.code)
    return Problem(
        type="about:blank",
        title=title_of(status),
        status=status,
        code=refusal.code,
        cause=refusal.cause,
        values=refusal.values or None,
        detail=refusal.detail,
        errors=refusal.errors or None,
    )


def _refused(refusal: Refusal) -> Response:
    request.environ[OUTCOME] = refusal.reason if isinstance(refusal, Unavailable) else refusal.code
    return _problem(refusal)


def _problem(refusal: Refusal) -> Response:
    status = status_of(refusal.code)
    body = json.dumps(as_object(problem_of(refusal)), ensure_ascii=False, default=timestamp) + "\n"
    response = Response(body.encode(errors="replace"), status, content_type=MEDIA_TYPE)
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _not_routed(error: HTTPException) -> Response | HTTPException:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _refused(
            Refusal("method_not_allowed", f"This route takes {allowed}, not {request.method}.")
        )
        response.headers["Allow"] = allowed
        return response
    if error.code == HTTPStatus.NOT_FOUND:
        return _refused(Refusal("not_found", "There is nothing here. /docs lists the routes."))
    return error


def _failed(error: Exception) -> Response:
    log.error("%s failed.", request.url_rule, exc_info=error)
    detail = "The server has a fault. Its log has the details, at this answer's X-Request-Id."
    return _refused(Refusal("internal_error", detail))
