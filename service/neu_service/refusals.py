"""Why a request is refused. The API turns each code into a status."""

from typing import Unpack

from neu_sdk import NeuError
from neu_sdk.answers import Cause, CauseValues


class Refusal(NeuError):
    """`detail` tells a person what to do. `retry_after` is in seconds.

    `cause` and `values` let a program, such as a web page, say the same in its own words.
    """

    def __init__(
        self,
        code: str,
        detail: str,
        cause: Cause | None = None,
        *,
        errors: dict[str, list[str]] | None = None,
        retry_after: int | None = None,
        **values: Unpack[CauseValues],
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.cause = cause
        self.values = values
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


class NoFreeConnection(Unavailable):
    """The database, or a pooler in front of it, has given out all its connections."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.cause = "no_free_connection"
        self.detail = "The database has no free connection. Try again in a moment."


class StayedLocked(Unavailable):
    """Others kept a row locked, or kept changing it, for as long as a change was retried."""

    def __init__(self) -> None:
        super().__init__("A row stayed locked.")


class Damaged(Refusal):
    """One game's rows cannot be read or saved. `reason` is for the operator, not for callers."""

    noun = "game"

    def __init__(self, game_id: str, reason: str) -> None:
        super().__init__(
            "internal_error",
            f"This {self.noun} is damaged. The operator can run neu-server verify --repair.",
        )
        self.game_id, self.reason = game_id, reason

    def __str__(self) -> str:
        what = f"{self.noun.title()} {self.game_id}"
        return f"{what} is damaged. {self.reason} Run neu-server verify --repair."


class DamagedTournament(Damaged):
    """The same for a tournament, whose id is in `game_id`."""

    noun = "tournament"


class TooNew(Damaged):
    """A later release stored the game. An instance of that release may answer a retry."""

    def __init__(self, game_id: str, reason: str) -> None:
        super().__init__(game_id, f"{reason} Upgrade Neu.")
        self.code, self.retry_after = "unavailable", 1
        self.detail = "This game needs a later release of Neu than this instance runs."

    def __str__(self) -> str:
        return f"Game {self.game_id} is from a later release. {self.reason}"


def cause_of(error: Exception) -> str:
    """Name an error in one line. A database's further lines can quote a row, with its seed."""
    first_line = str(getattr(error, "orig", error)).partition("\n")[0]
    return f"{type(error).__name__}: {first_line[:200].rstrip('.')}."


def invalid(
    errors: dict[str, list[str]], cause: Cause | None = None, **values: Unpack[CauseValues]
) -> Refusal:
    """Refuse a request for what is wrong with it, field by field. `cause` is the first field's."""
    detail = " ".join(f"{name}: {' '.join(reasons)}" for name, reasons in errors.items())
    return Refusal("invalid_request", detail, cause, errors=errors, **values)
