"""Drives a stock Firefox through Marionette, its built-in WebDriver protocol.

Playwright needs a patched build. A message here is its length, a colon and JSON.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from tests.support.servers import PATIENCE, eventually

_PREFERENCES = {
    "marionette.port": 0,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
    # With no proxy and no names, it reaches only the addresses that a test gives it.
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()  # Its greeting.
        self._ask("NewSession")

    def goto(self, url):
        self._ask("Navigate", url=url)

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[], sandbox=None)

    def texts(self, selector):
        elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{elements}.map(element => element.textContent)")

    def wait_for(self, selector):
        return eventually(lambda: self.texts(selector), selector)

    def click(self, selector):
        self.wait_for(selector)
        [id] = self._ask("FindElement", using="css selector", value=selector).values()
        self._ask("ElementClick", id=id)

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def _ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, f"{command} {parameters}: {error['message']}"
        return result.get("value")

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox has hung up."
            length += byte
        return json.loads(self._stream.read(int(length)))


@contextmanager
def running_firefox(program, profile):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    port_file = profile / "MarionetteActivePort"
    with ExitStack() as stack:
        process = subprocess.Popen(
            [program, "--headless", "--marionette", "--no-remote", "--profile", profile],
            env=os.environ | {"HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(os.killpg, process.pid, signal.SIGKILL)
        port = eventually(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
        connection = socket.create_connection(("127.0.0.1", int(port)), timeout=2 * PATIENCE)
        stack.enter_context(connection)
        yield Firefox(stack.enter_context(connection.makefile("rwb")))
