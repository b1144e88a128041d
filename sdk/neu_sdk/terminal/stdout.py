"""Keeps what bots print out of a command's results."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import TextIO


@contextmanager
def reserved_stdout() -> Iterator[TextIO]:
    """Yield standard output. Whatever else is printed, even by C code, goes to standard error."""
    with ExitStack() as stack:
        output: TextIO = sys.stdout
        if (real := sys.__stdout__) and real is sys.stdout:
            real.flush()
            output = stack.enter_context(
                open(os.dup(1), "w", encoding=real.encoding, errors=real.errors)
            )
            stack.callback(os.dup2, output.fileno(), 1)
            os.dup2(2, 1)
        stack.enter_context(redirect_stdout(sys.stderr))
        yield output
