"""`yahtzee play` in a terminal emulator of 80 by 24."""

import os
import pty
import select
import signal
import termios
import time
from contextlib import contextmanager

import pyte

from tests.sim.command import PATIENCE_S, started

RIGHT, LEFT, ENTER = "\x1b[C", "\x1b[D", "\r"


class Terminal:
    def __init__(self, master, slave, process):
        self.master, self.slave, self.process = master, slave, process
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, self.text
            ended = self.process.poll() is not None
            self.read()
            assert not ended or condition(), self.text

    def read(self):
        while select.select([self.master], [], [], 0.02)[0]:
            data = os.read(self.master, 65536)
            self.raw += data
            self.stream.feed(data)

    def sees(self, text):
        self.until(lambda: text in self.text)

    def click(self, label):
        self.sees(f" {label} ")
        y, row = max((y, row) for y, row in enumerate(self.screen.display, 1) if label in row)
        self.type("".join(f"\x1b[<0;{row.index(label) + 1};{y}{edge}" for edge in "Mm"))

    def resize(self, columns, rows):
        termios.tcsetwinsize(self.slave, (rows, columns))
        self.screen.resize(rows, columns)
        self.process.send_signal(signal.SIGWINCH)

    def quit(self):
        self.type("q")
        assert self.exit_status() == 0

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode

    @property
    def text(self):
        return "\n".join(self.screen.display)


@contextmanager
def launched(*flags, **environment):
    """Unless the program is killed, it must leave the terminal as it found it."""
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    before = termios.tcgetattr(slave)
    env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
    env |= {"TERM": "xterm-256color"} | environment
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
    try:
        with started("play", *flags, **streams, env=env) as process:
            yield (terminal := Terminal(master, slave, process))
            if terminal.exit_status() != -signal.SIGKILL:
                assert termios.tcgetattr(slave) == before
                assert terminal.raw.count(b"\x1b[?1049l") == terminal.raw.count(b"\x1b[?1049h")
            assert b"Traceback" not in terminal.raw
    finally:
        os.close(master)
        os.close(slave)


@contextmanager
def playing(*flags, **environment):
    with launched(*flags, **environment) as terminal:
        terminal.sees("SUB-TOTAL")
        yield terminal
