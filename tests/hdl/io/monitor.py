"""A monitor, from the figures of the 640 by 480 mode. It knows only what is on the cable."""

from itertools import pairwise

import numpy as np

LINE, FRAME = 800, 525 * 800
#: From the top left of the picture to a little past the second vertical pulse's start.
WATCH = 2 * FRAME + 4 * LINE


def record(design, ports, cycles):
    """Run a compiled design. Returns a row for each of `ports`, with its value in every cycle."""
    changes = design.run(cycles, watch=ports)
    lengths = np.diff([*(cycle for cycle, _ in changes), design.cycle])
    return np.repeat(np.array([values for _, values in changes], np.uint32), lengths, axis=0).T


def pulses(level):
    """Where each whole low pulse starts, and the set of their lengths."""
    edges = np.diff(level.astype(int))
    falls, rises = np.flatnonzero(edges < 0) + 1, np.flatnonzero(edges > 0) + 1
    rises = rises[rises > falls[0]]
    return falls, set(rises - falls[: len(rises)])


def frame_of(signal, hsync, vsync):
    """The visible part of the first whole frame of `signal`, which must be 0 in all the rest.

    It checks the timing of the syncs.
    """
    lines, widths = pulses(hsync)
    assert {b - a for a, b in pairwise(lines)} == {LINE}, "a line is 800 pixels"
    assert widths == {96}, "the horizontal pulse is 96 pixels"
    frames, widths = pulses(vsync)
    assert {b - a for a, b in pairwise(frames)} == {FRAME}, "a frame is 525 lines"
    assert widths == {2 * LINE}, "the vertical pulse is 2 lines"

    # A line is its pulse, 48 pixels, the picture and 16 pixels; a frame likewise, with 33 and 10.
    first = lines[lines <= frames[0]][-1]
    raster = signal[first : first + FRAME].reshape(525, LINE, -1).copy()
    picture = raster[2 + 33 : -10, 96 + 48 : -16].copy()
    raster[2 + 33 : -10, 96 + 48 : -16] = 0
    assert not raster.any(), "the porches and pulses are blank"
    return picture


def watch_vga(design):
    """The next whole frame on the VGA pins, as rows of (red, green, blue), each 0 to 3."""
    design.run(LINE)  # a pulse that was cut short by a reset is not the design's fault
    *colour, hsync, vsync = record(design, ["red", "green", "blue", "hsync", "vsync"], WATCH)
    return frame_of(np.stack(colour, axis=1).astype(np.uint8), hsync, vsync)
