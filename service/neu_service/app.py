"""Puts the WSGI application together."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from neu_service.api import OPERATIONS
from neu_service.api.framework.charging import charged
from neu_service.api.framework.metrics import observed
from neu_service.api.framework.parsing import current_waiter
from neu_service.api.framework.problems import answer_errors_as_problems
from neu_service.api.framework.routing import CONVERTERS
from neu_service.settings import Settings
from neu_service.usecases import events
from neu_service.usecases.games import clocks
from neu_service.usecases.service import Service
from neu_service.usecases.tournaments import scheduler
from neu_service.web import docs, routes

_TIDY_SECONDS = 600


def create_app(settings: Settings | None = None) -> Flask:
    """Migrate the database, start the clocks, and return the application, for any WSGI server.

    By default the settings come from the environment. Call it after forking, not before.
    """
    # The workers of `neu-server serve` do not migrate, and start sooner without Alembic.
    from neu_service.usecases.admin.backup import make_ready

    service = Service(settings or Settings.from_environment())
    make_ready(service)
    start_background_work(service)
    return app_for(service)


def start_background_work(service: Service) -> None:
    """It ends once the service is stopped."""
    service.background.start(lambda: service.store.wakeups.listen(service.stopping))
    service.background.repeat(service.store.tidy, _TIDY_SECONDS, "Old rows are not being deleted")
    clocks.keep_sweeping(service)
    scheduler.keep_advancing(service)
    events.keep_publishing(service)


def app_for(service: Service) -> Flask:
    app = _Synchronous(__name__, static_folder=None)
    app.url_map.converters.update(CONVERTERS)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    answer_errors_as_problems(app)
    for operation in OPERATIONS:
        serve = partial(operation.serve, service)
        app.add_url_rule(operation.rule, operation.id, serve, methods=[operation.method])
    app.register_blueprint(docs.blueprint)
    app.register_blueprint(routes.blueprint)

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
    wsgi_app = observed(charged(app.wsgi_app, service), service)
    if settings.trusted_proxies:
        wsgi_app = ProxyFix(wsgi_app, x_for=settings.trusted_proxies, x_proto=0)
    app.wsgi_app = wsgi_app  # type: ignore[assignment, method-assign]
    return app


class _Synchronous(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine, which Flask would otherwise check at each request."""
        return func
