"""The checker of a glass driver, on one that is unlike ours and on planted faults."""

import pytest

from tests.own_parts import GLASS, edited, verdict_on


def test_another_waveform_is_right_too():
    assert verdict_on("glass", GLASS).right


@pytest.mark.parametrize(
    ("edits", "verdict"),
    [
        (("segments ^", "~segments ^"), "The picture is wrong: COM0 SEG0 gets 1.43 V RMS when"),
        (("1 << common", "8 >> common"), "The picture is wrong"),
        (("segments ^", "{segments[30], segments[30:0]} ^"), "The picture is wrong"),
        (("~phase[0]", "1"), "mV of DC across"),
        (("~phase[0]", "~phase[0] | phase == 7"), "mV of DC across"),
        (("blank ? 15 :", "blank ? 15 : pair_ends ? 0 :"), "mV of DC"),
        (("blank ? 15 :", "blank ? 15 : phase[0] == last ? 0 :", "    wire level",
          "    reg last; always @(posedge clk) last <= phase[0];\n    wire level"), "contrast"),
        (("blank ? 15 :", ""), "While blank is high, COM0 SEG0 still gets"),
        (("seg <= blank ? 0 :", "seg <= blank ? phase[0] :"), "While blank is high"),
    ],
)  # fmt: skip
def test_a_fault_is_named(edits, verdict):
    found = verdict_on("glass", edited(GLASS, *edits))
    assert not found.right and verdict in found.text
