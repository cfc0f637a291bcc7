"""A board's top, from its crystal to the bits on its HDMI socket."""

import random
import subprocess
from pathlib import Path

import numpy as np
import pytest
from amaranth import ClockDomain, Module
from amaranth.sim import Simulator

from tests.fpga.support import hollow, target
from tests.hdl.io import colour_bars, dvi_sink
from tests.hdl.io.monitor import LINE, WATCH
from tests.hdl.io.pictures import drawn
from tests.hdl.table.television import Television
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import make_plan
from yahtzee_fpga.clocks import Ecp5Pll, GowinPll
from yahtzee_fpga.design.peripherals import Role
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.vendors import hdmi
from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.table.looks import LOOKS
from yahtzee_plumbing.yosys import run_yosys

HERE = Path(__file__).parent
PIXEL_MHZ = {"tang-nano-9k": 25.2, "ulx3s-12f": 25}
WARM_UP = 600  # pixels: the reset lasts 512
boards = pytest.mark.parametrize("board", PIXEL_MHZ)

#: The commands that build a simulation, and that run it. Icarus starts at once, and would show an
#: unknown bit, but takes many minutes over a frame.
ICARUS = "iverilog -s socket", "vvp -n a.out"
VERILATOR = "verilator --binary --top-module socket -Wno-fatal", "obj_dir/Vsocket"


@pytest.fixture
def bars(monkeypatch):
    """Puts a test picture in the game's place."""

    def is_hdmi(wire):
        return wire.role is Role.HDMI

    wires = Target.wires.func
    monkeypatch.setattr(Target, "wires", property(lambda self: [*filter(is_hdmi, wires(self))]))
    monkeypatch.setattr(Target, "gateware", lambda _: colour_bars.ColourBars(DviOutput()))


def at_rest(wires):
    """The inputs' connections, with no switch closed and the serial line idle."""
    for wire in wires:
        if wire.port in ("joystick", "mute", "rx"):
            level = wire.pin.active_low or wire.port == "rx"
            yield f".pin_{wire.pin.site}_0__io(1'b{level:d}),"


@pytest.fixture
def listen(tmp_path):
    """The pixel clock in MHz, and each lane's bits."""

    def listen(board, pixels, simulator=ICARUS):
        chosen = target(board, "table", "hdmi")
        design = make_plan(chosen).files["yahtzee.il"]
        script = "read_rtlil top.il; proc -norom; opt_clean -purge; write_verilog -noattr top.v"
        (tmp_path / "top.v").write_text(run_yosys(script, {"top.il": design}, "top.v"))

        platform = BOARDS[board].open()
        macros = {
            "CLOCK": f"{platform.default_clk}_0__io",
            "AT_REST": "".join(at_rest(chosen.wires)),
            "HALF_PERIOD": round(5e11 / platform.default_clk_frequency),
            "WARM_UP": WARM_UP,
            "PIXELS": pixels,
        }
        defined = [f"-D{name}={value}" for name, value in macros.items()]
        sources = [HERE / "socket.v", HERE / "primitives.v", "top.v"]
        build, run = (command.split() for command in simulator)
        subprocess.run([*build, *defined, *sources], cwd=tmp_path, check=True)
        period, digits, *_ = subprocess.check_output(run, cwd=tmp_path).split()
        assert digits.isdigit(), "no bit is unknown"
        lanes = np.frombuffer(digits, np.uint8) - ord("0")
        return 1e6 / float(period), [lanes >> lane & 1 for lane in range(3)]

    return listen


def check_top_lines(lanes):
    """They are all border, with a pulse of hsync between them."""
    blue, green, red = symbols = [dvi_sink.find_symbols(bits) for bits in lanes]
    for level, lane in zip((0, 1, 2), symbols, strict=True):
        dvi_sink.check_disparity(lane)
        assert set(dvi_sink.BYTE[lane[dvi_sink.CONTROL[lane] < 0]]) == {85 * level}
    controls = dvi_sink.CONTROL[blue[:LINE]]
    assert [(controls == value).sum() for value in (-1, 0b10, 0b11)] == [640, 96, 64]
    for lane in (green, red):
        assert np.array_equal(dvi_sink.CONTROL[lane[:LINE]] < 0, controls < 0)


@boards
def test_the_first_lines_reach_the_socket(listen, bars, board):
    mhz, lanes = listen(board, 3 * LINE)
    assert mhz == pytest.approx(PIXEL_MHZ[board], rel=1e-3)
    check_top_lines(lanes)


def test_symbols_sent_backwards_are_noticed(listen, bars, monkeypatch):
    real = hdmi.GowinHdmi.serialise

    def backwards(self, m, symbols, pairs):
        real(self, m, [symbol[::-1] for symbol in symbols], pairs)

    monkeypatch.setattr(hdmi.GowinHdmi, "serialise", backwards)
    _, lanes = listen("tang-nano-9k", 3 * LINE)
    with pytest.raises(AssertionError):
        check_top_lines(lanes)


@pytest.mark.slow
@boards
def test_a_whole_frame_is_recovered_from_the_serial_bits(listen, bars, board):
    _, lanes = listen(board, WATCH, VERILATOR)
    assert np.array_equal(dvi_sink.receive(lanes), 85 * colour_bars.expected())


@pytest.mark.slow
@boards
def test_the_game_as_it_is_flashed_sends_its_title(listen, board):
    _, lanes = listen(board, WATCH, VERILATOR)
    assert np.array_equal(dvi_sink.receive(lanes), 85 * drawn(Television().painted(), LOOKS))


@pytest.mark.parametrize("phase_ns", [0.1, 2, 4, 6, 7.9])
def test_the_gearbox_takes_symbols_far_from_their_changes(phase_ns):
    """Each symbol is garbage for the first 15 ns of its 40, and for the last 7."""
    m = Module()
    m.domains += [ClockDomain("sync"), ClockDomain("bit", reset_less=True)]
    m.submodules.gearbox = gearbox = hdmi.Gearbox(1)
    chance = random.Random(1)
    symbols, bits = [chance.getrandbits(10) for _ in range(20)], []

    async def send(ctx):
        for symbol in symbols:
            await ctx.tick()
            for value, ns in (~symbol, 15), (symbol, 18), (~symbol, 0):
                ctx.set(gearbox.symbols[0], value & 1023)
                await ctx.delay(ns * 1e-9)

    async def receive(ctx):
        async for _, _, pair in ctx.tick("bit").sample(gearbox.pairs[0]):
            bits.append(f"{pair:02b}"[::-1])

    simulator = Simulator(m)
    simulator.add_clock(40e-9, phase=20e-9)
    simulator.add_clock(8e-9, phase=(4 + phase_ns) * 1e-9, domain="bit")
    simulator.add_testbench(send)
    simulator.add_testbench(receive, background=True)
    simulator.run()
    assert "".join(f"{symbol:010b}"[::-1] for symbol in symbols[:-1]) in "".join(bits)


def test_the_tang_is_set_up_as_sipeeds_and_apiculas_examples_are(monkeypatch):
    hollow(monkeypatch)
    chosen = target("tang-nano-9k", "table", "hdmi")
    assert chosen.clock_source.pll == GowinPll(idiv=3, fbdiv=14, odiv=4)
    constraints = make_plan(chosen).files["yahtzee.cst"]
    for pair, (plus, minus) in enumerate([(71, 70), (73, 72), (75, 74), (69, 68)]):
        for port, pin in (f"tmds_0__p[{pair}]", plus), (f"tmds_0__n[{pair}]", minus):
            assert [line.strip() for line in constraints.splitlines() if port in line] == [
                f'IO_LOC "{port}" {pin};',
                f'IO_PORT "{port}" PULL_MODE=NONE;',
                f'IO_PORT "{port}" DRIVE=8;',
            ]
    assert 'INS_LOC "pixel_divider" TOPSIDE[0];' in constraints


def test_the_ulx3s_is_set_up_as_its_makers_example_is(monkeypatch):
    hollow(monkeypatch)
    chosen = target("ulx3s-85f", "handheld", "hdmi")
    assert chosen.clock_source.pll == Ecp5Pll(clki_div=1, clkfb_div=5, clkop_div=5, clkos_div=25)
    constraints = make_plan(chosen).files["yahtzee.lpf"]
    for pair, site in enumerate(["A16", "A14", "A12", "A17"]):
        assert f'LOCATE COMP "tmds_0__p[{pair}]" SITE "{site}";' in constraints
        assert f'IOBUF PORT "tmds_0__p[{pair}]" IO_TYPE=LVCMOS33D DRIVE=4;' in constraints
    assert "tmds_0__n" not in constraints
