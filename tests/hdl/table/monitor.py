"""A VGA monitor, from the figures of the 640 by 480 mode. It knows only the pins."""

from itertools import pairwise

import numpy as np

PINS = ("red", "green", "blue", "hsync", "vsync")
LINE, FRAME = 800, 525 * 800


def pulses(level):
    """Where each whole low pulse starts, and the set of their lengths."""
    edges = np.diff(level.astype(int))
    falls, rises = np.flatnonzero(edges < 0) + 1, np.flatnonzero(edges > 0) + 1
    rises = rises[rises > falls[0]]
    return falls, set(rises - falls[: len(rises)])


def watch(design):
    """The next whole frame, as rows of (red, green, blue), each 0 to 3. Checks the timing."""
    while design.get("vsync") == 0 or design.run(FRAME, watch=["vsync"], stop=True)[-1][1] != (0,):
        design.run(3 * LINE)
    design.run(FRAME - LINE)
    changes = design.run(FRAME + 4 * LINE, watch=PINS)
    lengths = np.diff([*(cycle for cycle, _ in changes), design.cycle])
    pins = np.repeat(np.array([values for _, values in changes], np.uint8), lengths, axis=0)
    colour, hsync, vsync = pins[:, :3], pins[:, 3], pins[:, 4]

    lines, widths = pulses(hsync)
    assert {b - a for a, b in pairwise(lines)} == {LINE}, "a line is 800 pixels"
    assert widths == {96}, "the horizontal pulse is 96 pixels"
    (start, end), widths = pulses(vsync)
    assert end - start == FRAME, "a frame is 525 lines"
    assert widths == {2 * LINE}, "the vertical pulse is 2 lines"

    # A line is its pulse, 48 pixels, the picture and 16 pixels; a frame likewise, with 33 and 10.
    first = lines[lines <= start][-1]
    raster = colour[first : first + FRAME].reshape(525, LINE, 3).copy()
    picture = raster[2 + 33 : -10, 96 + 48 : -16].copy()
    raster[2 + 33 : -10, 96 + 48 : -16] = 0
    assert not raster.any(), "the porches and pulses are black"
    return picture
