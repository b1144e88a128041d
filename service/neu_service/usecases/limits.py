"""Keeps one caller from using up the server."""

from neu_service.model import Player
from neu_service.refusals import Refusal
from neu_service.usecases.service import Service


def count_registration(service: Service, address: str) -> None:
    most = service.settings.registrations_per_minute
    _count(service, f"register {address}", most, f"An address may register {most:,} players")


def count_new_game(service: Service, player: Player) -> None:
    service.shares.check(player.id)
    most = service.settings.games_per_minute
    _count(service, f"create {player.id}", most, f"A player may open {most:,} games")


def _count(service: Service, key: str, most: int, rule: str) -> None:
    minute, second = divmod(int(service.now().timestamp()), 60)
    if service.store.rate_counts.add_one(key, minute) > most:
        raise Refusal("too_many", f"{rule} a minute. Wait a little.", retry_after=60 - second)
