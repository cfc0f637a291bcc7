"""The table game's sounds."""

from ..enums import Enum

__all__ = ["TEMPO_HZ", "TUNES", "Tune"]

TEMPO_HZ = 32  # beats a second


class Tune(Enum, shape=3):
    TITLE = 0
    DICE = 1
    CURSOR = 2
    SCORE = 3
    ZERO = 4
    FANFARE = 5


#: Notes, and their lengths in beats.
TUNES = {
    Tune.TITLE: "G4:4 C5:4 E5:4 G5:7 -:1 E5:4 A5:7 -:1 F5:4 D5:4 B4:4 G5:7 -:1 D5:4 C5:12",
    Tune.DICE: "D4:1 A4:1",
    Tune.CURSOR: "A5:1",
    Tune.SCORE: "E5:3 G5:3 C6:5",
    Tune.ZERO: "E4:4 C4:7",
    Tune.FANFARE: "C5:3 F5:3 A5:3 C6:6 -:1 A5:3 C6:12",
}
