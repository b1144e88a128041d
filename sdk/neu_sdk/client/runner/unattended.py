"""A tournament played from a program, which learns of trouble through `logging`."""

import logging
from typing import TYPE_CHECKING

from neu_sdk.client.resources.tournaments import Tournament
from neu_sdk.client.runner.entering import OneTournament
from neu_sdk.client.runner.loop import Runner
from neu_sdk.client.runner.reports import Failed, Missed, Report
from neu_sdk.game import AnyBot
from neu_sdk.running.entrants import entrant
from neu_sdk.running.hosting import Host

if TYPE_CHECKING:
    from neu_sdk.client.client import Client

_log = logging.getLogger("neu_sdk")


def play_tournament(client: "Client", id: str, bot: AnyBot) -> Tournament:
    results: list[Tournament] = []

    def report(news: Report) -> None:
        if isinstance(news, Tournament):
            results.append(news)
        elif isinstance(news, Failed | Missed):
            _log.warning("%s", news, exc_info=isinstance(news, Failed) and news.error.__cause__)

    with Host(entrant(bot), client.tournament(id).turn_seconds) as host:
        Runner(client, [host], OneTournament(id), report).run()
    return results[0]
