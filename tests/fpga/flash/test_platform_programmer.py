import subprocess
from pathlib import Path

import pytest
from amaranth_boards.ecp5_5g_evn import ECP55GEVNPlatform
from amaranth_boards.icebreaker import ICEBreakerPlatform
from amaranth_boards.upduino_v1 import UpduinoV1Platform

from tests.fpga.support import script
from yahtzee_fpga.flash.platform_programmer import PlatformProgrammer
from yahtzee_fpga.programmers import Job
from yahtzee_plumbing.errors import Failure, UsageError

MORE = Job(arguments=["-x", "a b"])


def test_the_platform_alone_chooses_between_ram_and_flash():
    with pytest.raises(UsageError, match="leave out --ram"):
        PlatformProgrammer(ICEBreakerPlatform()).check(Job(ram=True))


def test_a_platforms_programmer_gets_all_its_files_and_the_arguments(tmp_path, monkeypatch, capsys):
    tool = script(tmp_path / "tool", 'cat "$2"; echo "$5 $6"')
    monkeypatch.setenv("OPENOCD", str(tool))
    for name in ("yahtzee-openocd.cfg", "yahtzee.svf"):
        (tmp_path / name).write_text(f"{name} holds this\n")
    PlatformProgrammer(ECP55GEVNPlatform()).write(MORE, Path("yahtzee.bit"), tmp_path)
    assert capsys.readouterr().err.endswith("\nyahtzee-openocd.cfg holds this\n-x a b\n")


def test_a_platforms_programmer_is_judged_by_its_words(tmp_path, monkeypatch):
    monkeypatch.setenv("ICEPROG", str(script(tmp_path / "tool", "echo cdone: low")))
    programmer = PlatformProgrammer(ICEBreakerPlatform())
    with pytest.raises(Failure, match="the platform's programmer failed"):
        programmer.write(Job(), Path("yahtzee.bin"), tmp_path)
    (tmp_path / "yahtzee.bin").touch()
    with pytest.raises(Failure, match="did not take the bitstream"):
        programmer.write(Job(), Path("yahtzee.bin"), tmp_path)
    assert subprocess.check_call.__module__ == "subprocess"


def test_a_platform_without_a_programmer_is_refused():
    with pytest.raises(UsageError, match="UpduinoV1Platform has no programmer"):
        PlatformProgrammer(UpduinoV1Platform()).check(Job())
