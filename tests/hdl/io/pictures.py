"""What a monitor should show of a character screen, and a quick look at what it does."""

import numpy as np

from tests.hdl.simulation import simulate


def drawn(cells, looks):
    """The frame for 24 rows of 40 (character, style)."""
    picture = np.full((480, 640, 3), looks.border.rgb, np.uint8)
    glyphs = looks.glyphs
    for row, line in enumerate(cells):
        for column, (character, style) in enumerate(line):
            dots = np.array([[dot == "#" for dot in text] for text in glyphs[character]])
            ink, paper = (colour.rgb for colour in looks.palette[style])
            top, left = 24 + 18 * row, 40 + 14 * column
            pixels = dots.repeat(2, axis=0).repeat(2, axis=1)
            picture[top : top + 18, left : left + 14] = np.where(pixels[..., None], ink, paper)
    return picture


def first_lines(design, count, inputs=()):
    """The first lines on the VGA pins, in `amaranth.sim`, as rows of (red, green, blue).

    A frame would take minutes there. Each `(port, value)` of `inputs` is held throughout.
    """
    lines, sync = [[] for _ in range(count)], design.video.pixels.sync

    @simulate(design)
    async def _(ctx):
        for port, value in inputs:
            ctx.set(port, value)
        for line in lines:
            await ctx.tick().until(sync.visible)
            while True:
                line.append([ctx.get(pin) for pin in (design.red, design.green, design.blue)])
                if not ctx.get(sync.visible):
                    break
                await ctx.tick()

    return np.array(lines)
