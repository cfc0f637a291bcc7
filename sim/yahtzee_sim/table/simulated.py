"""A simulated table game to drive from a program."""

import re

from amaranth.lib import wiring

from yahtzee_hdl import Rules
from yahtzee_hdl.rules import AnyRules
from yahtzee_hdl.table.looks import LOOKS
from yahtzee_parts.edition import Edition

from ..dice import loaded_faces
from ..host.keystrokes import Keystrokes
from .keys import to_ascii
from .machine import TableMachine

__all__ = ["SimulatedTable"]

_ARROW_BEGUN = re.compile(r"\x1b\[([A-D]|\Z)")


class SimulatedTable:
    """The table game with its coach, just powered up. It needs the ``compiled`` extra.

    Game time passes only in :meth:`type`, so the same seed and keys give the same match.

    Parameters
    ----------
    rules : Rules, str or HouseRules
    seed : int
        Any whole number from 0.
    scorer, dice : component, optional
        Parts of your own; see docs/build-it-yourself.md.
    """

    def __init__(
        self,
        *,
        rules: AnyRules = Rules.CLASSIC,
        seed: int = 0,
        scorer: wiring.Component | None = None,
        dice: wiring.Component | None = None,
    ) -> None:
        edition = Edition.of(rules, Rules.CLASSIC).with_parts(scorer=scorer, dice=dice)
        self._machine = TableMachine(edition, seed, terminal=False)
        self._machine.settle()
        self._unfinished = ""

    def type(self, keys: str) -> list[str]:
        """Send ``keys`` as a terminal would, and return the screen: 24 rows of 40 characters.

        After each key the game goes on until it waits for a person, so the dice land and the
        computers take their turns. An escape sequence ends with the call, unless the next call
        goes on to make an arrow key of it.
        """
        if not isinstance(keys, str):
            raise ValueError(f"keys must be a string, not {keys!r}")
        if _ARROW_BEGUN.match(self._unfinished + keys):
            keys = self._unfinished + keys
        keystrokes = Keystrokes()
        for key in filter(None, map(to_ascii, keystrokes.feed(keys))):
            self._machine.send(key)
            self._machine.settle()
        self._unfinished = keystrokes.unfinished
        return ["".join(map(LOOKS.ascii, row)) for row in self._machine.characters]

    def load(self, *faces: int | None) -> None:
        """Set the five dice of the next roll, whoever makes it.

        A die that is kept ignores its face, and None leaves a die to the LFSR.
        """
        self._machine.load(loaded_faces(faces))
