from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.handheld.artwork import printed, shapes


def test_each_segment_has_pixels_of_its_own_on_the_screen():
    parts = [printed(), *shapes().values()]
    pixels = set().union(*parts)
    assert shapes().keys() == SEGMENTS.keys()
    assert all(parts)
    assert len(pixels) == sum(map(len, parts))
    assert all(0 <= x < 128 and 0 <= y < 64 for x, y in pixels)
