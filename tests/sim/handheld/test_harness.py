"""The coach's place in the harness."""

import pytest
from amaranth import Module, Signal
from amaranth.lib import wiring

from tests.needs import needs
from yahtzee_hdl.coach import CoachPort
from yahtzee_parts.edition import Edition
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld import harness
from yahtzee_sim.handheld.engines import CompiledEngine, PythonEngine

pytestmark = needs("compiled")


class Ponderer(wiring.Component):
    """After that many clocks, it says to keep the two left dice."""

    def __init__(self, clocks):
        self.clocks = clocks
        super().__init__(CoachPort)

    def elaborate(self, platform):
        m = Module()
        left = Signal(range(self.clocks + 1))
        m.d.comb += [self.done.eq(left == 0), self.keep.eq(0b00011)]
        with m.If(self.start):
            m.d.sync += left.eq(self.clocks)
        with m.Elif(~self.done):
            m.d.sync += left.eq(left - 1)
        return m


def hinted(monkeypatch, clocks):
    monkeypatch.setattr(Edition, "new_coach", lambda *_: Ponderer(clocks))
    engine = PythonEngine(Edition(coach=True), 3)
    handheld = SimulatedHandheld(engine=engine)
    handheld.roll()
    assert handheld.hint().held == (1, 2)
    return handheld.roll(), engine.cycle


@pytest.mark.slow
def test_thinking_takes_no_game_time(monkeypatch):
    quick = hinted(monkeypatch, 1)
    assert hinted(monkeypatch, 301) == quick
    monkeypatch.setattr(harness, "PATIENCE", 100)  # the game does not stand still for ever
    assert hinted(monkeypatch, 301)[1] > quick[1]


@pytest.mark.slow
def test_a_seed_gives_the_same_dice_with_and_without_the_coach():
    plain, coached = (SimulatedHandheld(engine="compiled", seed=8, coach=c) for c in (False, True))
    for category in ("chance", "aces", "sixes"):
        assert plain.roll() == coached.roll()
        assert plain.hold(2) == coached.hold(2)
        assert plain.roll() == coached.roll()
        assert plain.score(category) == coached.score(category)


@pytest.mark.slow
def test_a_hint_shows_within_its_time():
    engine = CompiledEngine(Edition(coach=True), 0)
    SimulatedHandheld(engine=engine).roll(6, 6, 2, 6, 6)
    engine.set_buttons(Button.HINT)
    engine.advance(0.1)
    assert engine.save().to_json()["held"] == [1, 2, 4, 5]
