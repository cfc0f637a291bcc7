"""Looks that belong to no game."""

from yahtzee_hdl.io.characters import Colour, CustomGlyph, Looks

STAR = "\x1f"
DIAGONAL = tuple(("#......" * 2)[y % 7 :][:7] for y in range(9))

LOOKS = Looks(
    palette=[
        (Colour(n, (3, n % 4, n // 4), bright=n > 3), Colour(7 - n, (n % 3, n // 3, 2)))
        for n in range(8)
    ],
    custom_glyphs={STAR: CustomGlyph(DIAGONAL, "*")},
    border=Colour(0, (1, 1, 1)),
)
