"""Puts the WSGI application together."""

import re
from collections.abc import Callable
from threading import Thread
from typing import Any

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from neu_service import web
from neu_service.api.contract import docs_page
from neu_service.api.http.callers import current_waiter
from neu_service.api.http.observing import observed
from neu_service.api.http.problems import answer_errors_as_problems
from neu_service.api.http.routing import CONVERTERS
from neu_service.api.routes import RESOURCES
from neu_service.settings import Settings
from neu_service.usecases import events
from neu_service.usecases.games import clocks
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import sweeping


def create_app(settings: Settings | None = None) -> Flask:
    """Migrate the database, start the clocks, and return the application, for any WSGI server.

    By default the settings come from the environment. Call it after forking, not before.
    """
    # The workers of `neu-server serve` do not migrate, and start sooner without Alembic.
    from neu_service.usecases.admin.upkeep import make_ready

    service = Service(settings or Settings.from_environment())
    make_ready(service)
    start_background_work(service)
    return app_for(service)


def start_background_work(service: Service) -> list[Thread]:
    """The threads end once the service is stopped."""
    threads = [
        Thread(target=service.store.wakeups.listen, args=[service.stopping], daemon=True),
        Thread(target=clocks.keep_sweeping, args=[service], daemon=True),
        Thread(target=sweeping.keep_advancing, args=[service], daemon=True),
        Thread(target=events.keep_publishing, args=[service], daemon=True),
    ]
    for thread in threads:
        thread.start()
    return threads


def app_for(service: Service) -> Flask:
    app = _Synchronous(__name__, static_folder=None)
    app.url_map.converters.update(CONVERTERS)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    answer_errors_as_problems(app)
    for resource in RESOURCES:
        app.register_blueprint(resource.blueprint(service))
    app.register_blueprint(docs_page.blueprint)
    app.register_blueprint(web.blueprint)

    service.waiting_room.current_waiter = current_waiter
    settings = service.settings
    if settings.cors_origins:
        exposed = ["Date", "Retry-After", "X-Request-Id"]
        # flask-cors would take some origins for patterns, and match only their start.
        origins = [
            "*" if origin == "*" else re.compile(re.escape(origin) + r"\Z", re.IGNORECASE)
            for origin in settings.cors_origins
        ]
        CORS(app, origins=origins, expose_headers=exposed, max_age=3_600, always_send=False)
    wsgi_app = observed(app.wsgi_app, service)
    if settings.trusted_proxies:
        wsgi_app = ProxyFix(wsgi_app, x_for=settings.trusted_proxies, x_proto=0)
    app.wsgi_app = wsgi_app  # type: ignore[assignment, method-assign]
    return app


class _Synchronous(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine, which Flask would otherwise check at each request."""
        return func
