"""Calling `yahtzee` as a user does, or in this process where that is enough."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from yahtzee_sim.cli import main

YAHTZEE = [sys.executable, "-m", "yahtzee_sim"]
#: In seconds. It ends a test that would hang, and judges no speed.
PATIENCE_S = 240


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def views(self):
        return [json.loads(line) for line in self.out.splitlines()]


def spawn(*args, stdin="", **options):
    options = {"capture_output": True, "text": True, "timeout": PATIENCE_S} | options
    done = subprocess.run([*YAHTZEE, *map(str, args)], input=stdin, **options)
    return Result(done.returncode, done.stdout, done.stderr)


def shell(line, folder):
    """A line of the shell's, for the sake of its redirections."""
    script = f'yahtzee() {{ "$0" -m yahtzee_sim "$@"; }}; {line}'
    options = {"capture_output": True, "text": True, "timeout": PATIENCE_S, "cwd": folder}
    done = subprocess.run(["sh", "-c", script, sys.executable], input="", **options)
    return Result(done.returncode, done.stdout, done.stderr)


def default_signals():
    """A background job, or nohup, hands its ignored signals down to its children."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def started(*args, **options):
    """The running command, on pipes unless told otherwise. It does not outlive the block."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    options = pipes | {"text": True, "preexec_fn": default_signals} | options
    with subprocess.Popen([*YAHTZEE, *map(str, args)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def call(capsys, *args):
    capsys.readouterr()
    status = main([*map(str, args)])
    return Result(status, *capsys.readouterr())


def replay(capsys, path, *flags):
    result = call(capsys, "run", path, "--json", "--engine", "compiled", *flags)
    assert result.status == 0, result.err
    return result.views
