"""`neu verify`."""

from neu_sdk.cli.sources import add_source, records
from neu_sdk.errors import RecordError
from neu_sdk.terminal.program import Arguments, Program, add_json_flag, report_faults


def add_to(program: Program) -> None:
    parser = program.command("verify", run, "neu verify games.jsonl")
    add_source(parser)
    add_json_flag(parser)


def run(arguments: Arguments) -> int:
    """Check that stored games follow from their seeds by the rules.

    It exits with 1 if a step is not legal, a ranking is not the one that the steps lead to, or
    the file cannot be read to its end.
    """
    games, steps, faults = 0, 0, {}
    try:
        for games, record in enumerate(records(arguments), 1):
            steps += len(record.actions)
            try:
                record.verify()
            except RecordError as error:
                faults[f"{games} ({record.id})" if record.id else str(games)] = str(error)
    except RecordError as error:
        if not games:
            raise
        return report_faults(arguments, games, steps, faults, unread=str(error))
    return report_faults(arguments, games, steps, faults)
