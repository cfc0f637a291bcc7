"""The engine on ``amaranth.sim``: slow, but it starts at once and can write waves."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, TextIO

from amaranth import ClockDomain, Module
from amaranth.sim import Simulator

from yahtzee_hdl import Rules

from ...dice import lfsr_seed
from ..device import Picture
from ..harness import CLOCK_HZ, Harness
from ..lcd import VirtualLcd
from ..view import PROMPTS
from .base import FRAME_CYCLES, Engine, Leg, Until

__all__ = ["PythonEngine"]


class PythonEngine(Engine):
    """``vcd``, if given, takes the waves of every signal until :meth:`close`."""

    def __init__(self, rules: Rules, seed: int, *, vcd: TextIO | None = None) -> None:
        self._seed = lfsr_seed(seed)
        self._lcd = VirtualLcd(FRAME_CYCLES)
        self._legs: Sequence[Leg] = ()
        self._pictures: list[Picture] = []

        top = Module()
        top.domains.sync = self._domain = ClockDomain()
        top.submodules.harness = self._harness = Harness(rules)
        self._simulator = Simulator(top)
        self._simulator.add_clock(1 / CLOCK_HZ)
        self._simulator.add_testbench(self._bench, background=True)
        self._waves = ExitStack()
        if vcd:
            self._waves.enter_context(self._simulator.write_vcd(vcd, fs_per_delta=0))
        self.run([Leg(1, reset=True)])

    def _run(self, legs: Sequence[Leg]) -> list[Picture]:
        self._legs, self._pictures = legs, []
        while self._legs:
            self._simulator.advance()
        self.steady = self._lcd.steady
        return self._pictures

    async def _bench(self, ctx: Any) -> None:
        harness, lcd = self._harness, self._lcd
        edge = ctx.posedge(self._domain.clk).sample(harness.com, harness.com_oe, harness.seg)
        ctx.set(harness.seed, self._seed)
        while True:
            for leg in self._legs:
                ctx.set(harness.buttons, leg.buttons)
                ctx.set(harness.faces, leg.faces)
                ctx.set(self._domain.rst, leg.reset)
                for _ in range(leg.cycles):
                    _, com, com_oe, seg = await edge
                    self.cycle += 1
                    if lcd.sample((com, com_oe, seg)) and lcd.steady and self._reached(leg.until):
                        break
                self._pictures.append(lcd.picture)
            self._legs = ()
            await ctx.delay(1e-15)  # hands control back to _run, with the clock where it is

    def _reached(self, until: Until) -> bool:
        picture = self._lcd.picture
        if picture & PROMPTS:
            return until is Until.LIT
        return until is Until.DARK or (until is Until.LIT and not picture)

    def close(self) -> None:
        self._waves.close()
