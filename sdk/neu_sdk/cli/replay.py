"""`neu replay`."""

from neu_sdk.cli.sources import add_one_source, one_record
from neu_sdk.narration import frame_json, narrate
from neu_sdk.terminal import Arguments, Program, add_json_flag, print_json


def add_to(program: Program) -> None:
    parser = program.command("replay", run, "neu replay game.json")
    add_one_source(parser)
    add_json_flag(parser)


def run(arguments: Arguments) -> None:
    """Tell a stored game, round by round.

    With --json, it prints a line for the deal and one for each step.
    """
    record = one_record(arguments)
    if arguments.json:
        record.verify()
        for frame in record.replay():
            print_json(frame_json(frame))
    else:
        print(*narrate(record), sep="\n")
