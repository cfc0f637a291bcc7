"""`yahtzee play table` as the job of a shell, in a terminal of its own."""

import fcntl
import os
import select
import subprocess
import termios
import time

from tests.hdl.table.seat import Terminal
from tests.sim.command import PATIENCE_S, YAHTZEE, default_signals

STARTING = "Starting the table game. Ctrl-C quits it.\n"


class Session(Terminal):
    """The command, with its terminal's far end. `board` is a simulated table and its port."""

    def __init__(self, stack, *options, size=(24, 80), board=None, env=None, under=()):
        super().__init__(size[1], size[0])
        self.far, self.near = open_pty(stack)
        termios.tcsetwinsize(self.near, size)
        self.modes, self.board = termios.tcgetattr(self.near), board

        def own_the_terminal():
            default_signals()
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.process = subprocess.Popen(
            [*under, *YAHTZEE, "play", "table", *options],
            stdin=self.near,
            stdout=self.near,
            stderr=subprocess.PIPE,
            env=os.environ | {"TERM": "xterm"} | (env or {}),
            start_new_session=True,
            preexec_fn=own_the_terminal,
        )
        stack.enter_context(self.process)
        stack.callback(self.process.kill)

    def pump(self):
        if self.board:
            table, port = self.board
            if select.select([port], [], [], 0)[0]:
                table.send(os.read(port, 256))
            if not table.quiet:
                os.write(port, table.run(1024))
        if ready := select.select([self.far], [], [], 0.002 if self.board else 0.2)[0]:
            self.feed(os.read(self.far, 4096))
        return ready

    def wait_until(self, reached):
        deadline = time.monotonic() + PATIENCE_S
        while not reached():
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            self.pump()

    def type(self, keys, until):
        os.write(self.far, keys.encode() if isinstance(keys, str) else keys)
        self.wait_until(lambda: self.shows(until))

    @property
    def restored(self):
        return termios.tcgetattr(self.near) == self.modes and not self.screen.cursor.hidden

    def end(self, keys=b""):
        """The exit status and the error, once the terminal is seen to be as it was."""
        os.write(self.far, keys)
        while self.pump() or self.process.poll() is None:
            pass
        assert self.restored
        return self.process.returncode, self.process.stderr.read().decode()


def open_pty(stack):
    ends = os.openpty()
    for end in ends:
        stack.callback(os.close, end)
    return ends
