"""A control FSM in a stand-in for the datapath: one press, clock by clock, until it rests."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from yahtzee_hdl.handheld.control import REST_CLOCKS

from ..model import scoring
from ..model.handheld import HOLDS, HandheldModel
from ..model.scoring import CATEGORIES, ScoreCard
from ..network import LutNetwork
from .simulator import transition
from .verdict import Wrong

__all__ = ["INPUTS", "TIMINGS", "ControlBench", "Timing"]

_PRESSES = ("rst", "press_roll", "press_hold", "press_left", "press_right", "press_select")
_ANSWERS = ("busy", "allowed", "is_open", "auto_enter", "full")
INPUTS = (*_PRESSES, *_ANSWERS)
#: How long a control that keeps changing its state is watched at rest.
_WATCHED_CLOCKS = 2 * REST_CLOCKS

#: The values of ``_PRESSES`` for each button.
_PINS: dict[str, tuple[int, ...]] = {
    "new-game": (1, 0, 0, 0, 0, 0),
    "roll": (0, 1, 0, 0, 0, 0),
    **{hold: (0, 0, 1 << die, 0, 0, 0) for die, hold in enumerate(HOLDS)},
    "left": (0, 0, 0, 1, 0, 0),
    "right": (0, 0, 0, 0, 1, 0),
    "select": (0, 0, 0, 0, 0, 1),
}
_NO_PRESS = (0,) * len(_PRESSES)


class Outputs(NamedTuple):
    ready: int
    roll: int
    enter: int
    arrow: int
    held: int
    rolls: int
    scoring: int


_ARROW = Outputs._fields.index("arrow")


class Timing(NamedTuple):
    """How the datapath behaves, within the contract."""

    roll_clocks: int  # of ``busy``
    enter_clocks: int
    contrary: bool  # an input that means nothing has the other value than in the game
    words: str


TIMINGS = (
    Timing(120, 1, False, ""),
    Timing(
        1,
        40,
        True,
        " That is with another length of busy than the game's, and other values where allowed and"
        " is_open mean nothing, so the script may pass.",
    ),
)


class _Stage(NamedTuple):
    """The datapath between two strobes. The first two fields have a bit for each category."""

    allowed: int
    is_open: int
    auto_enter: bool
    in_turn: bool


def _mask(categories: Collection[str]) -> int:
    return sum(1 << CATEGORIES.index(name) for name in categories)


@cache
def _ruling(rules: str, dice: tuple[int, ...], unfilled: tuple[str, ...]) -> tuple[int, int, bool]:
    allowed = scoring.allowed(rules, dice, unfilled)
    return _mask(allowed), _mask(unfilled), scoring.is_automatic(rules, dice, unfilled)


def _stage(card: ScoreCard, dice: list[int], *, in_turn: bool) -> _Stage:
    allowed, is_open, automatic = _ruling(scoring.base(card.rules), (*dice,), (*card.unfilled,))
    return _Stage(allowed, is_open, automatic, in_turn)


class ControlBench:
    """A state is the bits of the control's flip-flops."""

    def __init__(self, network: LutNetwork) -> None:
        unknown = [f"{name}_x" for name in Outputs._fields]
        self._step = cache(transition(network, INPUTS, [*Outputs._fields, *unknown]))
        self.power_up = sum(init << bit for bit, (_, _, init) in enumerate(network.flip_flops))
        #: All that the control has been in since this set was cleared.
        self.states: set[int] = set()
        #: If it is a list, it gets the ``INPUTS`` of each clock.
        self.trace: list[tuple[int, ...]] | None = None

    def press(
        self, state: int, button: str, before: HandheldModel, after: HandheldModel, timing: Timing
    ) -> int:
        """The state in which the control rests. Raises ``Wrong`` unless it does as the model did,
        which went from ``before`` to ``after``."""
        entered = [name for name in after.card.entries if name not in before.card.entries]
        rolled = button == "roll" and (bool(entered) or after.rolls > before.rolls)
        stage = _stage(before.card, before.dice, in_turn=before.rolls > 0)
        end = _stage(after.card, after.dice, in_turn=after.rolls > 0)
        due = []  # the strobes, each with the stage that follows it
        if rolled:
            due.append(("roll", _stage(before.card, after.dice, in_turn=True)))
        if entered:
            due.append(("enter", end))
        held = sum(1 << die - 1 for die in before.held)

        pins, busy, tumbling, idle = _PINS[button], 0, False, 0
        if button == "new-game":  # its outputs in the clock of the reset count for nothing
            state, pins, stage = self._clock(state, pins, stage, 0, timing)[1], _NO_PRESS, end
        resting: Outputs | None = None
        while idle < REST_CLOCKS + _WATCHED_CLOCKS:
            out, following = self._clock(state, pins, stage, busy, timing)
            if (out.roll or out.enter) and busy:
                raise Wrong(f"{'roll' if out.roll else 'enter'} is high while busy")
            if (out.roll or (busy and tumbling)) and out.held != held and rolled:
                raise Wrong(f"in a roll, expected held {held:05b}, got {out.held:05b}")
            steady, was_busy = following == state and pins is _NO_PRESS, busy
            idle, busy = idle + (not busy and pins is _NO_PRESS), max(busy - 1, 0) * (not steady)

            for strobe in ["roll"] * out.roll + ["enter"] * out.enter:
                if not due or due[0][0] != strobe:
                    raise Wrong(f"expected {due[0][0] if due else 'no strobe'}, got {strobe}")
                if strobe == "enter" and not stage.auto_enter and _name(out.arrow) != entered[0]:
                    raise Wrong(f"expected enter at {entered[0]}, got it at {_name(out.arrow)}")
                stage, tumbling, steady = due.pop(0)[1], strobe == "roll", False
                busy = timing.roll_clocks if tumbling else timing.enter_clocks

            if idle > REST_CLOCKS and (out != (resting := resting or out) or busy):
                raise Wrong(f"it does not come to rest within {REST_CLOCKS} clocks")
            if steady and not was_busy:
                break
            state, pins = following, _NO_PRESS

        if due:
            raise Wrong(f"expected {due[0][0]}, got no such strobe")
        if not out.ready:
            raise Wrong(f"it is not ready within {REST_CLOCKS} clocks")
        _compare(out, after)
        return state

    def _clock(
        self, state: int, pins: tuple[int, ...], stage: _Stage, busy: int, timing: Timing
    ) -> tuple[Outputs, int]:
        """The arrow may depend on any input but the two that follow it."""
        self.states.add(state)
        is_busy, auto_enter, full = busy > 0, stage.auto_enter and not busy, not stage.is_open
        arrow = self._step(state, *pins, is_busy, 0, 0, auto_enter, full)[0][_ARROW]
        allowed = (stage.allowed >> arrow & 1) ^ (
            timing.contrary and (is_busy or not stage.in_turn)
        )
        is_open = (stage.is_open >> arrow & 1) ^ (timing.contrary and is_busy)
        inputs = (*pins, is_busy, allowed, is_open, auto_enter, full)
        if self.trace is not None:
            self.trace.append(inputs)
        outputs, following = self._step(state, *inputs)
        count = len(Outputs._fields)
        if any(unknown := outputs[count:]) and pins is not _PINS["new-game"]:
            port = next(name for name, bits in zip(Outputs._fields, unknown, strict=True) if bits)
            raise Wrong(f"{port} is X or Z", is_x=True)
        return Outputs(*outputs[:count]), following


def _name(arrow: int) -> str:
    return CATEGORIES[arrow] if arrow < len(CATEGORIES) else str(arrow)


def _compare(out: Outputs, model: HandheldModel) -> None:
    """At game over the arrow is free."""
    held = sum(1 << die - 1 for die in model.held)
    for port, expected, got in [
        ("rolls", model.rolls, out.rolls),
        ("scoring", int(model.scoring), out.scoring),
        ("held", f"{held:05b}", f"{out.held:05b}"),
        ("arrow", model.arrow or _name(out.arrow), _name(out.arrow)),
    ]:
        if got != expected:
            raise Wrong(f"expected {port} {expected}, got {got}")
