import pytest

from yahtzee_fpga.programmers import Command, Iceprog, Job, OpenFpgaLoader
from yahtzee_plumbing.errors import UsageError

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


@pytest.mark.parametrize("programmer", [Iceprog(ram=False), Command("tool")])
def test_ram_is_refused_where_there_is_no_way_to_it(programmer):
    with pytest.raises(UsageError, match="leave out --ram"):
        programmer.words(RAM)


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
