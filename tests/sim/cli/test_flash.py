"""`yahtzee flash`, with scripts in place of the tools and the programmers."""

import io
import shlex
import sys
from pathlib import Path

import pytest

from tests.fpga.flash.transcripts import ICE_FLASH, ICE_RAM, OLD, Loader
from tests.fpga.support import pretend_tools, script
from tests.sim.command import call

MHZ = {"ice": 12, "ulx": 25, "tan": 27, "ama": 12}
LOADER = Loader(OLD)
#: By the board, what its programmer says of a good write to the flash, and to the RAM.
GOOD = {
    "ice": (ICE_FLASH, ICE_RAM),
    "ulx": (LOADER.ecp5_flash(), LOADER.ecp5_ram()),
    "tan": (LOADER.gw1n_flash(), LOADER.gw1n_ram()),
}


@pytest.fixture
def flash(tmp_path, monkeypatch, capsys):
    """Flashes with one programmer on the PATH. Returns the result, and that one's arguments."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("ICEPROG", "OPENFPGALOADER"):
        monkeypatch.delenv(variable, raising=False)

    def flash(line, tool, says=""):
        pretend_tools(tmp_path, monkeypatch, MHZ[line[:3]])
        script(tmp_path / tool, f"printf '%s\\n' \"$@\" > call; printf %s {shlex.quote(says)} >&2")
        result = call(capsys, "flash", "-o", "a folder", *line.split())
        given = Path("call").read_text().splitlines() if Path("call").exists() else None
        return result, given

    return flash


@pytest.mark.parametrize(
    ("line", "tool", "options"),
    [
        ("icestick", "iceprog", ""),
        ("icebreaker --coach", "iceprog", ""),
        ("icebreaker --ram", "iceprog", "-S"),
        ("icebreaker -- -d i:0x0403:0x6010", "iceprog", "-d i:0x0403:0x6010"),
        ("ulx3s-12f", "openFPGALoader", "--board ulx3s --write-flash"),
        ("ulx3s-12f -- -o 0x200000", "openFPGALoader", "--board ulx3s --write-flash -o 0x200000"),
        ("ulx3s-85f --ram", "openFPGALoader", "--board ulx3s --write-sram"),
        ("tang-nano-9k", "openFPGALoader", "--board tangnano9k --write-flash"),
        ("tang-nano-9k --ram", "openFPGALoader", "--board tangnano9k --write-sram"),
    ],
)
def test_the_arguments_are_those_of_the_manuals(flash, tmp_path, line, tool, options):
    result, (*given, file) = flash(line, tool, GOOD[line[:3]]["--ram" in line])
    assert (result.status, given) == (0, options.split())
    assert (Path(file).parent, Path(file).read_text()) == (tmp_path / "a folder", "bits\n")
    assert (
        f"'s {'RAM' if '--ram' in line else 'flash'}.\nPlay with: yahtzee play --port" in result.out
    )
    assert ("bootloader" in result.err) == (line == "ulx3s-12f")


def test_a_platform_is_written_by_its_own_programmer(flash):
    result, (file, more) = flash("amaranth_boards.icesugar:ICESugarPlatform -- -v", "icesprog")
    assert (result.status, file[-11:], more) == (0, "yahtzee.bin", "-v")
    assert "The write is not confirmed" in result.out and "Wrote" not in result.out
    result, _ = flash("amaranth_boards.icebreaker:ICEBreakerPlatform", "iceprog", ICE_FLASH)
    assert "Wrote the ICEBreaker. Its platform chose between RAM and flash" in result.out


@pytest.mark.parametrize(("tool", "wrote"), [("iceprog", True), ("mine", False)])
def test_a_command_is_believed_as_far_as_its_program_is_known(flash, tool, wrote):
    Path("ice.py").write_text(
        "from dataclasses import replace\n"
        "from yahtzee_fpga.boards import BOARDS\n"
        "from yahtzee_fpga.programmers import Command\n"
        f"BOARD = replace(BOARDS['icestick'], programmer=Command('{tool}'))"
    )
    (status, out, _), _ = flash("ice.py", tool, ICE_FLASH)
    assert (status, "Wrote" in out, "not confirmed" in out) == (0, wrote, not wrote)


@pytest.mark.parametrize("says", ["CRC check : FAIL\n", "timeout\n", ""])
def test_a_failed_write_is_not_called_a_success(flash, says):
    result, _ = flash("tang-nano-9k", "openFPGALoader", says)
    assert result.status == 1
    assert "Wrote" not in result.out


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [("icebreaker", 1, "apt install fpga-icestorm"), ("icestick --ram", 2, "leave out --ram")],
)
def test_what_cannot_work_is_named_before_the_build(flash, line, status, message):
    result, _ = flash(line, "another")
    assert result.status == status
    assert message in result.err
    assert not Path("a folder").exists()


def test_boards_build_and_flash_print_a_platforms_notes(flash, capsys):
    board = "amaranth_boards.ecp5_5g_evn:ECP55GEVNPlatform"
    assert "two resistors" in call(capsys, "boards", board).out
    assert "two resistors" in flash(board, "openocd")[0].err
    assert "two resistors" in call(capsys, "build", board).err


@pytest.mark.parametrize(("answer", "written"), [("y\n", True), ("\n", False), ("", False)])
def test_a_person_is_asked_before_a_bootloader_may_be_replaced(flash, monkeypatch, answer, written):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    result, given = flash("ulx3s-12f", "openFPGALoader", LOADER.ecp5_flash())
    assert "Go on? [y/N]" in result.err
    assert (result.status, given is not None) == (int(not written), written)
