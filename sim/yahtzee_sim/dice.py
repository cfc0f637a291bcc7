"""The dice of both games in simulation: seeded, or loaded. They are in no bitstream."""

import hashlib
from collections.abc import Sequence
from numbers import Integral

from amaranth import EnableInserter, Module, Signal
from amaranth.lib import wiring

from yahtzee_hdl import DiceSource, LfsrDice
from yahtzee_hdl.rules import DICE, FACE, HAND
from yahtzee_parts.edition import Edition

__all__ = ["LoadedDice", "is_whole", "lfsr_seed", "loaded_faces"]


def is_whole(value: object, low: int, high: int) -> bool:
    """Whether ``value`` is a whole number from ``low`` to ``high``. 1.0 and "1" are not."""
    return isinstance(value, Integral) and low <= int(value) <= high


def loaded_faces(faces: Sequence[int | None]) -> int:
    """Five faces as :class:`LoadedDice` takes them. None leaves that die to the LFSR."""
    if len(faces) != DICE or not all(face is None or is_whole(face, 1, 6) for face in faces):
        raise ValueError(f"give five faces, each 1 to 6 or None, not {faces!r}")
    return sum(int(face or 0) << FACE * index for index, face in enumerate(faces))


def lfsr_seed(seed: int) -> int:
    """The LFSR's first state for a user's seed. Hashing makes neighbouring seeds unrelated."""
    if not isinstance(seed, int) or seed < 0:
        raise ValueError(f"a seed is a whole number from 0, not {seed!r}")
    digest = hashlib.sha256(f"{seed:x}".encode()).digest()
    return int.from_bytes(digest) % ((1 << LfsrDice.WIDTH) - 1)  # never all ones


class LoadedDice(wiring.Component):
    """The edition's dice, except that the die at ``position`` gets its face from ``faces``, unless
    that is 0. Loading a die does not change the timing, or any other die.

    Attributes
    ----------
    faces, position : Signal
        For the harness to drive. ``position`` is the roller's during the last throw of a roll, and
        0 before it. So loaded dice tumble like real ones, and cannot hide a value that is stale.
    lfsr : LfsrDice
        It takes the seed.
    """

    def __init__(self, edition: Edition) -> None:
        self.faces = Signal(HAND)
        self.position = Signal(DICE)
        self.lfsr = LfsrDice()
        self._own = edition.part("dice") if edition.dice else None
        super().__init__(DiceSource)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.lfsr = self.lfsr
        if self._own:
            # A user's dice have no port for a seed. So the seeded LFSR stops their clock now and
            # then. That varies their faces, as the timing of a press does.
            running = self.lfsr.state[:FACE].any()
            m.submodules.own = EnableInserter(running)(self._own)
            m.d.comb += [self.face.eq(self._own.face), self.valid.eq(self._own.valid & running)]
        else:
            wiring.connect(m, self.lfsr, wiring.flipped(self))
        for index, face in enumerate(self.faces):
            with m.If(self.position[index] & face.any()):
                m.d.comb += self.face.eq(face)
        return m
