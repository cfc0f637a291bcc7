"""The engine on ``amaranth.sim``: slow, but it starts at once and can write waves."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial, reduce
from typing import Any, TextIO, TypeVar

from amaranth import ClockDomain, Module
from amaranth.sim import Simulator

from yahtzee_hdl.handheld.encoder import SegmentEncoder
from yahtzee_parts.edition import AnyEdition

from ...dice import lfsr_seed
from ..device import Picture
from ..harness import CLOCK_HZ, FRAME_CYCLES, EncoderMaker, Harness
from ..lcd import VirtualLcd
from .base import LOAD_CYCLES, Engine, Stimulus

__all__ = ["PythonEngine"]

T = TypeVar("T")


class PythonEngine(Engine):
    """If ``vcd`` is given, every signal's waves are written to it until :meth:`close`."""

    def __init__(
        self,
        edition: AnyEdition,
        seed: int,
        *,
        encoder: EncoderMaker = SegmentEncoder,
        vcd: TextIO | None = None,
    ) -> None:
        super().__init__(edition)
        state = lfsr_seed(seed)
        self._lcd = VirtualLcd(FRAME_CYCLES)
        self._job: Callable[[Any], Awaitable[Any]] | None = None
        self._result: Any = None

        self._harness = Harness(edition, encoder=encoder)
        top = Module()
        top.domains.sync = self._domain = ClockDomain()
        top.submodules.harness = self._harness
        self._simulator = Simulator(top)
        self._simulator.add_clock(1 / CLOCK_HZ)
        self._simulator.add_testbench(self._bench, background=True)
        with ExitStack() as waves:
            if vcd:
                waves.enter_context(self._simulator.write_vcd(vcd, fs_per_delta=0))
            self.probe({"seed": state}, [])
            self.run([Stimulus(1, reset=True)])
            self._waves = waves.pop_all()

    def close(self) -> None:
        self._waves.close()

    def _run(self, stimuli: Sequence[Stimulus]) -> list[Picture]:
        pictures = self._in_bench(partial(self._play, stimuli))
        self.steady = self._lcd.steady
        return pictures

    def probe(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> list[int]:
        def port(name: str) -> Any:
            return reduce(getattr, name.split("__"), self._harness)

        async def job(ctx: Any) -> list[int]:
            for name, value in inputs.items():
                ctx.set(port(name), value)
            return [ctx.get(port(name)) for name in outputs]

        return self._in_bench(job)

    def _load(self) -> None:
        backdoor = self._harness.backdoor

        async def force(ctx: Any) -> None:
            for name, register in backdoor.registers.items():
                ctx.set(register, ctx.get(getattr(backdoor.restored, name)))

        self._run([Stimulus(1, reset=True)])
        self._in_bench(force)
        self._run([Stimulus(LOAD_CYCLES)])

    async def _play(self, stimuli: Sequence[Stimulus], ctx: Any) -> list[Picture]:
        harness, lcd, pictures = self._harness, self._lcd, []
        edge = ctx.posedge(self._domain.clk).sample(
            harness.thinking, harness.com, harness.com_oe, harness.seg
        )
        for stimulus in stimuli:
            ctx.set(harness.buttons, int(stimulus.buttons))
            ctx.set(harness.faces, stimulus.faces)
            ctx.set(self._domain.rst, stimulus.reset)
            for _ in range(stimulus.cycles):
                thinking = True
                while thinking:
                    _, thinking, com, com_oe, seg = await edge
                self.cycle += 1
                if (
                    lcd.sample((com, com_oe, seg))
                    and lcd.steady
                    and stimulus.until.reached(lcd.picture)
                ):
                    break
            pictures.append(lcd.picture)
        return pictures

    def _in_bench(self, job: Callable[[Any], Awaitable[T]]) -> T:
        """Only a testbench may touch signals, so hand it ``job``, and simulate until it is done."""
        self._job = job
        while self._job is not None:
            self._simulator.advance()
        result: T = self._result
        return result

    async def _bench(self, ctx: Any) -> None:
        while self._job:
            self._result, self._job = await self._job(ctx), None
            await ctx.delay(1e-15)  # hands control back to _in_bench, with the clock where it is
