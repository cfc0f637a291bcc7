"""The compiled engine: the harness as WebAssembly, with the LCD sampled inside."""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain

from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.encoder import SegmentEncoder
from yahtzee_parts.edition import AnyEdition, Edition

from ...compiled import Build, CompiledDesign, Netlist
from ...dice import lfsr_seed
from ..device import Picture
from ..harness import FRAME_CYCLES, EncoderMaker, Harness
from ..lcd import THRESHOLD
from ..view import PROMPTS
from .base import LOAD_CYCLES, Engine, Stimulus

__all__ = ["CompiledEngine", "handheld_build", "handheld_netlist"]

PICTURE_BYTES = 16


def handheld_netlist(edition: AnyEdition, *, encoder: EncoderMaker = SegmentEncoder) -> Netlist:
    return _netlist(Edition.of(edition), encoder)


@cache
def _netlist(edition: Edition, encoder: EncoderMaker) -> Netlist:
    harness = Harness(edition, encoder=encoder)
    prompts = struct.unpack("<4I", PROMPTS.to_bytes(PICTURE_BYTES, "little"))
    registers = (
        name.replace("_", "__") for name in harness.backdoor.registers if not edition.control
    )  # as CXXRTL has them
    macros = {
        "LEAN": int(not (edition.coach or edition.own_parts)),
        "FRAME_CYCLES": FRAME_CYCLES,
        "LOAD_CYCLES": LOAD_CYCLES,
        "THRESHOLD": THRESHOLD,
        "PROMPTS": ", ".join(map(str, prompts)),
        "REGISTERS(X)": " ".join(f"X({name})" for name in registers),
    }
    source = files(__package__).joinpath("handheld.cc").read_text("utf-8")
    return Netlist.of(harness, extension=source, macros=macros)


def handheld_build(edition: AnyEdition = Rules.HANDHELD) -> Build:
    """The harness with its LCD. To start it: ``init()``, set ``seed``, and one cycle of ``rst``."""
    return handheld_netlist(edition).build()


class CompiledEngine(Engine):
    """Any number of stimuli are one call into the module."""

    def __init__(
        self, edition: AnyEdition, seed: int, *, encoder: EncoderMaker = SegmentEncoder
    ) -> None:
        super().__init__(edition)
        state = lfsr_seed(seed)
        netlist = handheld_netlist(edition, encoder=encoder)
        self._design = CompiledDesign(netlist.build())
        self._design.set("seed", state)
        self._play = self._design.function("play")
        self._buffer = memoryview(self._design.exchange).cast("B")
        self.run([Stimulus(1, reset=True)])

    def _run(self, stimuli: Sequence[Stimulus]) -> list[Picture]:
        words = len(Stimulus._fields) * len(stimuli)
        struct.pack_into(f"<{words}I", self._buffer, 0, *chain.from_iterable(stimuli))
        cycles, steady = divmod(self._play(len(stimuli)), 2)
        self.cycle += cycles
        self.steady = bool(steady)
        first = 4 * words
        return [
            int.from_bytes(self._buffer[at : at + PICTURE_BYTES], "little")
            for at in range(first, first + PICTURE_BYTES * len(stimuli), PICTURE_BYTES)
        ]

    def probe(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> list[int]:
        for name, value in inputs.items():
            self._design.set(name, value)
        return [self._design.get(name) for name in outputs]

    def _load(self) -> None:
        self._design.function("load")()
        self.cycle += 1 + LOAD_CYCLES
