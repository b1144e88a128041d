"""The errors of talking to a server."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from neu_sdk.errors import IllegalMove, NeuError

if TYPE_CHECKING:  # Commands start sooner without it.
    from neu_sdk.answers import CauseValues


class Unreachable(NeuError):
    """No Neu server answered. A request that was under way may or may not have been carried out."""


class NotConnected(Unreachable):
    """There was no connection, so this try did nothing."""


class ApiError(NeuError):
    """The server refused a request. `code` is for programs, and `detail` for people."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        errors: Mapping[str, Sequence[str]] | None = None,
        request_id: str | None = None,
        retry_after: float | None = None,
        cause: str | None = None,
        values: "CauseValues | None" = None,
    ) -> None:
        Exception.__init__(self, status, code, detail, errors, request_id, retry_after)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = errors or {}
        """What is wrong with an invalid request, by field."""
        self.request_id = request_id
        """Finds the request in the server's log."""
        self.retry_after = retry_after
        """The seconds after which the server would like to be asked again."""
        self.cause = cause
        """For programs, where `code` does not say enough."""
        self.values: CauseValues = values or {}
        """The limits, names or times that belong to `cause`."""

    def __str__(self) -> str:
        return self.detail


class Unauthenticated(ApiError):
    """The token is missing or wrong."""


class Banned(Unauthenticated):
    """The token is right, but its player is banned."""


class Forbidden(ApiError):
    """You are not seated, or not the creator, or the registration key is wrong."""


class NotFound(ApiError):
    """There is no such game or player."""


class Conflict(ApiError):
    """The request does not fit the state of the game, such as a move out of turn."""


class StaleStep(Conflict):
    """The game has moved on from the step at which the action was chosen."""


class NameTaken(Conflict):
    """Another player has that name."""


class CursorExpired(ApiError):
    """The server no longer has all the events after that cursor."""


class InvalidRequest(ApiError):
    """A field is wrong; `errors` says which."""


class MoveRefused(ApiError, IllegalMove):
    """The rules do not allow that move. It is an `IllegalMove`, as it would be offline."""


class TooMany(ApiError):
    """A limit is reached."""


class Unavailable(ApiError):
    """The server, or its database, stayed down for as long as the client would wait."""


FOREIGN = "not_a_problem"
"""The code of an error that is not a Neu server's, such as a gateway's."""

_BY_CODE: dict[str, type[ApiError]] = {
    "stale_step": StaleStep,
    "name_taken": NameTaken,
    "cursor_expired": CursorExpired,
    "card_not_in_hand": MoveRefused,
    "double_on_double": MoveRefused,
    "bad_target": MoveRefused,
    "over_limit": MoveRefused,
}
_BY_STATUS: dict[int, type[ApiError]] = {
    401: Unauthenticated,
    403: Forbidden,
    404: NotFound,
    408: Unavailable,  # The request did not arrive whole.
    409: Conflict,
    422: InvalidRequest,
    429: TooMany,
}


def kind_of(status: int, code: str, cause: object = None) -> type[ApiError]:
    if cause == "banned":
        return Banned
    # Neu's own 500 is a bug, which a retry would meet again. Any other 5xx is a temporary outage.
    if status > 500 or (status == 500 and code == FOREIGN):
        return Unavailable
    return _BY_CODE.get(code) or _BY_STATUS.get(status, ApiError)
