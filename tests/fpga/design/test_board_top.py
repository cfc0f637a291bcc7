"""What lies between a board's pads and the game, with the test in the game's place."""

from dataclasses import replace

import pytest
from amaranth import Cat, ClockDomain, Fragment, Module, Value
from amaranth.lib import io
from amaranth.sim import Simulator

from tests.fpga.support import OPEN_BOARDS, hollow
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design import board_top as top
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.pins import Pin
from yahtzee_fpga.vendors.ecp5 import Ecp5
from yahtzee_parts.edition import Edition


class Pads:
    """A platform whose pads can be simulated."""

    default_clk = "crystal"

    def __init__(self):
        self.resources = {}

    def add_resources(self, resources):
        for resource in resources:
            pins = resource.ios[0]
            self.resources[resource.name, 0] = io.SimulationPort(pins.dir, 1, invert=pins.invert)

    def request(self, name, dir):
        return self.resources[name, 0]

    def __getitem__(self, site):
        return self.resources[f"pin_{site}", 0]


@pytest.fixture
def simulate(monkeypatch):
    def simulate(bench, board, game="handheld", display="serial", coach=False, **fields):
        shells, pads = hollow(monkeypatch), Pads()
        chosen = choose(replace(BOARDS[board], **fields), game, display, Edition(coach=coach))
        monkeypatch.setattr(top, "family_of", lambda _: Ecp5())
        m = Module()
        m.domains.sync = ClockDomain()
        m.submodules.top = Fragment.get(top.BoardTop(chosen), pads)

        async def run(ctx):
            for wire in chosen.wires:
                if wire.pin.pull != "none" and wire.net.port != "tx":
                    ctx.set(pads[wire.pin.site].i, wire.pin.pull == "up")
            await bench(ctx, shells[-1], pads)

        simulator = Simulator(m)
        simulator.add_clock(1e-6)
        simulator.add_testbench(run)
        simulator.run()

    return simulate


def buttons(game):
    names = "roll hold left right select new_game high_score"
    return Cat(getattr(game, f"btn_{name}") for name in names.split())


def bits(ctx, port):
    return ctx.get(Value.cast(port))


@pytest.mark.parametrize("board", OPEN_BOARDS)
def test_each_header_button_grounds_its_own_bit(simulate, board):
    async def bench(ctx, game, pads):
        for bit, pin in enumerate(BOARDS[board].buttons):
            assert bits(ctx, buttons(game)) == 0
            ctx.set(pads[pin.site].i, 0)
            assert bits(ctx, buttons(game)) == 1 << bit
            ctx.set(pads[pin.site].i, 1)

    simulate(bench, board)


def test_the_tangs_own_button_leds_and_serial_port(simulate):
    async def bench(ctx, game, pads):
        ctx.set(pads["4"].i, 0)
        assert ctx.get(game.btn_roll)
        ctx.set(game.leds, 0b00010)
        assert [ctx.get(pads[site].o) for site in ("10", "11", "13")] == [1, 0, 1]
        for level in (0, 1):
            ctx.set(pads["18"].i, level)
            ctx.set(game.tx, level)
            assert ctx.get(game.rx) == ctx.get(pads["17"].o) == level

    simulate(bench, "tang-nano-9k")


def test_a_wing_button_counts_only_if_the_wing_is_there(simulate):
    async def bench(ctx, game, pads):
        for _ in range(10):
            await ctx.tick()
            assert bits(ctx, buttons(game)) == 0
        for level in (0, 1, 0):
            ctx.set(pads["19"].i, level)
            await ctx.tick().repeat(4)
            assert ctx.get(game.btn_select) == level

    simulate(bench, "icebreaker")


def test_the_oleds_lines_are_open_drain(simulate):
    async def bench(ctx, game, pads):
        scl, sda = pads["34"], pads["31"]
        for pulls in [(0, 0), (1, 0), (0, 1)]:
            ctx.set(game.scl_oe, pulls[0])
            ctx.set(game.sda_oe, pulls[1])
            assert (ctx.get(scl.oe), ctx.get(sda.oe)) == pulls
            assert ctx.get(scl.o) == ctx.get(sda.o) == 0
        ctx.set(game.sda_oe, 0)
        for level in (0, 1):
            ctx.set(sda.i, level)
            assert ctx.get(game.sda_i) == level

    simulate(bench, "icebreaker", display="ssd1306")


def test_the_commons_are_released_and_the_segment_lines_never(simulate):
    async def bench(ctx, game, pads):
        glass = [pads[pin.site] for pin in BOARDS["ulx3s-12f"].glass]
        for line in range(36):
            ctx.set(game.com, 1 << line & 15)
            ctx.set(game.seg, 1 << line >> 4)
            ctx.set(game.com_oe, 1 << line % 4)
            assert [ctx.get(pad.o) for pad in glass] == [n == line for n in range(36)]
            assert [ctx.get(pad.oe) for pad in glass] == [
                n in (line % 4, *range(4, 36)) for n in range(36)
            ]

    simulate(bench, "ulx3s-12f", display="glass")


def test_the_table_games_video_joystick_and_sound(simulate):
    async def bench(ctx, game, pads):
        # A Tiny VGA's pins 1 to 4 and 7 to 10, on pairs 3 to 0.
        pmod = [pads[site] for site in ("C10", "B10", "A11", "C11", "B9", "A9", "A10", "B11")]
        signals = [game.red[1], game.green[1], game.blue[1], game.vsync]
        signals += [game.red[0], game.green[0], game.blue[0], game.hsync]
        for high in range(8):
            for n, signal in enumerate(signals):
                ctx.set(signal, n == high)
            assert [ctx.get(pad.o) for pad in pmod] == [n == high for n in range(8)]

        for bit, site in enumerate(["R18", "V1", "U1", "H16", "R1"]):
            ctx.set(pads[site].i, 1)
            assert bits(ctx, game.joystick) == 1 << bit
            ctx.set(pads[site].i, 0)
        for level in (0, 1):
            ctx.set(pads["T1"].i, level)
            ctx.set(game.sound, level)
            assert ctx.get(game.mute) == ctx.get(pads["H18"].o) == ctx.get(pads["D3"].o) == level

    simulate(bench, "ulx3s-12f", "table", "vga")


def test_the_hint_and_contrast_buttons(simulate):
    async def bench(ctx, game, pads):
        for site, port in ("G18", game.btn_hint), ("D18", game.btn_contrast):
            assert not ctx.get(port)
            ctx.set(pads[site].i, 0)
            assert ctx.get(port)

    simulate(bench, "ulx3s-12f", display="vim-878", coach=True)


def test_a_pin_tied_high_is_driven_and_one_pulled_up_is_not(simulate):
    async def bench(ctx, game, pads):
        assert (ctx.get(pads["G1"].o), ctx.get(pads["G1"].oe)) == (1, 1)
        assert pads["L2"].direction == io.Direction.Input

    simulate(bench, "ulx3s-12f", tied_high=[Pin("G1", "antenna")])
