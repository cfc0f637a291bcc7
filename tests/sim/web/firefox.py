"""A page in the system's Firefox, which Playwright cannot drive, through WebDriver BiDi."""

import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from tests.sim.web.tab import FRAMES_A_SECOND, WOUND_CLOCK

PATIENCE_S = 180
KEYS = {"Enter": "\ue006", "ArrowRight": "\ue014"}


@contextmanager
def firefox(folder):
    """Yields a :class:`FirefoxTab` of a new Firefox, whose files all lie in ``folder``."""
    from websockets.sync.client import connect

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "this test needs Firefox on PATH"
    command = [program, "--headless", "--no-remote", "--profile", folder]
    log = folder / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [*command, "--remote-debugging-port", "0"], stdout=output, stderr=output
        ) as process,
    ):
        try:
            address = until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()))[1]
            with connect(
                f"{address}/session", proxy=None, open_timeout=PATIENCE_S, max_size=None
            ) as socket:
                yield FirefoxTab(socket)
        finally:
            process.terminate()


def until(found):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := found()):
        assert time.monotonic() < deadline, "Firefox did not get there"
        time.sleep(0.1)
    return result


class FirefoxTab:
    """It runs on the wound clock. ``problems`` collects console messages and errors."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = count()
        self.problems = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.call("script.addPreloadScript", functionDeclaration=f"() => {WOUND_CLOCK}")
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_S)))["type"] == "event":
            self.problems.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, path):
        self.call(
            "browsingContext.navigate", context=self.context, url=path.as_uri(), wait="complete"
        )
        until(lambda: self.evaluate("!document.body.hasAttribute('aria-busy')"))

    def evaluate(self, expression):
        answer = self.call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def wait(self, seconds):
        self.evaluate(f"wind({round(seconds * FRAMES_A_SECOND)})")

    def type(self, *keys):
        """Strike each key, and give it a second."""
        for key in keys:
            value = KEYS.get(key, key)
            self._act("key", {"type": "keyDown", "value": value}, {"type": "keyUp", "value": value})

    def click(self, selector):
        box = self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        self._act(
            "pointer",
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        )

    def _act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.context, actions=[source])
        self.wait(1)
