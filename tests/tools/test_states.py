"""The tour's state diagram is that of today's gateware."""

from pathlib import Path

import pytest
from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tools import states
from yahtzee_hdl import Control

TOUR = Path(__file__).parents[2] / "docs/tour.md"


class Turnstile(wiring.Component):
    coins: In(2)
    push: In(1)
    jammed: In(1)
    click: Out(1)

    def elaborate(self, platform):
        m = Module()
        inner = Signal()
        with m.FSM(init="LOCKED"):
            with m.State("ALARM"):
                m.next = "LOCKED"
            with m.State("LOCKED"):
                with m.If(self.push | self.jammed):
                    m.next = "ALARM"
                with m.Elif(self.coins):
                    m.d.comb += [self.click.eq(1), inner.eq(1)]
                    m.next = "OPEN"
            with m.State("OPEN"), m.If(self.push):
                with m.If(~self.jammed & (self.coins == 0)):
                    m.next = "LOCKED"
                with m.Else():
                    m.next = "ALARM"
        return m


def test_the_tour_s_state_diagram():
    found = states.BLOCK.findall(TOUR.read_text("utf-8"))
    assert found == [states.state_diagram(Control())], "python -m tools.states docs/tour.md"


def test_a_transition_has_its_whole_condition_and_its_outputs():
    diagram = states.state_diagram(Turnstile()).replace("<br>", " ")
    assert [line.strip() for line in diagram.splitlines()[2:-1]] == [
        "[*] --> LOCKED",
        "ALARM --> LOCKED",
        "LOCKED --> ALARM: push or jammed",
        "LOCKED --> OPEN: not push and not jammed and any coins / click",
        "OPEN --> LOCKED: push and not jammed and coins = 0",
        "OPEN --> ALARM: push and (jammed or coins ≠ 0)",
    ]


def test_what_has_no_words_is_refused_and_not_drawn_wrong():
    class Switching(Turnstile):
        def elaborate(self, platform):
            m = Module()
            with m.FSM(), m.State("LOCKED"), m.Switch(self.coins), m.Case(1):
                m.next = "LOCKED"
            return m

    with pytest.raises(ValueError, match="no words for a Switch"):
        states.state_diagram(Switching())
    with pytest.raises(ValueError, match="no words for the condition"):
        states.in_words(Signal(2) > 1)
