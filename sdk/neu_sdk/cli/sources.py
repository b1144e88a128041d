"""Reads the SOURCE argument: a record file, standard input, or a game's URL."""

import sys
from collections.abc import Iterator

from neu_sdk.errors import InvalidValue
from neu_sdk.game import Record
from neu_sdk.terminal.program import Arguments, Parser, number
from neu_sdk.text.pasted import bare, pasted_link
from neu_sdk.text.words import counted, quoted


def add_source(parser: Parser) -> None:
    parser.add_argument(
        "source", metavar="SOURCE", help="a record file, - for standard input, or a game's URL"
    )


def add_one_source(parser: Parser) -> None:
    """Add the arguments that `one_record` reads."""
    add_source(parser)
    parser.add_argument(
        "--game", type=number(1), metavar="N", help="take the Nth game of a file that holds several"
    )


def game_address(text: str) -> tuple[str, str] | None:
    """Return the server and the id in a game's URL, or None if `text` is no URL."""
    if not bare(text).lower().startswith(("http://", "https://")):
        return None
    if (link := pasted_link(text)) and link.collection == "games":
        return link.server, link.id
    raise InvalidValue(f"{quoted(text)} names no game, as http://HOST/v1/games/ID does.")


def records(arguments: Arguments) -> Iterator[Record]:
    """Yield every record of the source."""
    if address := game_address(arguments.source):
        from neu_sdk.client.client import Client

        server, game_id = address
        with Client(server) as client:
            yield client.record(game_id)
    else:
        yield from Record.load_all(
            sys.stdin.buffer if arguments.source == "-" else arguments.source
        )


def one_record(arguments: Arguments) -> Record:
    """Return the source's only record, or the one that `--game` picks."""
    count = 0
    for count, record in enumerate(records(arguments), 1):
        if count == arguments.game:
            return record
    if count == 1 and not arguments.game:
        return record
    raise InvalidValue(f"The source holds {counted(count, 'game')}. Pick one with --game N.")
