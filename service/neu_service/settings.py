"""What an operator can set. Each field is the environment variable NEU_ plus its name."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from neu_sdk import InvalidValue
from neu_sdk.text.words import grouped_number, quoted

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_LARGEST = 10**9


@dataclass(frozen=True, kw_only=True)
class Settings:
    database_url: str = field(default="sqlite:///neu.db", repr=False)
    database_timeout_seconds: int = 5
    database_connections: int = 10
    registration_key: str = field(default="", repr=False)
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: int = 0
    log_requests: bool = True
    max_body_bytes: int = 65_536
    max_body_seconds: int = 10
    max_wait_seconds: int = 60
    max_page_size: int = 200
    max_waiters: int = 10_000
    max_unfinished_games: int = 1_000
    max_entrants: int = 256
    max_tournament_games: int = 500_000
    max_open_tournaments: int = 10
    max_invitations: int = 20
    waiting_game_seconds: int = 86_400
    event_days: int = 30
    registrations_per_minute: int = 600
    games_per_minute: int = 6_000
    bot_games_per_day: int = 10_000
    bot_games_per_address_per_day: int = 50_000
    tournaments_per_day: int = 1_000
    work_seconds_per_minute: int = 30

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Raises `InvalidValue`, which names the variable at fault."""
        given = {}
        for setting in fields(cls):
            variable = f"NEU_{setting.name.upper()}"
            if text := environment.get(variable, "").strip():
                given[setting.name] = _read(variable, text, setting.default)
        return cls(**given)


def _read(variable: str, text: str, default: object) -> Any:
    match default:
        case bool():
            if text.lower() not in _YES + _NO:
                raise InvalidValue(f"{variable} is true or false, not {quoted(text)}.")
            return text.lower() in _YES
        case int():
            least = min(default, 1)
            number = grouped_number(text)
            if number is None or not least <= number <= _LARGEST:
                raise InvalidValue(
                    f"{variable} is a whole number from {least} to {_LARGEST:,}, "
                    f"not {quoted(text)}."
                )
            return number
        case tuple():
            if "*" in text and text != "*":
                raise InvalidValue(f"{variable} lists whole origins, or is * alone.")
            return tuple(item.rstrip("/") for item in text.replace(",", " ").split())
    return text
