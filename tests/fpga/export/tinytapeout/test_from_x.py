"""The chip's gates, from all X, give the pins of the ordinary export, clock for clock."""

import numpy as np
import pytest
from amaranth import Signal

from tests.fpga.export.tinytapeout.gates import INPUTS, Gates
from tests.hdl.handheld.test_television import NEW_GAME, drawn
from tests.hdl.io.monitor import FRAME, LINE, WATCH, frame_of
from tests.needs import needs
from tests.own_controls import REGISTERED
from tests.own_parts import DICE, SCORER, edited, network_of
from yahtzee_fpga.boards import find_board
from yahtzee_fpga.design.offers import choose
from yahtzee_fpga.export.parts import Part
from yahtzee_fpga.export.tinytapeout.sources import game_verilog, top_verilog
from yahtzee_fpga.export.verilog import export_part
from yahtzee_hdl import HouseRules
from yahtzee_hdl.io import buttons
from yahtzee_parts.edition import Edition
from yahtzee_parts.model.handheld import HandheldModel
from yahtzee_sim.handheld.device import Button
from yahtzee_sim.handheld.link import FrameReader, encode_buttons
from yahtzee_sim.handheld.view import prompting, read_view

pytestmark = [pytest.mark.slow, needs("compiled")]

#: Bits of the inputs, and of the outputs, as docs/chip.md has them.
ROLL, HOLD_1, RX, RUNNING = 1 << 0, 1 << 1, 1 << 3, 1 << INPUTS["rst_n"]
TX = {"serial": 4, "vga": 8 + 1}


class Pair:
    """The chip and the ordinary export, on the same inputs."""

    def __init__(self, folder, display="serial", edition=None):
        target = choose(find_board("tinytapeout"), "handheld", display, edition)
        self.hz, self.tx = target.clocks["game"], TX[display]
        self.bit = round(self.hz / 115200)
        top = top_verilog(target, "top", "game")
        part = Part.choose("handheld", edition, clock_hz=self.hz, display=display)
        self.chip = Gates(top + game_verilog(target, "game"), "top", folder / "chip")
        self.ordinary = Gates(top + export_part(part, "game"), "top", folder / "ordinary")
        assert self.chip.starts_from_x and not self.ordinary.starts_from_x
        self.outputs = np.zeros(0, np.uint32)

    def reset(self, inputs):
        """The shortest: one clock."""
        for each in (self.chip, self.ordinary):
            each.run([inputs])

    def run(self, inputs):
        inputs = np.asarray(inputs) | RUNNING
        (pins, unknown), (expected, _) = self.chip.run(inputs), self.ordinary.run(inputs)
        assert not unknown.any(), f"X on the pins, from clock {np.flatnonzero(unknown)[0]}"
        assert np.array_equal(pins, expected)
        self.outputs = np.concatenate([self.outputs[-4 * FRAME :], pins])

    def send(self, data, pins=0):
        bits = [bit for byte in data for bit in (0, *(byte >> n & 1 for n in range(8)), 1)]
        self.run(np.repeat(bits, self.bit) * RX | pins)

    def wait(self, seconds, pins=0):
        self.run(np.full(round(seconds * self.hz), RX | pins))

    def press(self, button):
        """Over the serial link."""
        for down in (button, 0):
            self.send(encode_buttons(down))
            self.wait(0.03)

    def picture(self):
        """That of the last whole line on TX."""
        line = self.outputs[-round(0.02 * self.hz) :] >> self.tx & 1
        data, free = bytearray(), 0
        for start in np.flatnonzero(line[:-1] > line[1:]) + 1:
            if free <= start < len(line) - 10 * self.bit:
                middles = start + self.bit // 2 + self.bit * np.arange(1, 10)
                data.append(sum(int(bit) << n for n, bit in enumerate(line[middles[:8]])))
                free = middles[8]
        return FrameReader().feed(bytes(data))[-1].picture

    def view(self):
        """Once the game is ready."""
        for _ in range(100):
            if prompting(picture := self.picture()):
                return read_view(picture, picture)
            self.wait(0.02)
        pytest.fail("the game never came to rest")


def play(pair, model, turns):
    """Start with ROLL held through the reset, and a message that holds nothing coming in."""

    def press(name, *, done=False):
        if not done:
            pair.press(Button[name.upper().replace("-", "_")])
        shown = pair.view()
        model.press(name, shown.dice)
        assert vars(shown) | {"flashing": ()} == vars(model.view()) | {"flashing": ()}

    pair.reset(ROLL)
    pair.send(encode_buttons(0) * 90, ROLL)
    pair.wait(0.03)
    press("roll", done=True)
    for name in ("hold-2", "roll", "right", "left"):
        press(name)
    while len(model.card.entries) < turns:
        press("select" if model.rolls else "roll")


def test_a_whole_game_over_the_serial_link(tmp_path):
    model = HandheldModel()
    play(Pair(tmp_path), model, turns=13)
    assert model.card.complete and model.card.total > 0


def test_a_turn_with_a_users_parts_of_which_one_has_only_an_initial_value(tmp_path):
    dice = edited(DICE, "if (rst)", "if (0)", " or posedge rst", "", "] state;", "] state = 77;")
    parts = {"scorer": SCORER, "dice": dice, "control": REGISTERED}
    networks = {name: network_of(name, text) for name, text in parts.items()}
    edition, model = Edition(HouseRules.of("classic"), **networks), HandheldModel("classic")
    play(Pair(tmp_path, edition=edition), model, turns=1)
    assert len(model.card.unfilled) == 12


def test_vga_frames(tmp_path):
    pair = Pair(tmp_path, "vga")
    pair.reset(HOLD_1)
    pair.send(encode_buttons(0) * 2, HOLD_1)
    pair.run(np.full(WATCH + LINE, RX | HOLD_1))

    def pins(high, low=None):
        bits = pair.outputs[LINE:]
        return bits >> high & 1 if low is None else 2 * pins(high) + pins(low)

    colour = np.stack([pins(0, 4), pins(1, 5), pins(2, 6)], axis=1)
    assert np.array_equal(frame_of(colour, hsync=pins(7), vsync=pins(3)), drawn(NEW_GAME))

    pair.send(encode_buttons(Button.ROLL))
    pair.wait(0.035)
    assert read_view(pair.picture(), pair.picture()).rolls == 1


def test_a_debouncer_with_no_reset_is_found_out(tmp_path, monkeypatch):
    monkeypatch.setattr(buttons, "Signal", lambda width: Signal(width, reset_less=True))
    pair = Pair(tmp_path)
    with pytest.raises(AssertionError, match="X on the pins"):
        play(pair, HandheldModel(), turns=1)
