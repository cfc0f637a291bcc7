import re

import pytest

from yahtzee_sim.handheld.artwork.lettering import lettering


def extent(path):
    xs, ys = zip(*re.findall(r"(-?[\d.]+),(-?[\d.]+)", path), strict=True)
    return [edge(map(float, values)) for values in (xs, ys) for edge in (min, max)]


@pytest.mark.parametrize("text", ["I", "6", "SUB-TOTAL", "ENTER SCORE"])
def test_text_is_centred_and_as_high_as_asked(text):
    left, right, top, bottom = extent(lettering(text, 100, 50, 12))
    assert (left + right) / 2 == pytest.approx(100, abs=0.2)
    assert (top, bottom) == (44, 56)


def test_a_space_draws_nothing_and_takes_room():
    joined, spaced = lettering("HH", 0, 0, 12), lettering("H H", 0, 0, 12)
    assert joined.count("M") == spaced.count("M")
    assert extent(spaced)[1] > extent(joined)[1]
