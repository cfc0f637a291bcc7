"""`yahtzee export project`."""

import pytest

from tests.fpga.support import hollow
from tests.sim.command import call


@pytest.fixture
def export(tmp_path, capsys, monkeypatch):
    hollow(monkeypatch, counter=True)
    return lambda *words: call(capsys, "export", "project", *words, "-o", tmp_path)


def endings(folder):
    return {path.suffix for path in folder.glob("*yahtzee.*")}


def test_it_writes_each_makers_files_and_says_that_no_tool_has_run(export, tmp_path):
    status, out, err = export("basys3")
    assert status == 0 and "Vivado" in out and "No vendor tool has run" in err
    assert endings(tmp_path) == {".v", ".xdc", ".tcl", ".sh", ".bat"}
    assert export("de10-lite").status == 0
    assert endings(tmp_path) == {".v", ".qsf", ".sdc", ".qpf", ".srf", ".sh", ".bat"}


def test_a_file_that_its_owner_has_edited_is_not_replaced(export, tmp_path):
    export("arty-a7")
    (tmp_path / "yahtzee.xdc").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, err = export("arty-a7", "--coach")
    assert status == 2 and "yahtzee.xdc is in the way" in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("icebreaker", "needs no maker's tools: use yahtzee build"),
        ("basys3 --display digits", "the dice need 6, and it has 4\nchoose from serial, vga"),
        ("amaranth_boards.de1_soc:DE1SoCPlatform", "no pins for serial"),
    ],
)
def test_a_refusal_writes_nothing(export, tmp_path, words, message):
    status, _, err = export(*words.split())
    assert status == 2 and message in err and not any(tmp_path.iterdir())
