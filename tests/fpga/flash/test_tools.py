"""Scripts stand in for the programmers, and print what the real ones' sources do."""

import shlex

import pytest

from tests.fpga.flash.transcripts import ICE_FLASH, NEW, Loader
from tests.fpga.support import script
from yahtzee_fpga.flash.tools import find_programmer, run_programmer
from yahtzee_plumbing.errors import Failure

ICEPROG, LOADER = "iceprog", "openFPGALoader"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("ICEPROG", "OPENFPGALOADER"):
        monkeypatch.delenv(variable, raising=False)

    def run(tool, says, status=0, flags=()):
        script(tmp_path / tool, f"printf %s {shlex.quote(says)} >&2; exit {status}")
        return run_programmer([tool, *flags, "file"])

    return run


@pytest.mark.parametrize(
    ("tool", "says", "confirmed"),
    [
        (ICEPROG, ICE_FLASH, True),
        (ICEPROG, ICE_FLASH.replace("\n", "\r\n"), True),
        (LOADER, Loader(NEW).xilinx_flash(), True),
        ("tinyprog", "Success!\n", False),
    ],
)
def test_its_words_are_shown_and_judged(run, capsys, tool, says, confirmed):
    assert run(tool, says) is confirmed
    assert capsys.readouterr() == ("", f"$ {tool} file\n{says}")


def test_colours_hide_no_sign_and_no_escape_code_is_passed_on(run, capsys):
    assert run(LOADER, "a\x1b[2Jb\nCRC check: \x1b[32mSuccess\x1b[0m", flags=["a\x1b[2Jb"])
    shown = "$ openFPGALoader 'a\\x1b[2Jb' file\na\\x1b[2Jb\nCRC check: Success\n"
    assert capsys.readouterr().err == shown


def test_words_that_are_no_text_are_no_obstacle(run, tmp_path):
    script(tmp_path / "tool", r"printf '\377'; exit 7")
    with pytest.raises(Failure, match="status 7"):
        run_programmer(["tool"])


def test_a_board_in_the_bitstreams_path_is_not_the_one_that_is_written(run):
    assert run(LOADER, Loader(NEW).gw2a_ram(), flags=["/build/tangnano9k/yahtzee.fs"])
    with pytest.raises(Failure, match="did not say that it had succeeded"):
        run(LOADER, Loader(NEW).gw2a_ram(), flags=["-b", "tangnano9k"])


def test_a_variable_chooses_the_program_which_is_judged_all_the_same(run, monkeypatch):
    monkeypatch.setenv("OPENFPGALOADER", "mine")
    with pytest.raises(Failure, match="OPENFPGALOADER is set to 'mine'"):
        find_programmer(LOADER)
    with pytest.raises(Failure, match="a second try"):
        run("mine", "CRC check : FAIL\n")
    with pytest.raises(Failure, match="a second try"):
        run_programmer([LOADER])


def test_a_missing_program_is_named_with_its_package(run):
    with pytest.raises(Failure, match=r"apt install dfu-util\), or set DFU_UTIL"):
        find_programmer("dfu-util")
