"""Finding a board, and the pins of those that come with the project."""

from importlib.resources import files

import pytest

from tests.fpga.support import FIRST_RELEASE
from tests.needs import needs
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.peripherals import PERIPHERALS
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError

#: From the makers' pin tables, as the first release wired them: people have built on these.
WIRED = {
    "icestick": {
        "buttons": "78 79 80 81 87 88 90 91 62 61 60",
        "leds": "99 98 97 96 95",
        "oled": "112 113",
    },
    "ulx3s-12f": {
        "buttons": "U18 U17 N17 P16 N16 M17 L16 L17 H18 H17 F17",
        "leds": "B2 C2 C1 D2 D1",
        "glass": "B13 C13 D13 E13 B11 C11 A10 A11 A9 B10",
        "vga": "C10 B10 A11 C11 B9 A9 A10 B11",
        "own_sound": "D3 B5",
        "hdmi": "A16 B16 A14 C14 A12 A13 A17 B18",
    },
    "tang-nano-9k": {"leds": "10 11 13 14 15", "hdmi": "71 70 73 72 75 74 69 68"},
}


def wires_of(name):
    return {wire for target in targets(BOARDS[name], coach=True) for wire in target.wires}


@pytest.mark.parametrize("name", WIRED)
def test_the_pins_taken_from_amaranth_boards_are_the_makers(name):
    for group, sites in WIRED[name].items():
        pins = Target(BOARDS[name]).pins(next(p for p in PERIPHERALS if p.field == group))
        assert " ".join(pin.site for pin in pins).startswith(sites)


def test_the_ulx3s_leaves_the_esp32s_pins_alone():
    labels = {wire.pin.label for wire in wires_of("ulx3s-12f")}
    assert "GP10" in labels
    assert not labels & {f"G{row}{pair}" for row in "PN" for pair in (11, 12, 13)}


@needs("nextpnr")
def test_the_tangs_pins_have_the_voltage_of_their_bank_and_keep_off_hdmis():
    from apycula.chipdb import load_chipdb

    chip = load_chipdb(str(files("apycula") / "GW1N-9C.msgpack.xz"))
    for wire in wires_of("tang-nano-9k"):
        bank = chip.pin_bank[chip.pinout["GW1NR-9C"]["QFN88P"][wire.pin.site][0]]
        assert wire.pin.volts == (1.8 if bank == 3 else 3.3)
        assert wire.pin.volts == 3.3 or wire.peripheral.field in ("own_buttons", "leds")
        assert (bank == 1) == (wire.peripheral.field == "hdmi")


def test_a_board_file_of_the_first_release_gives_what_it_gave():
    old, new = find_board(str(FIRST_RELEASE)), BOARDS["icebreaker"]
    assert [(each.game, each.display, each.wires, each.clocks) for each in targets(old)] == [
        (each.game, each.display, each.wires, each.clocks) for each in targets(new)
    ]
    assert old.video_pll == choose(new, "table", "vga").clock_source.pll


def test_without_a_hint_pin_the_coach_needs_the_serial_link():
    old = find_board(str(FIRST_RELEASE))
    assert [wire.net.name for wire in choose(old, edition=Edition(coach=True)).wires][-2:] == [
        "RX",
        "TX",
    ]
    with pytest.raises(UsageError, match="with no serial link, it needs pins for HINT"):
        choose(old, display="sh1106", edition=Edition(coach=True))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("BOARD = 1", "mine.py must set BOARD"),
        ("\nBOARD = (", "mine.py, line 2: SyntaxError: '(' was never closed"),
        ("\n\nBOARD = Bord()", "mine.py, line 3: NameError: name 'Bord' is not defined"),
        ("def f():\n  open('pins.csv')\nf()", "line 2: FileNotFoundError: [Errno 2] No such file"),
        ("from yahtzee_fpga.board import *\nPin(37, 'x')", "line 2: ValueError: a Pin's site"),
        ("raise SystemExit(0)", "line 1: SystemExit"),
        ("raise Exception('two\\nlines')", "line 1: Exception: two lines"),
    ],
)
def test_a_mistake_in_a_file_gets_its_line_and_cause(text, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(text)
    with pytest.raises(UsageError) as raised:
        find_board("mine.py")
    assert message in str(raised.value)
    assert "cannot read" not in str(raised.value)


def test_a_file_saved_on_windows_is_read(tmp_path):
    text = FIRST_RELEASE.read_text()
    (tmp_path / "mine.py").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert find_board(str(tmp_path / "mine.py")).title == "iCEBreaker"
