"""Each programmer's words in both directions: real success passes, and nothing less does."""

import pytest

from tests.fpga.flash.transcripts import ICE_FLASH, ICE_RAM, NEW, OLD, QUARTUS, Loader
from yahtzee_fpga.flash.signs import confirms
from yahtzee_plumbing.errors import Failure

ICEPROG, LOADER = "iceprog", "openFPGALoader"
MISMATCH = "mismatch between target's idcode and bitstream idcode\n\tbitstream has 0x21111043 "
BOARDS = {
    "xilinx": "arty_a7_35t",
    "ecp5": "ulx3s",
    "gw1n": "tangnano9k",
    "gw2a": "tangprimer20k",
    "ice40": "ice40_generic",
    "dfu": "orangeCrab",
}
WRITES = [f"{kind}_{memory}" for kind in [*BOARDS][:-1] for memory in ("ram", "flash")]


@pytest.fixture(
    params=[(version, option) for version in (OLD, NEW) for option in (None, "--quiet", "-v")],
    ids=str,
)
def loader(request):
    return Loader(*request.param)


def verdict(write, said):
    """With status 0. The flags do not name the memory, as a platform's may not."""
    try:
        return confirms(LOADER, f"-b {BOARDS[write.partition('_')[0]]}", 0, said)
    except Failure:
        return "failed"


def last_replaced(said, old, new):
    before, found, after = said.rpartition(old)
    assert found
    return before + new + after


@pytest.mark.parametrize("write", WRITES)
def test_a_good_write_is_confirmed_wherever_the_loader_asks_the_board(loader, write):
    unasked = write == "xilinx_ram" and loader.old
    assert verdict(write, getattr(loader, write)()) is not unasked


@pytest.mark.parametrize("write", WRITES)
def test_a_write_that_stops_before_its_data_has_all_gone_is_a_failure(loader, write):
    said = getattr(loader, write)()
    labels = ("Writing", "write Flash", "Loading to CRAM", "Loading", loader.sram)
    label = next(label for label in labels if f"{label}: " in said)
    end = said.index("Done", said.rindex(f"{label}: "))
    for cut in range(end):
        assert verdict(write, said[:cut]) == "failed", said[:cut]
    assert verdict(write, f"{said[:end]}Fail\n") == "failed"


@pytest.mark.parametrize("write", WRITES)
def test_no_sign_outweighs_a_status(loader, write):
    with pytest.raises(Failure):
        confirms(LOADER, "", 1, getattr(loader, write)())


def test_the_bridge_to_a_xilinxs_flash_does_not_pass_for_the_write(loader):
    stuck = "timeout: ff ff ff\nff\nwait: Error\n"
    for end in (
        "",
        "Read ID failed\n",
        "flash overflow\n",
        "unlock blocks\nError: block protection is set\n",
        stuck + loader.bar("Erasing", "Fail"),
        loader.bar("Erasing") + loader.begun("Writing") + stuck,
        "words that no release has printed yet\n",
    ):
        assert verdict("xilinx_flash", loader.xilinx_bridge() + end) == "failed", end


@pytest.mark.parametrize("write", ["xilinx_flash", "ecp5_flash", "gw2a_flash", "ice40_flash"])
def test_a_flash_that_times_out_is_a_failure_though_its_bar_ends_in_done(loader, write):
    said, stuck = getattr(loader, write)(), "timeout: 1 0 1\n1\nwait: Error\n"
    erasing, writing = loader.begun("Erasing"), loader.begun("Writing")
    for bar, broken in (
        (erasing, stuck + erasing),
        (erasing, erasing + stuck),
        (writing, stuck + writing),
        (writing, writing + stuck),
        (writing, f"{writing}words that no release has printed yet\n"),
    ):
        assert verdict(write, last_replaced(said, bar, broken)) == "failed", broken


@pytest.mark.parametrize("write", ["xilinx_flash", "ice40_flash"])
def test_a_read_back_that_was_asked_for_must_agree(loader, write):
    said = getattr(loader, write)()
    assert verdict(write, said + loader.verified()) is True
    assert verdict(write, f"{said}{loader.verified('Fail')}Verification failed at 7\n") == "failed"


@pytest.mark.parametrize(
    ("version", "write", "good", "bad"),
    [
        (NEW, "xilinx_ram", "init 1 done 1", "init 1 done 0\nRegister raw value: 0x1"),
        (OLD, "gw1n_flash", "CRC check: Success", "CRC check : FAIL\nb4bb 0000"),
        (NEW, "gw1n_flash", "CRC check: Success", "CRC check : FAIL\nRead: 0x00000000"),
        (OLD, "gw1n_flash", "CRC check: Success", "timeout"),
        (NEW, "gw1n_flash", "CRC check: Success", ""),
        (OLD, "gw1n_ram", "SRAM Flash: Success", "SRAM Flash: FAIL\nb4bb 0000"),
        (OLD, "gw1n_ram", "SRAM Flash: Success", ""),
        (NEW, "gw1n_ram", "CRC check: Success", "CRC check : FAIL\nRead: 0x00000000"),
        (NEW, "gw1n_ram", "DONE\nCRC check: Success", "FAIL"),
        (OLD, "gw2a_ram", "Done", "Done\ntimeout"),
        (NEW, "gw2a_ram", "DONE", "FAIL"),
        (OLD, "ecp5_ram", "DONE", "FAIL"),
        (OLD, "ecp5_flash", "DONE", "FAIL"),
        (NEW, "ecp5_flash", "DONE", "DONE\nFlash is blank"),
        (OLD, "ice40_ram", "DONE", "FAIL"),
        (NEW, "ice40_ram", "Done", "Fail"),
        (OLD, "ice40_flash", "DONE", "FAIL"),
        (NEW, "ice40_flash", "Done", "Fail"),
        (NEW, "dfu_flash", "DONE", "DONE\nError: dfuERROR state"),
        (NEW, "dfu_flash", "DONE", "Error: fail to change state -1"),
    ],
)
def test_a_board_that_refuses_what_was_sent_is_a_failure(version, write, good, bad):
    said = getattr(Loader(version), write)()
    assert verdict(write, last_replaced(said, good, bad)) == "failed"


def test_a_write_over_dfu_is_not_confirmed(loader):
    assert verdict("dfu_flash", loader.dfu_flash()) is False


def test_a_tang_nanos_external_flash_has_no_checksum(loader):
    assert confirms(LOADER, "--external-flash -b tangnano9k", 0, loader.gw2a_flash())


@pytest.mark.parametrize("said", [ICE_RAM, ICE_FLASH], ids=["ram", "flash"])
def test_iceprog_must_end_with_cdone_high(said):
    assert confirms(ICEPROG, "", 0, said)
    with pytest.raises(Failure, match="jumpers"):
        confirms(ICEPROG, "", 0, last_replaced(said, "high", "low"))
    for cut in range(said.rindex("cdone")):
        with pytest.raises(Failure):
            confirms(ICEPROG, "", 0, said[:cut])


def test_iceprog_confirms_nothing_that_it_did_not_write_or_cannot_see():
    assert not confirms(ICEPROG, "-c", 0, ICE_FLASH.replace("programming..\n", ""))
    assert not confirms(ICEPROG, "-S", 0, ICE_RAM.replace("low", "high"))
    assert confirms(ICEPROG, "", 0, ICE_FLASH.replace("low", "high")), "it has read the flash back"


def test_quartus_must_have_performed_its_operation():
    assert confirms("quartus_pgm", "", 0, QUARTUS)
    for sign in ("Successfully performed", "was successful"):
        with pytest.raises(Failure, match="did not say that it had succeeded"):
            confirms("quartus_pgm", "", 0, QUARTUS.replace(sign, ""))


def test_openocd_confirms_only_an_svf_file_without_errors():
    said = "svf file programmed successfully for 412 commands with 0 errors\n"
    assert confirms("openocd", "", 0, said)
    assert not confirms("openocd", "", 0, said.replace("with 0", "with 10"))
    assert not confirms("openocd", "", 0, "")


def test_dfu_util_confirms_only_an_end_with_no_error():
    good = "DFU state(2) = dfuIDLE, status(0) = No error condition is present\n"
    bad = "DFU state(10) = dfuERROR, status(7) = Programmed memory failed verification\n"
    assert confirms("dfu-util", "", 0, f"{good}Download done.\n{good}Done!\n")
    assert not confirms("dfu-util", "", 0, f"{good}Download done.\n{bad}Done!\n")


@pytest.mark.parametrize("tool", ["xc3sprog", "tinyprog"])
def test_a_programmer_whose_signs_are_not_known_confirms_nothing(tool):
    assert confirms(tool, "", 0, ICE_FLASH + Loader(NEW).ecp5_flash()) is False


@pytest.mark.parametrize(
    ("tool", "says", "status", "advice"),
    [
        (ICEPROG, "Can't find iCE FTDI USB device (vendor_id 0x0403).\n", 2, "plug it in"),
        (ICEPROG, "cdone: low\nFound difference between flash and file!\n", 3, "write-protected"),
        (ICEPROG, "cdone: high\nreset..\ncdone: low\nVERIFY OK\ncdone: low\nBye.\n", 0, "jumpers"),
        (LOADER, "CRC check : FAIL\nRead: 0x00000000 checksum: 0xb4bb\n", 0, "a second try"),
        (LOADER, "SRAM Flash: FAIL\n", 0, "a second try"),
        (LOADER, "Load SRAM: [==] 100.00%\nDone\nFAIL\n", 0, "a second try"),
        (LOADER, "Either GOWIN_VLD or POR should be set, aborting\n", 0, "a second try"),
        (LOADER, "Erase SRAM timeout\n", 0, "a second try"),
        (LOADER, "ir: 1 isc_done 0 isc_ena 0 init 0 done 0\n", 0, "a second try"),
        (LOADER, "Erasing: [=  ] 3.00%\nFail\n", 0, "did not say that it had succeeded"),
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
        (LOADER, "Read ID failed\n", 0, "the flash does not answer"),
        (LOADER, "Jedec ID          : ff\nError: block protection is set\n", 0, "does not answer"),
        (LOADER, "Flash SRAM: Done\nFail\nVerification failed at 0\n", 0, "does not read back"),
        (LOADER, "flash overflow\n", 0, "does not fit"),
        (LOADER, "Error: no device found\n", 1, "no FPGA answers on the JTAG chain"),
        (LOADER, "JTAG init failed with: TDO is stuck at 0\n", 1, "JTAG chain"),
        (LOADER, "unable to open ftdi device: -3 (device not found)\n", 1, "plug it in"),
        (LOADER, "unable to open ftdi device: -4 (usb_open() failed)\n", 1, "access to USB"),
        (LOADER, "unable to open ftdi device: -5 (unable to claim usb device)\n", 1, "busy"),
        (LOADER, "", 7, "status 7"),
        ("tinyprog", "", 1, "tinyprog failed with status 1"),
    ],
)
def test_a_failure_says_what_to_do(tool, says, status, advice):
    with pytest.raises(Failure) as raised:
        confirms(tool, "", status, says)
    assert advice in str(raised.value)
    assert len(str(raised.value).splitlines()) <= 2
