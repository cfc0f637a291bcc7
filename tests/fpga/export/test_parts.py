import pytest

from tests.hdl.io.monitor import LINE, pulses, record
from tests.needs import needs
from tests.uart_pins import UartPins
from yahtzee_fpga.export.parts import Part
from yahtzee_hdl.handheld.top import COACH_CLOCK_HZ
from yahtzee_parts.edition import Edition
from yahtzee_sim import Button
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.handheld.link import FrameReader, encode_buttons
from yahtzee_sim.handheld.view import read_view


@pytest.mark.parametrize(
    ("name", "display", "chosen"),
    [
        ("handheld", None, ("glass", 32768, "handheld")),
        ("handheld", "ssd1306", ("ssd1306", 12e6, "handheld")),
        ("table", None, ("serial", 12e6, "classic")),
        ("table", "vga", ("vga", 25.175e6, "classic")),
    ],
)
def test_the_defaults(name, display, chosen):
    part = Part.choose(name, display=display)
    assert (part.display.name, part.clock_hz, str(part.edition.rules)) == chosen


def test_only_a_coach_with_a_slow_clock_draws_a_caution():
    assert Part.choose(edition=Edition(coach=True), clock_hz=COACH_CLOCK_HZ - 1).caution
    assert Part.choose("coach", clock_hz=COACH_CLOCK_HZ).caution
    assert not Part.choose(edition=Edition(coach=True), clock_hz=COACH_CLOCK_HZ).caution
    assert not Part.choose("coach").caution and not Part.choose().caution


@pytest.mark.slow
@needs("compiled")
def test_video_at_twice_the_pixel_clock_keeps_its_timing_and_plays():
    design = CompiledDesign(Part.choose(display="vga", clock_hz=50e6).design())
    design.reset()
    (hsync,) = record(design, ["hsync"], 2 * 4 * LINE)
    starts, widths = pulses(hsync)
    assert (starts[2] - starts[1], widths) == (2 * LINE, {2 * 96})

    cable = UartPins(design, 50e6 / 115200)
    sent = cable.run(750_000)
    cable.send(encode_buttons(Button.ROLL))
    picture = FrameReader().feed(sent + cable.run(2_500_000))[-1].picture
    assert len(read_view(picture, picture).dice) == 5
