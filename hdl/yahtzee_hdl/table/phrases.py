"""The short texts that a field chooses among. They take less room in ROM than in logic."""

from amaranth import Cat, Const, Value
from amaranth.hdl import ValueLike

from .looks import die_picture
from .ports import NAME_LENGTH

__all__ = ["PHRASES", "TEXT", "phrase"]

#: Each group has a power of two of them, and the largest come first, so that a phrase's number
#: needs no adder. The comments say what picks one, lowest bits first.
GROUPS = {
    # The row, and the face.
    "pips": [row for face in range(8) for row in [*die_picture(face), ""]],
    # The player, and the Seat.
    "seat": [f"{seat} {n}" for seat in ("PLAYER", "NOVICE", "EXPERT", "") for n in (1, 2, 3, "")],
    # Open without an offer; with one; at the cursor.
    "score": ["", ". ", "?", "", "", ">     . ", ">      ?", ""],
    # Kept; at the cursor.
    "mark": [" ROLL", " KEEP", ">ROLL", ">KEEP"],
    # A tie.
    "verdict": ["WINNER ", "TIE "],
    "underline": ["_" * NAME_LENGTH],
    "blank": [""],
}
PHRASES = [(group, text) for group, texts in GROUPS.items() for text in texts]

#: By place, which counts from the right, and above that by phrase.
TEXT = "".join(text.rjust(NAME_LENGTH)[::-1] for _, text in PHRASES).encode()


def phrase(group: str, *choice: ValueLike) -> Value:
    """The number of the phrase that the bits of ``choice`` pick within ``group``."""
    return Const(PHRASES.index((group, GROUPS[group][0]))) | Cat(choice)
