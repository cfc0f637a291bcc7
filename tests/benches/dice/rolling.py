"""Millions of rolls of the real roller, on the compiled engine."""

import numpy as np
from amaranth import Cat, EnableInserter, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Roller
from yahtzee_hdl.dice import FaceHolder

PATTERNS = 31  # of holds: all but the one that holds every die
RHYTHM = 12  # steps from one press to the next


class RollingMachine(wiring.Component):
    """Rolls for ever, with no tumble, in groups of four: three free rolls, and one with holds.

    Group `n` holds the dice of the bits of `n % 31`. As in the handheld, the source runs on every
    clock and the roller once in a step.

    Members
    -------
    clocks : In(8)
        In a step.
    varied : In(1)
        Press at random moments, and not at a fixed rhythm.
    first, second : Out(32)
        The last group, two rolls in each. The top bit of `second` turns with each group.
    """

    clocks: In(8)
    varied: In(1)
    seed: In(31)
    first: Out(32)
    second: Out(32)

    def __init__(self, dice):
        self.dice = dice
        super().__init__()

    def elaborate(self, platform):
        m = Module()
        step, roller = Signal(), Roller()
        m.submodules.dice = self.dice
        m.submodules.roller = EnableInserter(step)(roller)
        m.submodules.holder = holder = FaceHolder()
        wiring.connect(m, self.dice, holder.source)
        wiring.connect(m, holder.newest, roller.source)
        m.d.comb += holder.step.eq(step)

        clock, beat, chance = Signal(8, init=1), Signal(range(RHYTHM)), Signal(32)
        was_rolling, count, pattern, rolls = Signal(), Signal(2), Signal(5), Signal(45)
        press = Mux(self.varied, chance[-2:] == 0, beat == 0)
        m.d.comb += [
            self.dice.seed.eq(self.seed),
            step.eq(clock == self.clocks),
            roller.land.eq(1),
            roller.start.eq(press),
            roller.held.eq(Mux(count == 3, pattern, 0)),
        ]
        m.d.sync += clock.eq(Mux(step, 1, clock + 1))
        with m.If(step):
            m.d.sync += [
                beat.eq(Mux(beat == RHYTHM - 1, 0, beat + 1)),
                chance.eq(chance * 1664525 + 1013904223),  # a generator unrelated to the LFSR
                was_rolling.eq(roller.rolling),
            ]
            with m.If(was_rolling & ~roller.rolling):
                m.d.sync += [count.eq(count + 1), rolls.eq(Cat(rolls[15:], roller.dice))]
                with m.If(count == 3):
                    m.d.sync += [
                        self.first.eq(rolls[:30]),
                        self.second.eq(Cat(rolls[30:], roller.dice, 0, ~self.second[-1])),
                        pattern.eq(Mux(pattern == PATTERNS - 1, 0, pattern + 1)),
                    ]
        return m


def roll(machine, rolls, *, clocks, varied, seed):
    """At least `rolls` rolls of a compiled `RollingMachine`, as faces by group, roll and die."""
    for port, value in [("clocks", clocks), ("varied", varied), ("seed", seed)]:
        machine.set(port, value)
    machine.reset()
    batches, last = [], (0, 0)
    while 4 * sum(map(len, batches)) < rolls:
        rows = [row for _, row in machine.run(1 << 22, watch=["first", "second"])]
        batches.append(np.array(rows[rows[0] == last :], np.uint32))
        last = rows[-1]
    words = np.concatenate(batches)
    dice = [(words >> 3 * die & 7).astype(np.uint8) for die in range(10)]
    return np.stack(dice, axis=-1).reshape(-1, 4, 5)
