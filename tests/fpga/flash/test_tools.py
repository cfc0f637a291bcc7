"""Scripts stand in for the programmers, and print what the real ones' sources do."""

import shlex

import pytest

from tests.fpga.support import script
from yahtzee_fpga.flash.tools import find_programmer, run_programmer
from yahtzee_plumbing.errors import Failure

ICEPROG, LOADER = "iceprog", "openFPGALoader"
MISMATCH = "mismatch between target's idcode and bitstream idcode\n\tbitstream has 0x21111043 "


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    for variable in ("ICEPROG", "OPENFPGALOADER"):
        monkeypatch.delenv(variable, raising=False)

    def run(tool, says, status=0, flags=()):
        script(tmp_path / tool, f"printf {shlex.quote(says)} >&2; exit {status}")
        run_programmer([tool, *flags, "file"])

    return run


@pytest.mark.parametrize(
    ("tool", "says"),
    [
        (ICEPROG, "cdone: high\nreset..\ncdone: low\nVERIFY OK\ncdone: high\nBye.\n"),
        (LOADER, "Erase SRAM DONE\nLoad SRAM: [==] 100.00%%\nDONE\nCRC check: Success\n"),
        (LOADER, "displayReadReg 00004020\n\tauto_boot_2nd_fail\n\tSPIm Fail1\nDone\n"),
        ("tinyprog", "FAIL is only judged where it is known\n"),
    ],
)
def test_a_good_write_passes_and_its_words_are_shown(run, capsys, tool, says):
    run(tool, says)
    assert capsys.readouterr() == ("", f"$ {tool} file\n{says.replace('%%', '%')}")


@pytest.mark.parametrize(
    ("tool", "says", "status", "advice"),
    [
        (ICEPROG, "Can't find iCE FTDI USB device (vendor_id 0x0403).\n", 2, "plug it in"),
        (ICEPROG, "cdone: low\nFound difference between flash and file!\n", 3, "write-protected"),
        (ICEPROG, "cdone: high\nreset..\ncdone: low\nVERIFY OK\ncdone: low\nBye.\n", 0, "jumpers"),
        (LOADER, "CRC check : FAIL\nRead: 0x00000000 checksum: 0xb4bb\n", 0, "a second try"),
        (LOADER, "SRAM Flash: \\033[32mFAIL\\033[0m\n", 0, "a second try"),
        (LOADER, "Load SRAM: [==] 100.00%%\nDone\nFAIL\n", 0, "a second try"),
        (LOADER, "Either GOWIN_VLD or POR should be set, aborting\n", 0, "a second try"),
        (LOADER, "Erase SRAM timeout\n", 0, "a second try"),
        (LOADER, "ir: 1 isc_done 0 isc_ena 0 init 0 done 0\n", 0, "a second try"),
        (LOADER, "Erasing: [=  ] 3.00%%\nFail\n", 0, "though its status is 0"),
        (LOADER, "Error: block protection is set\n", 1, "--offset 0x200000"),
        (LOADER, "Error: block protection is set\n", 0, "--unprotect-flash"),
        (
            LOADER,
            f"{MISMATCH}hardware requires 0x41113043\n",
            1,
            "85F\nfor a ULX3S, flash ulx3s-85f",
        ),
        (LOADER, f"{MISMATCH}hardware requires 0x41112043\n", 1, "ULX3S_45F_Platform"),
        (LOADER, f"{MISMATCH}hardware requires 0x0100481b\n", 1, "for another FPGA"),
        (LOADER, "Error: no device found\n", 1, "no FPGA answers on the JTAG chain"),
        (LOADER, "JTAG init failed with: TDO is stuck at 0\n", 1, "JTAG chain"),
        (LOADER, "unable to open ftdi device: -3 (device not found)\n", 1, "plug it in"),
        (LOADER, "unable to open ftdi device: -4 (usb_open() failed)\n", 1, "access to USB"),
        (LOADER, "unable to open ftdi device: -5 (unable to claim usb device)\n", 1, "busy"),
        (LOADER, "\\377 no newline", 7, "status 7"),
        ("tinyprog", "", 1, "tinyprog failed with status 1"),
    ],
)
def test_a_failure_says_what_to_do(run, tool, says, status, advice):
    with pytest.raises(Failure) as raised:
        run(tool, says, status)
    assert advice in str(raised.value)
    assert len(str(raised.value).splitlines()) <= 2


TANG, QUARTUS = (LOADER, "--board", "tangnano9k"), ("quartus_pgm",)


@pytest.mark.parametrize(
    ("command", "success"),
    [
        (TANG, "CRC check: Success\n"),
        (TANG, "SRAM Flash: Success\n"),
        ((LOADER, "-b", "tangnano"), "CRC check: Success\n"),
        ((ICEPROG,), "cdone: high\n"),
        (QUARTUS, "Info: Quartus Prime Programmer was successful. 0 errors, 0 warnings\n"),
    ],
)
def test_only_a_word_of_success_is_believed(run, command, success):
    tool, *flags = command
    run(tool, success, flags=flags)
    for says in ("", "Parse file DONE\nErase SRAM DONE\n"):
        with pytest.raises(Failure, match="did not say that it had succeeded"):
            run(tool, says, flags=flags)


@pytest.mark.parametrize(
    "flags", ["-b tangprimer20k", "-b tangnano9k --external-flash", "-b ulx3s"]
)
def test_where_there_is_no_such_word_the_status_is_believed(run, flags):
    run(LOADER, "Done\n", flags=[*flags.split(), "/build/tangnano9k/yahtzee.fs"])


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
