"""The routes for operators and for tools."""

from flask import Response, send_file
from prometheus_client import CONTENT_TYPE_LATEST

from neu_service.api.http import metrics
from neu_service.api.http.routing import Call, Resource
from neu_service.api.shapes.system import Health
from neu_service.packaged import packaged

routes = Resource("System", "For load balancers, monitoring and code generators.")


@routes.route("GET /healthz", token="ignored", answer=Health, refusals="unavailable")
def get_health(call: Call) -> None:
    """Check the instance

    It is 200 when the database answers.
    """
    call.service.store.ping()


@routes.route("GET /metrics", token="ignored", answer="text/plain")
def get_metrics(call: Call) -> Response:
    """Read the metrics

    In Prometheus's text format, summed over this instance's workers.
    """
    return Response(metrics.as_text(), content_type=CONTENT_TYPE_LATEST)


@routes.route("GET /openapi.yaml", token="ignored", answer="application/yaml")
def get_contract(call: Call) -> Response:
    """Read this contract

    `/docs` shows it as a page.
    """
    return send_file(packaged("openapi.yaml"), mimetype="application/yaml")
