import os
import shlex
import subprocess
from pathlib import Path

import pytest
from amaranth_boards.arty_a7 import ArtyA7_100Platform
from amaranth_boards.arty_s7 import ArtyS7_50Platform
from amaranth_boards.ecp5_5g_evn import ECP55GEVNPlatform
from amaranth_boards.icebreaker import ICEBreakerPlatform
from amaranth_boards.tang_nano_9k import TangNano9kPlatform
from amaranth_boards.upduino_v1 import UpduinoV1Platform

from tests.fpga.flash.transcripts import ICE_FLASH, NEW, Loader
from tests.fpga.support import script
from yahtzee_fpga.flash.platform_programmer import PlatformProgrammer
from yahtzee_fpga.programmers import Job
from yahtzee_plumbing.errors import Failure, UsageError

MORE = Job(arguments=["-x", "a b"])


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("ICEPROG", "OPENFPGALOADER", "OPENOCD", "XC3SPROG", "VIVADO"):
        monkeypatch.delenv(variable, raising=False)
    for name in ("yahtzee-openocd.cfg", "yahtzee.svf", "yahtzee.bin", "yahtzee.bit", "yahtzee.fs"):
        Path(name).write_text(f"{name} holds this\n")


def write(platform, job=Job()):  # noqa: B008
    programmer, environment = PlatformProgrammer(platform), dict(os.environ)
    programmer.check(job)
    try:
        return programmer.write(job, Path("yahtzee.bit"), Path.cwd())
    finally:
        assert os.environ == environment


def own(method):
    return type("Own", (UpduinoV1Platform,), {"toolchain_program": method})()


def test_the_platform_alone_chooses_between_ram_and_flash():
    with pytest.raises(UsageError, match="leave out --ram"):
        PlatformProgrammer(ICEBreakerPlatform()).check(Job(ram=True))


def test_a_platforms_programmer_gets_all_its_files_and_the_arguments(monkeypatch, capfd):
    monkeypatch.setenv("OPENOCD", "./tool")
    script(Path("tool"), 'read line < "$2"; echo "$line|$5|$6"')
    assert write(ECP55GEVNPlatform(), MORE) is False
    assert capfd.readouterr().err.endswith("\nyahtzee-openocd.cfg holds this|-x|a b\n")


def test_so_does_one_that_is_called_through_subprocess_run(capfd):
    script(Path("xc3sprog"), 'echo "$1|$2|$4|$5"')
    assert write(ArtyA7_100Platform(), MORE) is False
    assert capfd.readouterr().err.endswith("\n-c|nexys4|-x|a b\n")


def test_a_script_on_standard_input_arrives(capfd):
    script(Path("vivado"), 'read blank; read line; echo "$line"')
    write(ArtyS7_50Platform())
    assert capfd.readouterr().err.endswith("\nopen_hw_manager\n")


@pytest.mark.parametrize(
    ("platform", "tool", "good", "sign"),
    [
        (ICEBreakerPlatform, "iceprog", ICE_FLASH, ("high\nBye", "low\nBye")),
        (TangNano9kPlatform, "openFPGALoader", Loader(NEW).gw1n_ram(), ("Success", "FAIL")),
    ],
    ids=["iceprog", "openFPGALoader"],
)
def test_a_platforms_programmer_is_judged_by_its_words(platform, tool, good, sign):
    script(Path(tool), f"printf %s {shlex.quote(good)}")
    assert write(platform()) is True
    script(Path(tool), f"printf %s {shlex.quote(good.replace(*sign))}")
    with pytest.raises(Failure, match="did not take the bitstream"):
        write(platform())


def test_a_failure_that_the_platform_ignores_counts_and_subprocess_is_untouched():
    before, during = dict(vars(subprocess)), {}

    def program(self, products, name):
        during.update(vars(subprocess))
        subprocess.call(["mine", name])

    script(Path("mine"), "exit 3")
    with pytest.raises(Failure, match="mine failed with status 3"):
        write(own(program))
    assert during == before


def test_a_missing_programmer_is_named_before_the_build():
    with pytest.raises(Failure, match="apt install xc3sprog"):
        PlatformProgrammer(ArtyA7_100Platform()).check(Job())


def test_a_programmer_in_python_is_not_confirmed_and_takes_no_arguments():
    written = []
    platform = own(lambda self, products, name: written.append(products.get(f"{name}.bin")))
    with pytest.raises(UsageError, match="no installed program to take what follows --"):
        write(platform, MORE)
    assert write(platform) is False and written == [b"yahtzee.bin holds this\n"]


def test_arguments_that_were_not_passed_on_are_reported():
    script(Path("mine"), "")
    with pytest.raises(Failure, match="without what follows --"):
        write(own(lambda *_: subprocess.call([os.path.abspath("mine")])), MORE)


def test_an_error_in_the_platforms_code_is_one_line():
    with pytest.raises(Failure, match=r"^the platform's programmer failed: division by zero$"):
        write(own(lambda *_: 1 / 0))


def test_a_platform_without_a_programmer_is_refused():
    with pytest.raises(UsageError, match="UpduinoV1Platform has no programmer"):
        PlatformProgrammer(UpduinoV1Platform()).check(Job())
