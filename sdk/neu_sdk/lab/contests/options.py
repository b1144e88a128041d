"""Checks the arguments that the arena and the league share."""

import os

from neu_sdk.engine.shuffle import check_seed
from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import integer, quoted


def check_count(name: str, value: int | None) -> int | None:
    if value is not None and (integer(value) or 0) < 1:
        raise InvalidValue(f"{name} is a whole number of 1 or more, not {quoted(value)}.")
    return integer(value)


def check_error_rate(error_rate: float) -> None:
    if not isinstance(error_rate, float) or not 1e-9 <= error_rate <= 0.5:
        raise InvalidValue(f"The error rate is from 1e-9 to 0.5, not {quoted(error_rate)}.")


def seed_of_run(seed: str | int | None, only: int | None) -> str:
    """Return the seed that was given, or a new one."""
    if only is not None and seed is None:
        raise InvalidValue("To play only one game of a run, give that run's seed too.")
    return os.urandom(4).hex() if seed is None else check_seed(seed)
