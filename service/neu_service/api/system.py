"""The routes for operators and for tools."""

from flask import Response, send_file
from prometheus_client import CONTENT_TYPE_LATEST

from neu_sdk import __version__, answers
from neu_service.api.framework import metric_totals
from neu_service.api.framework.routing import Call, Routes
from neu_service.packaged import packaged

routes = Routes("System")


@routes.route("GET /healthz", token="ignored", refusals="unavailable")
def get_health(call: Call) -> answers.Health:
    """Check the instance

    It is 200 when the database answers.
    """
    call.service.store.ping()
    return answers.Health("ok", __version__)


@routes.route("GET /metrics", token="ignored", media_type="text/plain")
def get_metrics(call: Call) -> Response:
    """Read the metrics

    In Prometheus's text format, summed over this instance's workers.
    """
    return Response(metric_totals.as_text(), content_type=CONTENT_TYPE_LATEST)


@routes.route("GET /openapi.yaml", token="ignored", media_type="application/yaml")
def get_contract(call: Call) -> Response:
    """Read this contract

    `/docs` shows it as a page.
    """
    return send_file(packaged("openapi.yaml"), mimetype="application/yaml")
