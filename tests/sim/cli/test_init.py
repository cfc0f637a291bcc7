"""Wrong calls, and the commands that need no script."""

import os

import pytest

from tests.sim.command import call, shell, spawn


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run missing.txt", "cannot read missing.txt: No such file"),
        ("run .", "cannot read"),
        ("export verilog -o no/such/folder.v", "cannot write no/such/folder.v"),
        ("export segments -o .", "it is a folder"),
        ("play", "needs a terminal"),
    ],
)
def test_a_wrong_call(capsys, monkeypatch, tmp_path, line, cause):
    monkeypatch.chdir(tmp_path)
    status, out, err = call(capsys, *line.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert err.count("\n") <= 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("redirection", [">&-", "> /dev/full"])
def test_standard_output_that_cannot_be_written(monkeypatch, tmp_path, redirection, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    status, _, err = shell(f"yahtzee export segments {redirection}", tmp_path)
    assert (status, err.count("\n")) == (2, 1)
    assert "cannot write standard output" in err


@pytest.mark.parametrize("redirection", ["2>&-", "2> /dev/full"])
def test_an_error_with_nowhere_to_go_keeps_its_status(tmp_path, redirection):
    assert shell(f"yahtzee ply {redirection}", tmp_path) == (2, "", "")


@pytest.mark.slow
def test_a_missing_extra_is_named_and_auto_does_without(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['ziglang'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    status, _, err = spawn("run", "-", "--engine", "compiled", stdin="on")
    assert status == 2
    assert "'compiled' extra" in err
    assert spawn("run", "-", stdin="on").status == 0
