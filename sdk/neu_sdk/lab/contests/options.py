"""Checks the arguments that the arena and the league share."""

import os
from math import inf
from numbers import Real

from neu_sdk.engine.rules import Rules
from neu_sdk.engine.shuffle import check_seed
from neu_sdk.errors import InvalidValue
from neu_sdk.lab.contests.referee import Terms
from neu_sdk.terminal.flags import UsualLimit
from neu_sdk.text.words import integer, quoted


def terms_of(rules: Rules, seconds: float | None, only: int | None, *, saves: bool) -> Terms:
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0.001 <= seconds <= 86_400):
        raise InvalidValue(
            f"The time for a move is 0.001 to 86,400 seconds, not {quoted(seconds)}."
        )
    is_timed = only is None or not isinstance(seconds, UsualLimit)
    return Terms(
        rules, seconds and float(seconds), is_timed, inf if saves else 0, keyboard=only is not None
    )


def check_count(name: str, value: int | None) -> int | None:
    if value is not None and (integer(value) or 0) < 1:
        raise InvalidValue(f"{name} is a whole number of 1 or more, not {quoted(value)}.")
    return integer(value)


def check_error_rate(error_rate: float) -> None:
    if not isinstance(error_rate, float) or not 1e-9 <= error_rate <= 0.5:
        raise InvalidValue(f"The error rate is from 1e-9 to 0.5, not {quoted(error_rate)}.")


def seed_of_run(seed: str | int | None, only: int | None) -> str:
    """Return the seed that was given, or a new one that is too long for a bot to find by trial."""
    if only is not None and seed is None:
        raise InvalidValue("To play only one game of a run, give that run's seed too.")
    return os.urandom(16).hex() if seed is None else check_seed(seed)
