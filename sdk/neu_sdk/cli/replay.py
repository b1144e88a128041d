"""`neu replay`."""

from neu_sdk.cli.html import add_html_flag, write_html
from neu_sdk.cli.sources import add_one_source, one_record
from neu_sdk.engine.view_format import frame_json
from neu_sdk.terminal.narration import narrate
from neu_sdk.terminal.program import Arguments, Program, add_json_flag, print_json


def add_to(program: Program) -> None:
    parser = program.command("replay", run, "neu replay game.json --html game.html")
    add_one_source(parser)
    add_json_flag(parser)
    add_html_flag(parser)


def run(arguments: Arguments) -> None:
    """Show a stored game, round by round.

    With --json, it prints a line for the deal and one for each step.
    With --html, it writes a page that shows the game in a browser, offline.
    """
    record = one_record(arguments)
    if arguments.html:
        write_html(arguments, record)
    if arguments.json:
        record.verify()
        for frame in record.replay():
            print_json(frame_json(frame))
    elif not arguments.html:
        print(*narrate(record), sep="\n")
