from pathlib import Path

import pytest
from amaranth_boards.ecp5_5g_evn import ECP55GEVNPlatform
from amaranth_boards.icebreaker import ICEBreakerPlatform
from amaranth_boards.upduino_v1 import UpduinoV1Platform

from tests.fpga.support import script
from yahtzee_fpga.programmers import Command, Iceprog, Job, OpenFpgaLoader, PlatformsOwn
from yahtzee_plumbing.errors import Failure, UsageError

RAM, MORE = Job(ram=True), Job(arguments=["-x", "a b"])


@pytest.mark.parametrize(
    ("programmer", "job", "words"),
    [
        (Iceprog(), Job(), "iceprog|{}"),
        (Iceprog(), RAM, "iceprog|-S|{}"),
        (Iceprog(), MORE, "iceprog|-x|a b|{}"),
        (OpenFpgaLoader("b"), RAM, "openFPGALoader|--board|b|--write-sram|{}"),
        (OpenFpgaLoader("b"), MORE, "openFPGALoader|--board|b|--write-flash|-x|a b|{}"),
        (Command("tinyprog -p"), Job(), "tinyprog|-p|{}"),
        (Command("tool --file={} 'a; b'"), MORE, "tool|--file={}|a; b|-x|a b"),
        (Command(["my tool"], ram=["my tool", "-m"]), RAM, "my tool|-m|{}"),
    ],
)
def test_the_command(programmer, job, words):
    assert programmer.words(job) == words.split("|")


@pytest.mark.parametrize(
    "programmer", [Iceprog(ram=False), Command("tool"), PlatformsOwn(ICEBreakerPlatform())]
)
def test_ram_is_refused_where_there_is_no_way_to_it(programmer):
    with pytest.raises(UsageError, match="leave out --ram"):
        programmer.check(RAM)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Command(""),
        lambda: Command([1]),
        lambda: OpenFpgaLoader(None),
        lambda: Iceprog(ram="no"),
    ],
)
def test_a_wrong_argument_is_named(make):
    with pytest.raises(ValueError, match=r"^(Command|OpenFpgaLoader's board|Iceprog's ram) takes"):
        make()


def test_only_an_unasked_write_to_the_start_of_a_ulx3ss_flash_draws_a_caution():
    ulx3s = OpenFpgaLoader("ulx3s")
    assert "bootloader" in ulx3s.caution(Job())
    assert ulx3s.caution(Job(arguments=["--unprotect-flash"]))
    for arguments in ["--offset", "0"], ["--offset=0x200000"], ["-o", "0x200000"]:
        assert not ulx3s.caution(Job(arguments=arguments))
    assert not ulx3s.caution(RAM) and not OpenFpgaLoader("tangnano9k").caution(Job())


def test_a_platforms_programmer_gets_all_its_files_and_the_arguments(tmp_path, monkeypatch, capsys):
    tool = script(tmp_path / "tool", 'cat "$2"; echo "$5 $6"')
    monkeypatch.setenv("OPENOCD", str(tool))
    for name in ("yahtzee-openocd.cfg", "yahtzee.svf"):
        (tmp_path / name).write_text(f"{name} holds this\n")
    PlatformsOwn(ECP55GEVNPlatform()).write(MORE, Path("yahtzee.bit"), tmp_path)
    assert capsys.readouterr().err.endswith("\nyahtzee-openocd.cfg holds this\n-x a b\n")


def test_a_platforms_programmer_is_judged_by_its_words(tmp_path, monkeypatch):
    monkeypatch.setenv("ICEPROG", str(script(tmp_path / "tool", "echo cdone: low")))
    programmer = PlatformsOwn(ICEBreakerPlatform())
    with pytest.raises(Failure, match="the platform's programmer failed"):
        programmer.write(Job(), Path("yahtzee.bin"), tmp_path)
    (tmp_path / "yahtzee.bin").touch()
    with pytest.raises(Failure, match="did not take the bitstream"):
        programmer.write(Job(), Path("yahtzee.bin"), tmp_path)


def test_a_platform_without_a_programmer_is_refused():
    with pytest.raises(UsageError, match="UpduinoV1Platform has no programmer"):
        PlatformsOwn(UpduinoV1Platform()).check(Job())
