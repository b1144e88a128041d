"""The `neu-server` command. A subcommand imports the application only when it runs."""

import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import metadata

import neu_sdk


def main(argv: Sequence[str] | None = None) -> int:
    # Imports make many objects and no garbage. Searching them for cycles, as they are made and
    # again at exit, would take a third of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)

    # Both distributions hold `neu_sdk`, so installing the SDK alone afterwards replaces this one's.
    if (own := metadata.version("neu-service")) != neu_sdk.__version__:
        print(
            f"neu-server: This is release {own}, but its neu_sdk is {neu_sdk.__version__}. "
            "Uninstall neu-sdk, then install the service again: it holds the SDK.",
            file=sys.stderr,
        )
        return 1

    from neu_sdk.terminal.program import Program
    from neu_service.cli import backup, games, players, serve, verify

    program = Program("neu-server", "Serve Neu, and work on its database.", "neu-server serve")
    for module in (serve, games, players, verify, backup):
        module.add_to(program)
    return program.run(argv)
