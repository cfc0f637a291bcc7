"""Ports that cannot be opened."""

import errno
import os
from contextlib import closing

import pytest

from yahtzee_plumbing.errors import Failure
from yahtzee_sim.host.serial_port import open_port


def test_a_port_that_is_absent_or_no_port(tmp_path):
    with pytest.raises(Failure, match="no such port"):
        open_port(str(tmp_path / "ttyUSB9"))
    (tmp_path / "file").write_text("mine")
    for path in (tmp_path, tmp_path / "file"):
        with pytest.raises(Failure, match="not a serial port"):
            open_port(str(path))
    assert (tmp_path / "file").read_text() == "mine"


def test_a_port_without_permission(monkeypatch, tmp_path):
    def refuse(*args):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(Failure, match="dialout"):
        patch.setattr(os, "open", refuse)  # no mode bit stops root
        open_port(str(tmp_path / "ttyUSB9"))


def test_a_port_that_is_busy():
    ours, theirs = os.openpty()
    with closing(open_port(os.ttyname(theirs))), pytest.raises(Failure, match="busy"):
        open_port(os.ttyname(theirs))
    os.close(ours)
    os.close(theirs)
