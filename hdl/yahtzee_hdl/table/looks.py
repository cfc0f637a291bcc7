"""The table game's colours, and the pictures that its font adds to ASCII."""

from ..enums import Enum
from ..io import font
from ..io.characters import CUSTOM_CODES, Colour, CustomGlyph, Looks

__all__ = ["ARROW_CODES", "DIE_COLUMNS", "DIE_ROWS", "LOOKS", "Style", "die_picture"]


class Style(Enum, shape=3):
    """A pair of colours."""

    PLAIN = 0
    HEADING = 1
    OFFER = 2
    CURSOR = 3
    BAR = 4
    TRAY = 5
    DIE = 6
    KEY = 7


BLACK = Colour(0, (0, 0, 0))
YELLOW = Colour(3, (3, 3, 0))
BLUE = Colour(4, (0, 0, 2))
SKY = Colour(6, (1, 2, 3))
WHITE = Colour(7, (3, 3, 3), bright=True)
LIME = Colour(2, (1, 3, 1), bright=True)
LEMON = Colour(3, (3, 3, 1), bright=True)

#: The ink and the paper of each style.
PALETTE = {
    Style.PLAIN: (WHITE, BLUE),
    Style.HEADING: (LEMON, BLUE),
    Style.OFFER: (LIME, BLUE),
    Style.CURSOR: (BLACK, YELLOW),
    Style.BAR: (BLACK, SKY),
    Style.TRAY: (WHITE, BLACK),
    Style.DIE: (BLACK, WHITE),
    Style.KEY: (LEMON, BLACK),
}

DIE_COLUMNS, DIE_ROWS = 5, 3
PIPS = {
    0: "... ... ...",
    1: "... .o. ...",
    2: "o.. ... ..o",
    3: "o.. .o. ..o",
    4: "o.o ... o.o",
    5: "o.o .o. o.o",
    6: "o.o o.o o.o",
}
# In dots, from the middle of a die. Pips are a cell's width apart both ways, so the upper and the
# lower ones lean towards the middle of their taller cells.
HALF_SIDE = 12
PIP_PITCH = font.WIDTH


def die_cell(row: int, column: int, *, pip: bool) -> CustomGlyph:
    """One cell of a die, which is paper; its pips and the table around it are ink."""
    across, down = column - DIE_COLUMNS // 2, row - DIE_ROWS // 2

    def inked(x: int, y: int) -> bool:
        x += across * font.WIDTH - font.WIDTH // 2
        y += down * font.HEIGHT - font.HEIGHT // 2
        outside = max(abs(x), abs(y)) > HALF_SIDE or abs(x) + abs(y) > 2 * HALF_SIDE - 2
        in_pip = (x - across * PIP_PITCH) ** 2 + (y - down * PIP_PITCH) ** 2 <= 5
        return outside or (pip and in_pip)

    dots = ("".join(".#"[inked(x, y)] for x in range(font.WIDTH)) for y in range(font.HEIGHT))
    return CustomGlyph(tuple(dots), "o" if pip else " ")


def die_cells(face: int) -> list[list[CustomGlyph]]:
    return [
        [die_cell(row, column, pip=place == "o") for column, place in enumerate(f".{places}.")]
        for row, places in enumerate(PIPS.get(face, PIPS[0]).split())
    ]


def arrow(stand_in: str, shape: str) -> CustomGlyph:
    blank = "." * font.WIDTH
    return CustomGlyph((blank, *(f".{row}." for row in shape.split()), blank), stand_in)


ARROW_PICTURES = {
    "←": arrow("<", "..... ..#.. .#... ##### .#... ..#.. ....."),
    "→": arrow(">", "..... ..#.. ...#. ##### ...#. ..#.. ....."),
    "↑": arrow("^", "..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#.."),
    "↓": arrow("v", "..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#.."),
}
DIE_PICTURES = dict.fromkeys(cell for face in PIPS for row in die_cells(face) for cell in row)
PICTURE_CHARACTERS = {
    picture: chr(code)
    for code, picture in enumerate([*ARROW_PICTURES.values(), *DIE_PICTURES], CUSTOM_CODES.start)
}

#: For ``str.translate``: from the arrows as they are written to the screen's own.
ARROW_CODES = {
    ord(written): PICTURE_CHARACTERS[picture] for written, picture in ARROW_PICTURES.items()
}

LOOKS = Looks(
    palette=[PALETTE[style] for style in Style],
    custom_glyphs={character: picture for picture, character in PICTURE_CHARACTERS.items()},
    border=BLACK,
)


def die_picture(face: int) -> list[str]:
    """Its rows of characters, for ``Style.DIE``. A die that shows no face is blank."""
    return ["".join(PICTURE_CHARACTERS[cell] for cell in row) for row in die_cells(face)]
