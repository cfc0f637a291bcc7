"""Workers that misbehave. The limits are small, and each test would pass them however slowly."""

import errno
import os
import subprocess
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from yahtzee_plumbing import workers
from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.workers import Stage, Stopped, begin, in_workers

PATIENT = Stage("working", 100, "Why?")


def results(*calls):
    return [result for _, result in sorted(in_workers([("mine", c) for c in calls], PATIENT))]


def spin():
    begin(Stage("spinning", 0.2, "Is it a loop?"))
    while True:
        pass


def hoard():
    held = b"x" * (300 << 20)
    time.sleep(100)
    return held


def throw(error):
    raise error


def abandon(path):
    """Leaves a program running that has no parent, and waits."""
    subprocess.run(f"sleep 600 & echo $! > {path}", shell=True)
    begin(Stage("waiting", 0.05, "For what?"))
    time.sleep(100)


def test_each_bad_call_costs_only_its_own_result(monkeypatch):
    monkeypatch.setattr(workers, "MOST_MEMORY", 200 << 20)
    refuse, crash = partial(throw, UsageError("no")), partial(os._exit, 0)
    assert results(
        spin, hoard, refuse, crash, partial(throw, KeyError("odd")), partial(int, "7")
    ) == [
        Stopped("mine: spinning takes more than 0.2 s. Is it a loop?"),
        Stopped("mine: working takes more than 200 MiB of memory. Why?"),
        Stopped("no"),
        Stopped("mine: working crashed"),
        Stopped("mine: it met a fault of ours: KeyError('odd')"),
        7,
    ]


def test_no_process_is_left(tmp_path):
    (stopped,) = results(partial(abandon, tmp_path / "pid"))
    assert "waiting takes more" in stopped.cause
    with suppress(psutil.NoSuchProcess):
        orphan = psutil.Process(int(Path(tmp_path, "pid").read_text()))
        while orphan.status() != psutil.STATUS_ZOMBIE:  # the test's timeout would end this
            time.sleep(0.01)


def test_a_full_disk_is_no_fault_of_the_input():
    with pytest.raises(OSError, match="full"):
        results(partial(throw, OSError(errno.ENOSPC, "full")))
