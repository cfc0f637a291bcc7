"""The pictures in the docs are those of today's gateware."""

from pathlib import Path

import pytest

from tools import waves

IMAGES = Path(__file__).parents[2] / "docs/images"
MEND = "python -m tools.waves docs/images"


def test_the_tour_s_waveforms():
    for name, svg in waves.tour_pictures().items():
        assert (IMAGES / name).read_text() == svg, MEND


@pytest.mark.slow
def test_the_coach_s_waveform():
    assert (IMAGES / "coach-question.svg").read_text() == waves.coach_picture(), MEND
