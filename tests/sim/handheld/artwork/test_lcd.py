from xml.etree import ElementTree

import pytest

from yahtzee_hdl import SEGMENTS
from yahtzee_sim.handheld.artwork import render_svg
from yahtzee_sim.handheld.device import BITS


def segments(picture):
    return ElementTree.fromstring(render_svg(picture)).findall(".//*[@data-segment]")


def test_every_segment_is_drawn_once_with_a_shape_of_its_own():
    drawn = segments(0)
    assert sorted(element.get("data-segment") for element in drawn) == sorted(SEGMENTS)
    shapes = {b"".join(map(ElementTree.tostring, element)) for element in drawn}
    assert len(shapes - {b""}) == len(SEGMENTS)


@pytest.mark.parametrize("names", [[], ["held.2"], ["score.3.bc", "die.5.sides"], list(SEGMENTS)])
def test_lit_segments_are_dark_and_the_others_faint(names):
    for element in segments(sum(BITS[name] for name in names)):
        opacity = float(element.get("opacity", 1))
        assert opacity == 1 if element.get("data-segment") in names else 0 < opacity < 0.15


def test_it_needs_no_font_and_no_other_file():
    svg = render_svg(0)
    assert not [word for word in ("<text", "font", "href", "<image") if word in svg]
