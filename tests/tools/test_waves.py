"""The pictures in the docs are those of today's gateware."""

import re
from pathlib import Path

import pytest

from tools import waves
from yahtzee_hdl.handheld.control import STATES

IMAGES = Path(__file__).parents[2] / "docs/images"
MEND = "python -m tools.waves docs/images"


def test_the_tour_s_waveforms():
    for name, svg in waves.tour_pictures().items():
        assert (IMAGES / name).read_text() == svg, MEND


@pytest.mark.parametrize(
    ("name", "states"),
    [
        ("tour-press.svg", ["TURN_START", "TUMBLING"]),
        ("tour-roll.svg", ["TUMBLING", "ROLLED"]),
        ("tour-entry.svg", ["SCORING", "ENTERED", "TURN_START"]),
    ],
)
def test_the_state_follows_the_presses(name, states):
    """A signal that is not in the simulated design would be drawn as a constant."""
    labels = re.findall(r">(\w+)</text>", (IMAGES / name).read_text())
    assert [label for label in labels if label in STATES] == states


@pytest.mark.slow
def test_the_coach_s_waveform():
    assert (IMAGES / "coach-question.svg").read_text() == waves.coach_picture(), MEND
