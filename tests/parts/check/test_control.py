"""The checker of a control FSM, on right ones of four builds, and on a fault in every cell."""

from itertools import product

import pytest
from amaranth import Cat, Module, Signal
from amaranth.lib import wiring

from tests.needs import needs
from tests.own_controls import CONTROLS, REGISTERED, STATELESS
from tests.own_parts import edited, verdict_on
from tests.sim.command import call
from yahtzee_hdl import Control, HouseRules
from yahtzee_hdl.handheld.control import ControlPorts
from yahtzee_parts.check import control

pytestmark = pytest.mark.slow

#: The rows of the manual's table, and the buttons that act in each.
ROWS = {
    "start": (lambda it: (it.rolls == 0) & ~it.full, {"roll"}),
    "rolled": (
        lambda it: it.rolls.any() & ~it.scoring & ~it.held.all(),
        {*["roll", "hold", "left", "right", "select"]},
    ),
    "all held": (lambda it: ~it.scoring & it.held.all(), {"hold", "left", "right", "select"}),
    "scoring": (
        lambda it: it.scoring & (it.rolls < 3),
        {*["roll", "hold", "left", "right", "select"]},
    ),
    "last roll": (lambda it: it.rolls == 3, {"left", "right", "select"}),
    "game over": (lambda it: it.full, set()),
}


class FaultyCell(wiring.Component):
    """Our control. In one cell a press that should act does nothing, or the other way round."""

    def __init__(self, row, button):
        self.row, self.button = row, button
        super().__init__(ControlPorts)

    def elaborate(self, platform):
        m = Module()
        m.submodules.right = right = Control()
        wiring.connect(m, wiring.flipped(self), right)
        in_row, acting = ROWS[self.row]
        port, spoilt = f"press_{self.button}", Signal()
        with m.If(in_row(right) & getattr(self, port).any()):
            if self.button in acting:
                m.d.comb += getattr(right, port).eq(0)
            else:
                m.d.sync += spoilt.eq(1)
        m.d.comb += self.held.eq(right.held ^ Cat(spoilt))
        return m


@pytest.mark.parametrize(
    "rules", ["handheld", "official", HouseRules(base="classic", rolls=2)], ids=str
)
def test_ours_is_right(rules):
    right, text, *_ = verdict_on("control", Control(rules=rules), rules)
    assert right and text.startswith("Right: tested with") and "in part" not in text


@pytest.mark.parametrize("name", CONTROLS)
def test_another_build_is_right(name):
    right, text, *_ = verdict_on("control", CONTROLS[name])
    assert right and ("in part" in text) == (name == "late"), text  # it registers every press


@pytest.mark.parametrize(
    ("row", "button"), [*product(ROWS, ["roll", "hold", "left", "right", "select"])]
)
def test_a_fault_in_a_cell_is_found_at_that_press(row, button, monkeypatch):
    if row == "game over":  # the other cards would only take time
        monkeypatch.setattr(control, "GAME", dict.fromkeys(control.GAME, False) | {"twos": True})
    right, text, marks, script, _ = verdict_on("control", FaultyCell(row, button))
    assert marks["reset"] and not all(marks.values())
    presses = [line for line in script.splitlines() if not line.startswith(("rules", "expect"))]
    assert not right and text.startswith(f"After `{button}") and presses[-1].startswith(button)
    before = {"start": 0, "rolled": 1, "all held": 6, "scoring": 2, "last roll": 3}
    assert row == "game over" or len(presses) == before[row] + 1


FAULTS = {
    "no wrap": (
        REGISTERED,
        "press_left) arrow <= arrow == 0 ? 12 : arrow - 1",
        "press_left) arrow <= arrow - (arrow != 0)",
        "expected arrow yahtzee, got aces",
    ),
    "no reset": (
        edited(STATELESS, "reg seek;", "reg seek; initial {arrow, rolls, chose, left} = 0;"),
        "if (rst) {arrow, left}",
        "if (rst) {left}",
        "the reset: expected arrow aces",
    ),
    "no joker": (REGISTERED, "SEEK: if (allowed)", "SEEK: if (is_open)", "expected arrow sixes"),
    "no fifty": (
        REGISTERED,
        "else if (auto_enter)",
        "else if (0)",
        "expected enter, got no such strobe",
    ),
    "impatient": (REGISTERED, "BUSY: if (!busy)", "BUSY: if (1)", "expected enter"),
    "long strobe": (
        REGISTERED,
        "roll <= 0; enter",
        "roll <= roll && state == STROBE; enter",
        "roll is high while busy",
    ),
    "never over": (REGISTERED, "if (full || is_open)", "if (is_open)", "does not come to rest"),
}


@pytest.mark.parametrize("fault", FAULTS)
@needs("compiled")
def test_the_output_is_a_script_that_fails_with_that_control_alone(fault, tmp_path, capsys):
    *edit, words = FAULTS[fault]
    (part := tmp_path / "control.v").write_text(edited(*edit))
    status, out, _ = call(capsys, "check", "control", part)
    assert status == 1 and words in out.splitlines()[0]
    (script := tmp_path / "wrong.txt").write_text(out)
    assert call(capsys, "run", script, f"--use=control={part}").status == 1
    assert call(capsys, "run", script).status == 0


def test_a_fault_that_only_another_timing_shows_says_so():
    trusting = edited(REGISTERED, "if (!busy) begin", "if (!busy || entered) begin")
    right, text, *_ = verdict_on("control", trusting)
    assert not right and "the script may pass" in text


def test_it_stops_at_its_count_of_states_and_says_so(monkeypatch):
    monkeypatch.setattr(control, "MOST_STATES", 300)
    right, text, *_ = verdict_on("control", Control())
    assert right and text.endswith("the search stopped at 300 states on a card.")
