"""The answers that belong to no resource: health, and a refusal."""

from typing import get_args

from neu_sdk import __version__
from neu_service.api.fields import answer
from neu_service.api.fields.answer import Shape
from neu_service.api.http.problems import CODES
from neu_service.refusals import Cause


class Health(Shape):
    """The instance and its database answer."""

    status = answer.choice("Anything else is a 503.", ["ok"], of=lambda: "ok")
    version = answer.text("The release of Neu.", of=lambda: __version__, example=__version__)


# This only describes a problem. `http.problems` builds it, also for requests that reach no route.
class Problem(Shape):
    """A refusal, as in RFC 9457. A refused request has changed nothing."""

    type = answer.text("`about:blank`: go by `code`.")
    title = answer.text("The phrase of the HTTP status.")
    status = answer.whole("The HTTP status.", minimum=400, maximum=599)
    code = answer.open_choice("For programs.", CODES)
    cause = answer.open_choice(
        "For programs, where `code` does not say enough.", get_args(Cause), required=False
    )
    detail = answer.text("For people: what is wrong, and what to do.")
    errors = answer.by_name(
        answer.many(answer.text()),
        "For `invalid_request`: what is wrong, by field, as in `rules.lives`.",
        required=False,
    )
