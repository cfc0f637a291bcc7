import pytest

from tests.fpga.support import DOCS, hollow
from tools.platforms import HEADING, platforms_with_a_uart, row
from yahtzee_fpga.boards import find_board
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.design.offers import choose, targets

PLATFORMS = list(platforms_with_a_uart())


def bare(name):
    return find_board(f"amaranth_boards.{name}Platform")


def test_it_takes_the_platforms_leds_and_buttons():
    board = bare("nandland_go:NandlandGo")
    assert (board.name, board.programmer) == ("nandlandgo", None)
    assert [pin.site for pin in board.leds] == ["56", "57", "59", "60"]
    jobs = {name: pin.site for name, pin in board.own_buttons.items()}
    assert jobs == {"ROLL": "53", "SELECT": "51", "RIGHT": "54", "LEFT": "52"}


def test_a_pin_that_the_uart_has_is_no_led_or_button():
    board = bare("colorlight_5a75b_r7_0:Colorlight_5A75B_R70")
    assert (board.leds, board.own_buttons) == ([], {})


def test_colour_leds_serve_where_there_are_no_others():
    assert [pin.site for pin in bare("icesugar_pro:ICESugarPro").leds] == ["A11", "A12", "B11"]


@pytest.mark.parametrize("name", ["supercon19badge:Supercon19Badge", "blackice:BlackIce"])
def test_a_button_to_ground_rests_unpressed(name):
    roll = bare(name).own_buttons["ROLL"]
    assert (roll.active_low, roll.pull) == (True, "up")


def test_a_small_fpga_is_offered_the_handheld_alone():
    assert [each.name for each in targets(bare("tang_nano:TangNano"))] == [
        "tangnano-handheld-serial"
    ]
    assert len(targets(bare("icesugar:ICESugar"))) == 2


def offers(name):
    return [f"{each.game.name} {each.display.name}" for each in targets(bare(name))]


def test_it_gets_the_sockets_and_digits_that_it_declares_with_or_without_a_uart():
    assert "table hdmi" in offers("icepi_zero:IcepiZero1_3")
    assert offers("de0_cv:DE0CV") == ["handheld digits", "handheld vga", "table vga"]


def test_a_cross_of_five_is_the_joystick():
    board = bare("ulx3s:ULX3S_25F_")
    jobs = {name: pin.site for name, pin in board.own_joystick.items()}
    assert jobs == {
        "UP": "R18",
        "DOWN": "V1",
        "LEFT": "U1",
        "RIGHT": "H16",
        "FIRE": "R1",
        "MUTE": "T1",
    }


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tang_nano:TangNano", "new firmware"),
        ("tang_nano:TangNano", "internal oscillator"),
        ("blackice_ii:BlackIceII", "raw"),
        ("ecp5_5g_evn:ECP55GEVN", "two resistors"),
        ("colorlight_5a75b_r7_0:Colorlight_5A75B_R70", "J19"),
        ("icepi_zero:IcepiZero1_3", "openFPGALoader 1.0"),
    ],
)
def test_one_that_will_not_play_as_the_others_do_has_a_note(name, words):
    assert words in " ".join(choose(bare(name)).notes)


def test_a_platform_in_the_working_folder_is_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "from amaranth_boards.icestick import *\nclass MinePlatform(ICEStickPlatform): pass"
    (tmp_path / "my_own_platform.py").write_text(text)
    assert find_board("my_own_platform:MinePlatform").title == "Mine"


@pytest.mark.parametrize("name", PLATFORMS)
def test_every_platform_with_a_uart_gives_a_plan(name, monkeypatch):
    hollow(monkeypatch)
    chosen = choose(find_board(name))
    assert 8e6 <= chosen.clocks["game"] <= 30e6
    design = commands_for(chosen).files["yahtzee.il"]
    assert all(f"pin_{wire.pin.site}_0" in design for wire in chosen.wires)


def test_the_docs_list_every_one():
    table = "\n".join([HEADING, *map(row, PLATFORMS)])
    assert f"\n\n{table}\n\n" in (DOCS / "reference/hardware.md").read_text() + "\n"
