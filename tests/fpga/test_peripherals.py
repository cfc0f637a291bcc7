from dataclasses import replace

import pytest
from amaranth_boards.de1_soc import DE1SoCPlatform
from amaranth_boards.genesys2 import Genesys2Platform
from amaranth_boards.nandland_go import NandlandGoPlatform
from amaranth_boards.rz_easyfpga_a2_2 import RZEasyFPGAA2_2Platform

from tests.fpga.support import GPIO, ICEBREAKER, NO_UART
from yahtzee_fpga.board import resource
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.peripherals import DIGITS, VGA


def vga_wires(pins):
    return list(VGA.fitted(pins).wires(pins))


@pytest.mark.parametrize(
    ("platform", "greens"),
    [
        (RZEasyFPGAA2_2Platform, [0, 0, 1, 1]),
        (NandlandGoPlatform, [0, 2, 5, 7]),
        (Genesys2Platform, [0, 21, 42, 63]),
    ],
)
def test_the_four_levels_span_a_socket_of_any_depth(platform, greens):
    wires = vga_wires(replace(ICEBREAKER, vga=resource(platform(), "vga")).vga)
    bits = [wire.net.bit for wire in wires if wire.net.port == "green"]
    levels = [sum((level >> bit & 1) << n for n, bit in enumerate(bits)) for level in range(4)]
    assert levels == greens
    assert not any(wire.pin.active_low for wire in wires), "the syncs are low in their pulses"


def test_a_sockets_pins_in_the_pmods_order_are_taken_in_that_order():
    _, r0, r1, _, g0, g1, _, b0, b1, hs, vs = resource(NandlandGoPlatform(), "vga")
    wires = vga_wires([r1, g1, b1, vs, r0, g0, b0, hs])
    assert [(w.net.port, w.net.bit) for w in wires if w.pin in (r0, r1)] == [("red", 1), ("red", 0)]


def test_digits_without_points_leave_those_bits_out():
    board = replace(ICEBREAKER, digits=(pins := resource(DE1SoCPlatform(), "display_7seg")))
    nets = DIGITS.fitted(pins).nets
    assert Target(board).digit_count == 6
    assert [net.bit for net in nets] == [bit for bit in range(48) if bit % 8 != 7]


def test_a_board_file_can_wire_its_own_digits_and_slide_switches():
    jobs = ["ROLL", "SELECT", "RIGHT", "NEW GAME", *(f"HOLD {die}" for die in range(1, 6))]
    switches = {job: replace(pin, slide=True) for job, pin in zip(jobs, GPIO[15:], strict=True)}
    board = replace(NO_UART, digits=GPIO[:8], digit_enables=GPIO[8:15], own_buttons=switches)
    chosen = choose(board, display="digits")
    ports = [wire.net.port for wire in chosen.wires]
    assert (ports.count("strokes"), ports.count("enables"), chosen.digit_count) == (8, 7, 7)
    with pytest.raises(ValueError, match="digits takes 8 pins for each digit, not 9"):
        replace(board, digits=GPIO[:9])
