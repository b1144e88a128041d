"""`neu play`: a person at the terminal, against bots or on a server."""

from contextlib import ExitStack, closing, nullcontext
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING

from neu_sdk import Action, BotError, Game, InvalidValue, Record, View
from neu_sdk.cli.console import Console
from neu_sdk.cli.signing_in import add_server_flags, login_name
from neu_sdk.engine.rules import MAX_SEATS, MIN_SEATS
from neu_sdk.files import ClaimedFile
from neu_sdk.game import label
from neu_sdk.process_groups import interrupts_held
from neu_sdk.records.writing import claim_output, replacing
from neu_sdk.running.addresses import Code, split_addresses
from neu_sdk.running.asking import print_failure, print_game_over_failure
from neu_sdk.running.entrants import Entrant, entrant
from neu_sdk.running.hosting import Host
from neu_sdk.terminal.program import Arguments, Program, add_names_flag, number
from neu_sdk.terminal.rule_flags import add_rule_flags, rules_of
from neu_sdk.terminal.stopping import orderly_stop
from neu_sdk.text.words import counted, printable

if TYPE_CHECKING:
    from neu_sdk.running.bot_process import BotProcess


def add_to(program: Program) -> None:
    parser = program.command("play", run, "neu play --against expert careful")
    add = parser.add_argument
    add_names_flag(parser, "--against", "BOT", "default: careful")
    add(
        "--seats",
        type=number(MIN_SEATS, MAX_SEATS),
        metavar="N",
        help="the table's size; spare seats go to more bots, or on a server to people",
    )
    add("--name", help="your name; default: your login name")
    add("--save", type=Path, metavar="FILE", help="keep the game's record")
    add("--seed", help="the same seed deals the same cards")
    add_rule_flags(parser)

    add_server_flags(parser)
    online = parser.add_argument_group("at a server's table")
    add = online.add_mutually_exclusive_group().add_argument
    add("--join", metavar="LINK", help="sit down at a game, or return to it, by its link or id")
    add("--match", action="store_true", help="find a rated match")


def run(arguments: Arguments) -> None:
    """Play a game yourself, against bots or on a server.

    With no options, you play the bot `careful`, and need no server. A BOT is random, careful or
    expert; offline it can also be your own, as file.py, file.py:function or exec:COMMAND.
    On a server your name is registered the first time, and its token is kept in ~/.config/neu.
    """
    arguments.against = split_addresses(arguments.against)
    with orderly_stop(), claim_output(arguments.save) if arguments.save else nullcontext() as file:
        if arguments.url is not None or arguments.join is not None or arguments.match:
            from neu_sdk.cli.online import play_online

            if (record := play_online(arguments)) and file:
                _save(record, file)
        else:
            _play_offline(arguments, file)


def _play_offline(arguments: Arguments, file: ClaimedFile | None) -> None:
    entrants = [entrant(address) for address in arguments.against or ["careful"]]
    seats = arguments.seats or len(entrants) + 1
    if len(entrants) >= seats:
        raise InvalidValue(f"You and {counted(len(entrants), 'bot')} do not fit in {seats} seats.")
    game = Game(seats, seed=arguments.seed, rules=rules_of(arguments))
    with ExitStack() as stack:
        bots = [stack.enter_context(closing(_host(each))) for each in entrants]
        bot_at = dict(enumerate(islice(cycle(bots), seats - 1), 1))
        players = [arguments.name or login_name(), *(bot.name for bot in bot_at.values())]
        game_id = label(game, players)
        console = Console(players, 0, game.rules)
        try:
            while (seat := game.turn) is not None:
                view = game.view(seat)
                action = _bots_action(bot_at[seat], view, game.seed) if seat else console.ask(view)
                console.tell(game.apply(action))
            console.finish(game.ranking or ())
        except EOFError:
            print("You have left the game.")
            return
        finally:
            if file:
                _save(game.record(players), file)
        for seat, bot in bot_at.items():
            try:
                bot.game_over(game_id, seat, game.record(players))
            except BotError as failure:
                print_game_over_failure(failure)


def _host(bot: Entrant) -> "Host | BotProcess":
    """A user's code gets a process of its own, so that it cannot take the game down with it."""
    from neu_sdk.running.bot_process import BotProcess

    return BotProcess(bot, keyboard=True) if isinstance(bot.bot, Code) else Host(bot)


def _bots_action(bot: "Host | BotProcess", view: View, seed: str) -> Action:
    try:
        return bot.ask(view, seed)
    except BotError as failure:
        print_failure(f"{failure.bot} forfeits the game at step {failure.step}.", failure)
        return Action(view.seat, "resign")


def _save(record: Record, file: ClaimedFile) -> None:
    with interrupts_held(), replacing(file, keep_old=True) as stream:
        stream.write(f"{record.to_json()}\n")
    hint = "neu replay shows every hand, and neu review the mistakes."
    print(printable(f"Saved to {file.name}. {hint}"))
