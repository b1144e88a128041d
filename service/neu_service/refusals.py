"""Why a request is refused. The API turns each code into a status."""

from neu_sdk import NeuError


class Refusal(NeuError):
    """`detail` tells a person what to do. `retry_after` is in seconds."""

    def __init__(
        self,
        code: str,
        detail: str,
        *,
        errors: dict[str, list[str]] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.errors = errors
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The database is down, locked or full. `reason` is for the operator, not for callers."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            "unavailable", "The database is not available. Try again in a moment.", retry_after=1
        )
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


def invalid(errors: dict[str, list[str]]) -> Refusal:
    """Refuse a request for what is wrong with it, field by field."""
    detail = " ".join(f"{name}: {' '.join(reasons)}" for name, reasons in errors.items())
    return Refusal("invalid_request", detail, errors=errors)
