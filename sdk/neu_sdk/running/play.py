"""Lets bots play one game in this process."""

from contextlib import ExitStack

from neu_sdk.engine.rules import STANDARD, Rules
from neu_sdk.game import Game, Record, label
from neu_sdk.running.asking import ask, note_on
from neu_sdk.running.entrants import Bots, entrant, with_names
from neu_sdk.running.hosting import Host
from neu_sdk.running.modules import Modules


def play(
    bots: Bots,
    *,
    seed: str | int | None = None,
    rules: Rules = STANDARD,
    first_seat: int | None = None,
) -> Record:
    """Play a whole game, with a bot in each seat. Raises `BotError` if one of them fails.

    `bots` is a list, or a dict by name. A bot is a function, a class, an external bot, or its name
    as a command line takes it.
    """
    given = with_names(bots)
    game = Game(len(given), seed=seed, rules=rules, first_seat=first_seat)
    with ExitStack() as stack:
        hosts = [stack.enter_context(Host(entrant(bot, name))) for name, bot in given]
        names = [host.name for host in hosts]
        game_id = label(game, names)
        players = [host.player(game_id, seat) for seat, host in enumerate(hosts)]
        while (seat := game.turn) is not None:
            if not game.legal:
                game.draw(seat)
                continue
            if hosts[seat].modules is not Modules.active:
                hosts[seat].activate()
            view = game.view(seat)
            game.play(ask(players[seat], view, game.seed, names[seat]))
            if "_note" in view.__dict__:
                game._keep_note(note_on(view))
        record = game.record(names)
        for seat, host in enumerate(hosts):
            host.game_over(game_id, seat, record)
    return record
