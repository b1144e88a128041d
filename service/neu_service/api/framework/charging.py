"""Charges each request's processor time to its caller. It wraps Flask, so no route can forget."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from neu_service.api.framework import parsing
from neu_service.usecases.fair_share import Request
from neu_service.usecases.processor_time import stop_timing
from neu_service.usecases.service import Service

_MOST_KNOWN_TOKENS = 50_000


def charged(application: WSGIApplication, service: Service) -> WSGIApplication:
    # Until a token has been accepted once, its requests share the permits of their address.
    # Otherwise each made-up token would get permits of its own.
    known_tokens: set[int] = set()

    def charge(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        address = parsing.address(environ.get("REMOTE_ADDR") or "")
        token = environ.get("HTTP_AUTHORIZATION", "")
        request = Request(service.shares, address)
        request.is_stranger = hash(token) not in known_tokens
        request.permit = service.callers.acquire(address if request.is_stranger else token)
        with request:
            answer = application(environ, start_response)
        stop_timing()
        if request.is_stranger and request.player_id:
            if len(known_tokens) >= _MOST_KNOWN_TOKENS:
                known_tokens.clear()
            known_tokens.add(hash(token))
        return answer

    return charge
