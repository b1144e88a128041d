"""Puts the WSGI application together."""

import re
import time
from threading import Thread

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from neu_service import web
from neu_service.api import RESOURCES, browser
from neu_service.api.observing import observe
from neu_service.api.problems import answer_errors_as_problems
from neu_service.api.routing import IdConverter
from neu_service.settings import Settings
from neu_service.store.migrating import migrate
from neu_service.usecases import clocks
from neu_service.usecases.service import Service


def create_app(settings: Settings | None = None) -> Flask:
    """Migrate the database, start the clocks, and return the application, for any WSGI server.

    By default the settings come from the environment. Call it after forking, not before.
    """
    service = Service(settings or Settings.from_environment())
    migrate(service.store.database)
    start_background_work(service)
    return app_for(service)


def start_background_work(service: Service) -> list[Thread]:
    """The threads end once the service is stopped."""
    threads = [
        Thread(target=service.store.wakeups.listen, args=[service.stopping], daemon=True),
        Thread(target=clocks.keep_time, args=[service], daemon=True),
    ]
    for thread in threads:
        thread.start()
    return threads


def app_for(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.converters["id"] = IdConverter
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    observe(app, service)
    answer_errors_as_problems(app)
    app.before_request(_let_others_run)
    for resource in RESOURCES:
        app.register_blueprint(resource.blueprint(service))
    app.register_blueprint(browser.blueprint)
    app.register_blueprint(web.blueprint)

    settings = service.settings
    if settings.cors_origins:
        exposed = ["Date", "Retry-After", "X-Request-Id"]
        # flask-cors would take some origins for patterns, and match only their start.
        origins = [
            "*" if origin == "*" else re.compile(re.escape(origin) + r"\Z", re.IGNORECASE)
            for origin in settings.cors_origins
        ]
        CORS(app, origins=origins, expose_headers=exposed, max_age=3_600, always_send=False)
    if settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.trusted_proxies, x_proto=0)  # type: ignore[method-assign]
    return app


def _let_others_run() -> None:
    # SQLite never yields to gevent, so a busy connection would otherwise starve the others.
    time.sleep(0)
