"""A board's top, from its crystal to the bits on its HDMI socket."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.fpga.support import with_crystal
from tests.hdl.io import colour_bars, dvi_sink
from tests.hdl.io.monitor import LINE, WATCH
from tests.hdl.io.pictures import drawn
from tests.hdl.table.television import Television
from tests.needs import needs
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.build.commands import commands_for
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.vendors.gowin import GowinHdmi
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
        return wire.net.port == "tmds"

    wires = Target.wires.func
    monkeypatch.setattr(Target, "wires", property(lambda self: [*filter(is_hdmi, wires(self))]))
    monkeypatch.setattr(Target, "gateware", lambda _: colour_bars.ColourBars(DviOutput()))


def at_rest(wires):
    """The inputs' connections, with no switch closed and the serial line idle."""
    for wire in wires:
        if wire.net.port in ("joystick", "mute", "rx"):
            level = wire.pin.active_low or wire.net.port == "rx"
            yield f".pin_{wire.pin.site}_0__io(1'b{level:d}),"


@pytest.fixture
def listen(tmp_path):
    """The pixel clock in MHz, and each lane's bits."""

    def listen(board, pixels, simulator=ICARUS):
        chosen = choose(BOARDS[board] if isinstance(board, str) else board, "table", "hdmi")
        design = commands_for(chosen).files["yahtzee.il"]
        script = "read_rtlil top.il; proc -norom; opt_clean -purge; write_verilog -noattr top.v"
        (tmp_path / "top.v").write_text(run_yosys(script, {"top.il": design}, "top.v"))

        platform = chosen.platform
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


@pytest.mark.slow
@needs("icarus")
@boards
def test_the_first_lines_reach_the_socket(listen, bars, board):
    mhz, lanes = listen(board, 3 * LINE)
    assert mhz == pytest.approx(PIXEL_MHZ[board], rel=1e-3)
    check_top_lines(lanes)


@pytest.mark.slow
@needs("icarus")
def test_an_ecp5_at_12_mhz_takes_its_bit_clock_from_a_third_output(listen, bars):
    mhz, lanes = listen(with_crystal("ulx3s-12f", 12), 3 * LINE)
    assert mhz == pytest.approx(25.2, rel=1e-3)
    check_top_lines(lanes)


@pytest.mark.slow
@needs("icarus")
def test_symbols_sent_backwards_are_noticed(listen, bars, monkeypatch):
    real = GowinHdmi.serialise

    def backwards(self, m, symbols, pairs):
        real(self, m, [symbol[::-1] for symbol in symbols], pairs)

    monkeypatch.setattr(GowinHdmi, "serialise", backwards)
    _, lanes = listen("tang-nano-9k", 3 * LINE)
    with pytest.raises(AssertionError):
        check_top_lines(lanes)


@pytest.mark.slow
@needs("verilator")
@boards
def test_a_whole_frame_is_recovered_from_the_serial_bits(listen, bars, board):
    _, lanes = listen(board, WATCH, VERILATOR)
    assert np.array_equal(dvi_sink.receive(lanes), 85 * colour_bars.expected())


@pytest.mark.slow
@needs("verilator", "compiled")
@boards
def test_the_game_as_it_is_flashed_sends_its_title(listen, board):
    _, lanes = listen(board, WATCH, VERILATOR)
    assert np.array_equal(dvi_sink.receive(lanes), 85 * drawn(Television().painted(), LOOKS))
