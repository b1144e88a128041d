"""`neu export`."""

import sys

from neu_sdk.cli.signing_in import add_server_flags, server_for
from neu_sdk.errors import InvalidValue
from neu_sdk.terminal.export_flags import add_filter_flags, add_output_flag, filters_of, output_of
from neu_sdk.terminal.program import Arguments, Program
from neu_sdk.terminal.progress import Progress
from neu_sdk.text.words import counted, folded, printable, quoted


def add_to(program: Program) -> None:
    example = "neu export --url https://neu.example.org --player ada --output ada.jsonl"
    parser = program.command("export", run, example)
    add_output_flag(parser)
    parser.add_argument(
        "--name", help="a player that you have played as here, to get its private games too"
    )
    add_filter_flags(parser)
    add_server_flags(parser, registers=False)


def run(arguments: Arguments) -> None:
    """Save the records of a server's finished games as JSON Lines, oldest first.

    Private games are left out, except those of --name, or else of NEU_TOKEN's player.
    """
    from neu_sdk.client.client import Client
    from neu_sdk.client.tokens import signed_in_before

    url, filters, count = server_for(arguments, arguments.tournament), filters_of(arguments), 0
    client = signed_in_before(url, arguments.name) if arguments.name else Client(url)
    with client, output_of(arguments) as output, Progress() as progress:
        for count, record in enumerate(client.records(**filters), 1):
            output.write(f"{record.to_json()}\n")
            if count % 200 == 0 and not output.isatty():
                progress.show(counted(count, "game"))
        if not count:  # A mistyped name or id finds no games either.
            for name in filters["players"]:
                if all(folded(found.name) != folded(name) for found in client.players(name)):
                    raise InvalidValue(f"There is no player called {quoted(name)}.")
            if arguments.tournament:
                client.tournament(arguments.tournament)
    if arguments.output not in (None, "-"):
        print(printable(f"Saved {counted(count, 'game')} to {arguments.output}."), file=sys.stderr)
