"""The short texts that a field chooses among. They take less room in ROM than in logic.

Each group has a power of two of them, and the largest come first, so that a phrase's number needs
no adder::

                   5       4       3       2       1       0
               +-------+-----------------------+---------------+
    pips       |   0   |         face          |      row      |
               +-------+-------+---------------+---------------+
    seat       |   1       0   |     Seat      |    player     |
               +---------------+-------+-------+-------+-------+
    score      |   1       1       0   |cursor |offered|  dot  |
               +-----------------------+-------+-------+-------+
    mark       |   1       1       1       0   |cursor | kept  |
               +-------------------------------+-------+-------+
    verdict    |   1       1       1       1       0   |  tie  |
               +---------------------------------------+-------+
    underline  |   1       1       1       1       1       0   |
    blank      |   1       1       1       1       1       1   |
               +-----------------------------------------------+
"""

from amaranth import Cat, Const, Value
from amaranth.hdl import ValueLike

from .looks import die_picture
from .ports import NAME_LENGTH

__all__ = ["TEXT", "phrase"]

GROUPS = {
    "pips": [row for face in range(8) for row in [*die_picture(face), ""]],
    "seat": [f"{seat} {n}" for seat in ("PLAYER", "NOVICE", "EXPERT", "") for n in (1, 2, 3, "")],
    "score": ["", ". ", "?", "", "", ">     . ", ">      ?", ""],
    "mark": [" ROLL", " KEEP", ">ROLL", ">KEEP"],
    "verdict": ["WINNER ", "TIE "],
    "underline": ["_" * NAME_LENGTH],
    "blank": [""],
}
PHRASES = [(group, text) for group, texts in GROUPS.items() for text in texts]

#: By place, which counts from the right, and above that by phrase.
TEXT = "".join(text.rjust(NAME_LENGTH)[::-1] for _, text in PHRASES).encode()


def phrase(group: str, *choice: ValueLike) -> Value:
    """The number of the phrase that the bits of ``choice``, lowest first, pick within ``group``."""
    return Const(PHRASES.index((group, GROUPS[group][0]))) | Cat(choice)
