"""The compiled engine: the harness as WebAssembly, with the LCD sampled inside."""

import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import chain

from yahtzee_hdl import Rules

from ...compiled import Build, CompiledDesign, Netlist
from ...dice import lfsr_seed
from ..device import Picture
from ..harness import Harness
from ..lcd import THRESHOLD
from ..view import PROMPTS
from .base import FRAME_CYCLES, Engine, Leg

__all__ = ["CompiledEngine", "handheld_build", "handheld_netlist"]

PICTURE_BYTES = 16


@cache
def handheld_netlist(rules: Rules) -> Netlist:
    defines = f"#define FRAME_CYCLES {FRAME_CYCLES}\n#define THRESHOLD {THRESHOLD}\n"
    lcd = files(__package__).joinpath("lcd.cc").read_text("utf-8")
    return Netlist.of(Harness(rules), extension=defines + lcd)


def handheld_build(rules: Rules | str = Rules.HANDHELD) -> Build:
    """The harness with its LCD. To start it: ``init()``, set ``seed``, and one cycle of ``rst``."""
    return handheld_netlist(Rules(rules)).build()


class CompiledEngine(Engine):
    """Any number of legs are one call into the module."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self._design = CompiledDesign(handheld_build(rules))
        self._design.set("seed", lfsr_seed(seed))
        self._play = self._design.function("play")
        self._buffer = memoryview(self._design.exchange).cast("B")
        self._buffer[:PICTURE_BYTES] = PROMPTS.to_bytes(PICTURE_BYTES, "little")
        self.run([Leg(1, reset=True)])

    def _run(self, legs: Sequence[Leg]) -> list[Picture]:
        words = len(Leg._fields) * len(legs)
        struct.pack_into(f"<{words}I", self._buffer, PICTURE_BYTES, *chain.from_iterable(legs))
        cycles, steady = divmod(self._play(len(legs)), 2)
        self.cycle += cycles
        self.steady = bool(steady)
        first = PICTURE_BYTES + 4 * words
        return [
            int.from_bytes(self._buffer[at : at + PICTURE_BYTES], "little")
            for at in range(first, first + PICTURE_BYTES * len(legs), PICTURE_BYTES)
        ]
