# amaranth: UnusedElaboratable=no
"""What `Table` is given, and what it has. The benches play it."""

import pytest
from amaranth import Fragment

from yahtzee_hdl.io.tmds import DviOutput
from yahtzee_hdl.io.video import VgaOutput
from yahtzee_hdl.table.top import Table

PINS = {"rx", "tx", "joystick", "mute", "sound"}


@pytest.mark.parametrize(
    ("stage", "pins"), [(VgaOutput, "red green blue hsync vsync"), (DviOutput, "tmds")]
)
def test_video_adds_its_pins_and_the_coach_none(stage, pins):
    table = Table(clock_hz=25e6, video=stage(), coach=True)
    Fragment.get(table, None)
    assert table.signature.members.keys() == {*PINS, *pins.split()}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clock_hz": 1024}, "at least 32768 Hz"),
        ({"clock_hz": 32768}, "cannot make 115200 baud"),
        ({"rules": "house"}, "rules must be one of"),
    ],
)
def test_what_will_not_do_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        Table(**options)


def test_video_needs_an_output_stage_and_its_clock():
    with pytest.raises(ValueError, match="video needs a clock"):
        Table(video=VgaOutput())
    with pytest.raises(TypeError, match="such as VgaOutput"):
        Table(clock_hz=25e6, video="vga")
