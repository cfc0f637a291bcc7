from dataclasses import dataclass

import pytest
from amaranth import Fragment, Module, Shape
from amaranth.lib import wiring

from tests.fpga.support import signature_of, target
from yahtzee_fpga.board import Board, Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.build.schematic import draw_wiring
from yahtzee_fpga.design.displays import DISPLAYS, DisplayKind, Setting
from yahtzee_fpga.design.games import HANDHELD
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_fpga.export.parts import Part
from yahtzee_fpga.peripherals import PULLED_UP
from yahtzee_fpga.wires import Net, Peripheral, Symbol
from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.ports import DisplayPort
from yahtzee_parts.edition import Edition

EVERY_KIND = targets(BOARDS["ulx3s-12f"], coach=True)


def test_the_ulx3s_has_every_display_of_every_game_but_digits():
    offered = {(each.display, each.game) for each in EVERY_KIND} | {(DISPLAYS["digits"], HANDHELD)}
    assert offered == {(display, game) for display in DISPLAYS.values() for game in display.games}


@pytest.mark.parametrize("chosen", EVERY_KIND, ids=lambda each: each.name)
def test_every_bit_of_every_port_has_a_wire(chosen):
    members = signature_of(chosen).members
    ports = {
        (name, bit) for name in members for bit in range(Shape.cast(members[name].shape).width)
    }
    for wire in chosen.wires:
        port, bits = wire.net.port, range(30) if wire.net.port == "tmds" else [wire.net.bit]
        names = {port, f"{port}_oe", f"{port}_i"} & members.keys()
        assert names or wire.peripheral is PULLED_UP
        ports -= {(name, bit) for name in names for bit in bits}
    assert ports == set()
    assert ("rx" in members) == chosen.has_serial_link


def test_an_oled_gets_its_own_controller():
    oled = DISPLAYS["sh1106"].driver(Setting(12e6, Edition.of(Rules.HANDHELD), on_board=True))
    Fragment.get(oled, None)
    assert oled.driver.controller.first_column == 2


def test_the_vim_878s_wires_name_each_of_its_36_pins():
    wires = {
        wire.net.name: wire.net.terminal
        for wire in target("ulx3s-12f", "handheld", "vim-878").wires
    }
    assert sorted(filter(None, wires.values())) == sorted(f"pin {n}" for n in range(1, 37))
    assert [wires[f"COM{n}"] for n in range(4)] == ["pin 17", "pin 18", "pin 19", "pin 20"]
    assert wires["CONTRAST"] == ""


class Lamp(wiring.Component):
    game: wiring.In(DisplayPort)
    glow: wiring.Out(2)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += self.glow.eq(self.game.contents.segments)
        return m


@dataclass(frozen=True, kw_only=True)
class BoardWithALamp(Board):
    lamp: list


def test_a_new_display_is_its_gateware_two_records_and_a_field(monkeypatch):
    pins = Peripheral(
        field="lamp",
        nets=[Net("RED", "glow", 0), Net("GREEN", "glow", 1)],
        symbol=Symbol.MODULE,
        title="A lamp",
        comments={"glow": "two colours"},
    )
    lamp = DisplayKind(name="lamp", peripherals=[pins], driver=lambda _: Lamp())
    monkeypatch.setitem(DISPLAYS, "lamp", lamp)
    board = BoardWithALamp(**vars(BOARDS["icestick"]), lamp=[Pin("112", "a"), Pin("113", "b")])

    chosen = choose(board, display="lamp")
    assert "set_io pin_113_0__io 113" in commands_for(chosen).files["yahtzee.pcf"]
    assert "A lamp" in draw_wiring(chosen) and "GREEN" in draw_wiring(chosen)
    assert Part.choose(display="lamp").comments["glow"] == "two colours"
