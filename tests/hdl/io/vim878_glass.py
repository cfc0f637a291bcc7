"""A VIM-878, from its published pin table, and a reader who knows the font."""

from yahtzee_hdl.io.vim878 import FONT, SEG_PINS

#: The strokes on COM0 to COM3, for each pin: 1 to 16 along the bottom, 21 to 36 back along the top.
PINS = {
    **{1 + index: (index // 2, ["DEF'", "LKJI"][index % 2]) for index in range(16)},
    **{21 + index: (7 - index // 2, [".CBA", "MNGH"][index % 2]) for index in range(16)},
}
LETTERS = {frozenset(strokes): letter for letter, strokes in FONT.items()}


def strokes_of(picture):
    """The strokes that are lit in each character, from the left."""
    lit = [set() for _ in range(8)]
    for line, pin in enumerate(SEG_PINS):
        character, strokes = PINS[pin]
        lit[character] |= {s for com, s in enumerate(strokes) if picture >> 32 * com + line & 1}
    return lit


def text_of(picture):
    return "".join(LETTERS[frozenset(s - {"."})] + "." * ("." in s) for s in strokes_of(picture))
