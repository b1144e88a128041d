"""The `neu` command. A subcommand's module imports what is slow only when it runs."""

from collections.abc import Sequence

from neu_sdk.cli import arena, league, play, records, run, tournament
from neu_sdk.terminal.program import Program


def main(argv: Sequence[str] | None = None) -> int:
    program = Program("neu", "Play the card game Neu, and run and study bots.", "neu play")
    for module in (play, run, tournament, arena, league, records):
        module.add_to(program)
    return program.run(argv)
