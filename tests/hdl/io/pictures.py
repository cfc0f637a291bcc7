"""What a monitor should show of a character screen."""

import numpy as np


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
