"""A child process that runs bots, and can be killed whatever it is stuck in."""

import atexit
import gc
import io
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Lock, Thread, current_thread, main_thread
from types import ModuleType
from typing import Any, NoReturn

from neu_sdk.errors import InvalidValue
from neu_sdk.process_groups import ProcessGroup, describe_exit, stop_signals
from neu_sdk.running.asking import described

LOAD_SECONDS = 30.0
"""How long a bot may take to load, where moves have a limit."""
_EXIT_SECONDS = 3.0
_BUFFERED = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
_starting = Lock()


class Payload:
    """What a child needs. A forked child inherits it, and any other is sent it."""

    def __init__(self, contents: object, *, fork: bool = True) -> None:
        forks = multiprocessing.get_start_method() == "fork"
        self._contents, self._pickled, self.needs_main = contents, None, False
        self.problem: str | None = None
        """Why it cannot reach a child, if it cannot."""
        # Forking from a second thread would copy locks that the other threads hold.
        if not (forks and fork and current_thread() is main_thread()):
            try:
                self._pickled, self.needs_main = _pickle(contents)
            except Exception as error:
                self.problem = None if forks else described(error)

    @property
    def start_method(self) -> str:
        return "fork" if self._pickled is None else "spawn"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_contents": None}

    def open(self) -> Any:
        return self._contents if self._pickled is None else pickle.loads(self._pickled)


def _pickle(contents: object) -> tuple[bytes, bool]:
    """Send a script's or a notebook's own functions by value, or failing that by name."""
    import cloudpickle

    try:
        return cloudpickle.dumps(contents), False
    except Exception:
        if not hasattr(sys.modules["__main__"], "__file__"):
            raise
        return pickle.dumps(contents), True


class Child:
    """Runs `serve(connection, the payload's contents, *shared)`.

    Start it under `interrupts_held`. Ctrl-C does not reach it.
    If this process prints to standard error, so does all of the child.
    """

    def __init__(
        self, serve: Callable[..., None], payload: Payload, *shared: object, keyboard: bool = False
    ) -> None:
        if payload.problem:
            raise InvalidValue(
                f"A bot cannot be sent to another process: {payload.problem}. "
                'Put it in a file, and give it as "file.py:function".'
            )
        context: Any = multiprocessing.get_context(payload.start_method)
        with _starting, _able_to_start(payload):
            self.connection, theirs = context.Pipe()
            arguments = (serve, theirs, payload, shared, sys.stdout is sys.stderr, keyboard)
            self._process = context.Process(target=_main, args=arguments, daemon=True)
            self._process.start()
            theirs.close()
        self._group = ProcessGroup(self._process.pid)

    def send(self, message: object) -> None:
        """If the child has ended, `receive` will tell."""
        with suppress(OSError):
            self.connection.send(message)

    def receive(self, seconds: float) -> Any:
        """Return the next message, or None if none comes in time. Raises `EOFError` at its end."""
        try:
            is_alive = self._process.is_alive()
            if self.connection.poll(seconds):
                return self.connection.recv()
        except OSError:
            raise EOFError from None
        if not is_alive:  # What it started may be holding the pipe open.
            raise EOFError
        return None

    def ask_to_end(self) -> None:
        self.send(None)

    def close(self, seconds: float = _EXIT_SECONDS) -> str:
        """Give it time to end by itself, and then kill it. Returns how it ended."""
        try:
            self._process.join(seconds)
        finally:
            self._group.kill()
            self._process.kill()
            self._process.join()
            self.connection.close()
        return describe_exit(self._process.exitcode)


@contextmanager
def _able_to_start(payload: Payload) -> Iterator[None]:
    """Let a daemon, such as a Dask worker, start a child that does not rerun the script."""
    this, main = multiprocessing.current_process(), sys.modules["__main__"]
    was_daemon, this.daemon = this.daemon, False
    if payload.start_method == "spawn" and not payload.needs_main:
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        this.daemon, sys.modules["__main__"] = was_daemon, main


def _main(
    serve: Callable[..., None],
    connection: Connection,
    payload: Payload,
    shared: tuple[object, ...],
    print_to_stderr: bool,
    keyboard: bool,
) -> None:
    global _starting
    _starting = Lock()  # A forked child inherits it locked.
    _detach()
    if print_to_stderr:
        os.dup2(2, 1)
        sys.stdout = sys.stderr
    elif isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # Or a kill would lose what was printed.
    if keyboard:  # For a debugger.
        with suppress(OSError):
            sys.stdin = open(0, closefd=False)  # noqa: SIM115
    with suppress(EOFError, ConnectionError):
        try:
            serve(connection, payload.open(), *shared)
        except InvalidValue as error:
            connection.send(InvalidValue(str(error)))
    _exit()


def _exit() -> NoReturn:
    """End as Python would, so that a bot's files are whole, but wait for none of its threads."""
    atexit._run_exitfuncs()
    opened = [each for each in gc.get_objects() if type(each) in _BUFFERED]
    for stream in sys.stdout, sys.stderr, *opened:
        with suppress(Exception):
            stream.flush()
    os._exit(0)


def _detach() -> None:
    """Let go of what is the parent's, and leave it to the parent to end this process."""
    ProcessGroup.disown_all()
    atexit._clear()
    gc.freeze()  # This keeps the parent's files out of `_exit`.
    multiprocessing.current_process().daemon = False  # A bot may start processes of its own.
    for number in stop_signals():
        signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform != "win32":
        os.setsid()
    elif parent := multiprocessing.parent_process():
        Thread(target=lambda: (parent.join(), os._exit(1)), daemon=True).start()
