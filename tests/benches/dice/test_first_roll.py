"""The LFSR starts from the same state at each power-up: only the moment of the press varies."""

import numpy as np
import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.benches.dice.statistics import is_fair, uniform
from tests.needs import needs
from yahtzee_hdl import Handheld, LfsrDice
from yahtzee_sim.compiled import CompiledDesign

pytestmark = [needs("compiled"), pytest.mark.slow]

MOMENTS_A_SECOND = 128  # the buttons' sampling rate


class DiceOnly(wiring.Component):
    """The whole handheld, with its dice in place of its LCD."""

    roll: In(1)
    seed: In(31)
    dice: Out(15)

    def __init__(self, clock_hz):
        self.handheld = Handheld(clock_hz=clock_hz)
        super().__init__()

    def elaborate(self, platform):
        m = Module()
        m.submodules.handheld = self.handheld
        m.d.comb += [
            self.handheld.btn_roll.eq(self.roll),
            self.handheld.dice.seed.eq(self.seed),
            self.dice.eq(self.handheld.core.game.status.dice),
        ]
        return m


@pytest.mark.parametrize("clock_hz", [1024, 32768])
@pytest.mark.parametrize("seed", [0, LfsrDice.START], ids=["power-up", "reset"])
def test_first_rolls(clock_hz, seed):
    """ROLL is pressed at each moment from 0.5 s to 10.5 s after the start."""
    handheld = CompiledDesign(DiceOnly(clock_hz))

    moment = clock_hz // MOMENTS_A_SECOND

    def first_roll():
        """A press now. Then time is turned back to the moment after it, as if there was none."""
        before = bytes(handheld.memory)
        handheld.run(clock_hz, drive=[(0, "roll", 1), (clock_hz // 16, "roll", 0)])
        dice = handheld.get("dice")
        handheld.memory[:] = before
        handheld.run(moment)
        return [dice >> 3 * die & 7 for die in range(5)]

    handheld.set("seed", seed)
    handheld.run(64 * moment)
    from_power_up = first_roll()
    handheld.reset()
    handheld.run(64 * moment)
    rolls = np.array([first_roll() for _ in range(1280)])
    assert (rolls[0].tolist() == from_power_up) == (seed == 0)  # power-up is a reset to 0

    for spread in (rolls[:128], rolls[:384], rolls):  # a second, three, and all ten
        assert is_fair(uniform(die) for die in spread.T)

    # So many rolls should hold about 1,180 different hands, give or take 10.
    different = len(np.unique(rolls, axis=0))
    print(f"{clock_hz} Hz: {different} different first rolls")
    assert different > 1130
