"""Dice as both games have them in simulation: seeded, or loaded. They reach no bitstream."""

import hashlib
from collections.abc import Sequence
from numbers import Integral

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import DiceSource, LfsrDice
from yahtzee_hdl.parts import as_dice
from yahtzee_hdl.rules import DICE, FACE, HAND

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
    """A dice source that gives each position the face in ``faces``, or the LFSR's for a 0.

    It keeps the LFSR's timing, so loading a die changes nothing but its face. ``own`` dice take
    the LFSR's place, and know no seed.
    """

    faces: In(HAND)
    source: Out(DiceSource)

    def __init__(self, own: wiring.Component | None = None) -> None:
        self.lfsr = LfsrDice(stride=1)
        self._own = own and as_dice(own)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.lfsr = self.lfsr
        if self._own:
            m.submodules.own = self._own
        wiring.connect(m, (self._own or self.lfsr).source, wiring.flipped(self.source))
        for index, face in enumerate(self.faces):
            with m.If(self.source.position[index] & face.any()):
                m.d.comb += self.source.face.eq(face)
        return m
