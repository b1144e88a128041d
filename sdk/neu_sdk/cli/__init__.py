"""The `neu` command. A subcommand's module imports what is slow only when it runs."""

from collections.abc import Sequence

from neu_sdk.cli import arena, export, league, play, replay, review, run, tournament, verify
from neu_sdk.terminal.program import Program


def main(argv: Sequence[str] | None = None) -> int:
    program = Program("neu", "Play the card game Neu, and run and study bots.", "neu play")
    for command in (play, run, tournament, arena, league, replay, review, verify, export):
        command.add_to(program)
    return program.run(argv)
