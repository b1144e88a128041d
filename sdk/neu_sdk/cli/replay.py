"""`neu replay`."""

from pathlib import Path

from neu_sdk.cli.sources import add_one_source, one_record
from neu_sdk.errors import InvalidValue
from neu_sdk.narration import frame_json, narrate
from neu_sdk.terminal import Arguments, Program, add_json_flag, print_json


def add_to(program: Program) -> None:
    parser = program.command("replay", run, "neu replay game.json --html game.html")
    add_one_source(parser)
    add_json_flag(parser)
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write the replay viewer as one file"
    )


def run(arguments: Arguments) -> None:
    """Tell a stored game, round by round.

    With --json, it prints a line for the deal and one for each step.
    With --html, it writes a page that shows the game in a browser, offline.
    """
    record = one_record(arguments)
    if arguments.html:
        from neu_sdk.viewer import replay_page

        if arguments.html.resolve() == Path(arguments.source).resolve():
            raise InvalidValue("That would write over the record. Give --html another file.")
        arguments.html.write_text(replay_page(record), encoding="utf-8")
    if arguments.json:
        record.verify()
        for frame in record.replay():
            print_json(frame_json(frame))
    elif arguments.html:
        print(f"Open {arguments.html.resolve().as_uri()}")
    else:
        print(*narrate(record), sep="\n")
