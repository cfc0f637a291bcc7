import subprocess
import sys

from yahtzee_fpga.design.peripherals import Form, Net, Peripheral, switches
from yahtzee_fpga.pins import Pin

A, B = Net("A", "port", 3), Net("B", "port", 4, pull_up=True)
ONE, TWO = Pin("1", "one"), Pin("2", "two", pull="down")


def wired(peripheral, given):
    return [(wire.net, wire.pin) for wire in peripheral.wires(given)]


def test_a_switch_is_active_low_with_a_pull_up_and_may_be_left_out():
    assert wired(switches("x", [A]), ONE) == [(A, Pin("1", "one", active_low=True, pull="up"))]
    assert wired(switches("x", [A]), None) == wired(switches("x", [A, B]), []) == []


def test_each_form_pairs_nets_with_pins():
    def of(form, *nets):
        return Peripheral(field="x", form=form, nets=nets)

    assert wired(of(Form.BY_NAME, A, B), {"B": TWO}) == [(B, Pin("2", "two", pull="up"))]
    assert wired(of(Form.ANY_NUMBER, A, B), [TWO]) == [(A, TWO)]
    assert wired(of(Form.ANY_NUMBER, A), [ONE, TWO]) == [(A, ONE), (A, TWO)]


NEW_DISPLAY = """
from dataclasses import replace
from amaranth import Module
from amaranth.lib import wiring
from yahtzee_fpga.design.displays import DISPLAYS, Display
from yahtzee_fpga.design.games import HANDHELD
from yahtzee_fpga.design.peripherals import Net, Peripheral, Symbol
from yahtzee_hdl.handheld.ports import DisplayPort

class Lamp(wiring.Component):
    game: wiring.In(DisplayPort)
    glow: wiring.Out(2)

    def elaborate(self, platform):
        m = Module()
        m.d.comb += self.glow.eq(self.game.contents.segments)
        return m

DISPLAYS["lamp"] = Display(
    name="lamp",
    games={HANDHELD: lambda setting: {"display": Lamp()}},
    peripherals=[Peripheral(
        field="lamp", nets=[Net("RED", "glow", 0), Net("GREEN", "glow", 1)],
        symbol=Symbol.MODULE, title="A lamp", comments={"glow": "two colours"},
    )],
)

from yahtzee_fpga.board import Pin
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.build.schematic import draw_wiring
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.export.parts import Part

board = replace(BOARDS["icestick"], lamp=[Pin("112", "a"), Pin("113", "b")])
target = choose(board, display="lamp")
assert "set_io pin_113_0__io 113" in commands_for(target).files["yahtzee.pcf"]
assert "A lamp" in draw_wiring(target) and "GREEN" in draw_wiring(target)
assert Part.choose(display="lamp").comments["glow"] == "two colours"
"""


def test_a_new_display_is_one_record_and_its_gateware():
    """It runs in a process of its own, as a board's fields are settled at import."""
    done = subprocess.run([sys.executable, "-c", NEW_DISPLAY], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
