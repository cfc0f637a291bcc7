"""A testbench for a control FSM. It stands in for the rest of the game (the datapath), gives the
control one press, and follows it clock by clock until it rests."""

from functools import cache
from itertools import compress
from typing import NamedTuple

from yahtzee_hdl.handheld.control import REST_CLOCKS

from ..model import scoring
from ..model.handheld import HOLDS, HandheldModel
from ..model.scoring import CATEGORIES, ScoreCard, bits_of
from ..network import LutNetwork
from .simulator import initial_state, simulator
from .verdict import Wrong

__all__ = ["INPUTS", "TIMINGS", "ControlBench", "Timing"]

_PRESSES = ("rst", "press_roll", "press_hold", "press_left", "press_right", "press_select")
_ANSWERS = ("busy", "allowed", "is_open", "auto_enter", "full")
INPUTS = (*_PRESSES, *_ANSWERS)
#: A control may change its registers while it rests. Its outputs are then watched for this long.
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


class Timing(NamedTuple):
    """One way in which the datapath may behave. A control must work with each of them."""

    roll_clocks: int  # how long ``busy`` lasts after a roll
    enter_clocks: int  # and after an entry
    contrary: bool  # ``allowed`` and ``is_open`` are inverted while they are not valid
    words: str  # added to the message of a fault


TIMINGS = (
    Timing(120, 1, False, ""),
    Timing(
        1,
        40,
        True,
        " In this test, busy had a different length than in the game, and allowed and is_open were"
        " inverted while they were not valid. So the script may pass.",
    ),
)


class _Stage(NamedTuple):
    """The datapath's answers until the next strobe. Two of them have a bit for each category."""

    allowed: int
    is_open: int
    auto_enter: bool
    in_turn: bool


@cache
def _answers(rules: str, dice: tuple[int, ...], unfilled: tuple[str, ...]) -> tuple[int, int, bool]:
    allowed = scoring.allowed(rules, dice, unfilled)
    return bits_of(allowed), bits_of(unfilled), scoring.is_automatic(rules, dice, unfilled)


def _stage(card: ScoreCard, dice: list[int], *, in_turn: bool) -> _Stage:
    return _Stage(*_answers(scoring.base(card.rules), tuple(dice), tuple(card.unfilled)), in_turn)


class ControlBench:
    """Simulates a control. A state is ``bytes``, with one byte for each of its flip-flops."""

    def __init__(self, network: LutNetwork) -> None:
        step = simulator(network, INPUTS, Outputs._fields)

        @cache
        def cached_step(state: bytes, *inputs: int) -> tuple[Outputs, str | None, bytes]:
            """The outputs, the name of the first that is X, and the next state."""
            values, x_masks, following = step(state, *inputs)
            unknown = next(compress(Outputs._fields, x_masks), None)
            return Outputs(*values), unknown, bytes(following)

        self._step = cached_step
        self.power_up = bytes(initial_state(network))
        #: Every state that the control has been in since this set was cleared.
        self.states: set[bytes] = set()
        #: If this is a list, the ``INPUTS`` of each clock are appended to it.
        self.trace: list[tuple[int, ...]] | None = None

    def press(
        self, state: bytes, button: str, before: HandheldModel, after: HandheldModel, timing: Timing
    ) -> bytes:
        """Press ``button``, and return the state in which the control comes to rest.

        The same press took the model from ``before`` to ``after``. Raises ``Wrong`` unless the
        control does the same.
        """
        entered = [name for name in after.card.entries if name not in before.card.entries]
        rolled = button == "roll" and (bool(entered) or after.rolls > before.rolls)
        stage = _stage(before.card, before.dice, in_turn=before.rolls > 0)
        end = _stage(after.card, after.dice, in_turn=after.rolls > 0)
        due = []  # the strobes to expect, each with the stage that follows it
        if rolled:
            due.append(("roll", _stage(before.card, after.dice, in_turn=True)))
        if entered:
            due.append(("enter", end))
        held = sum(1 << die - 1 for die in before.held)

        pins, tumbling = _PINS[button], False
        busy = 0  # the clocks of ``busy`` that are left
        idle = 0  # the clocks since the press that were not ``busy``
        if button == "new-game":  # the outputs in the clock of the reset are ignored
            _, state = self._clock(state, pins, stage, busy, timing)
            pins, stage = _NO_PRESS, end
        resting: Outputs | None = None
        while idle < REST_CLOCKS + _WATCHED_CLOCKS:
            out, following = self._clock(state, pins, stage, busy, timing)
            if (out.roll or out.enter) and busy:
                raise Wrong(f"{'roll' if out.roll else 'enter'} is high while busy")
            if (out.roll or (busy and tumbling)) and out.held != held and rolled:
                raise Wrong(f"in a roll, expected held {held:05b}, got {out.held:05b}")
            steady, was_busy = following == state and pins is _NO_PRESS, busy > 0
            if pins is _NO_PRESS and not was_busy:
                idle += 1
            # A control that only waits would do the same until ``busy`` ends, so skip ahead.
            busy = 0 if steady else max(busy - 1, 0)

            for strobe in ["roll"] * out.roll + ["enter"] * out.enter:
                if not due or due[0][0] != strobe:
                    raise Wrong(f"expected {due[0][0] if due else 'no strobe'}, got {strobe}")
                if strobe == "enter" and not stage.auto_enter and _name(out.arrow) != entered[0]:
                    raise Wrong(f"expected enter at {entered[0]}, got it at {_name(out.arrow)}")
                stage, tumbling, steady = due.pop(0)[1], strobe == "roll", False
                busy = timing.roll_clocks if tumbling else timing.enter_clocks

            if idle > REST_CLOCKS:
                resting = resting or out
                if out != resting or busy:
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
        self, state: bytes, pins: tuple[int, ...], stage: _Stage, busy: int, timing: Timing
    ) -> tuple[Outputs, bytes]:
        """Simulate one clock. ``allowed`` and ``is_open`` depend on ``arrow``, so that is worked
        out first, without them."""
        self.states.add(state)
        is_busy, auto_enter, full = busy > 0, stage.auto_enter and not busy, not stage.is_open
        arrow = self._step(state, *pins, is_busy, 0, 0, auto_enter, full)[0].arrow
        allowed, is_open = stage.allowed >> arrow & 1, stage.is_open >> arrow & 1
        if timing.contrary:
            allowed ^= is_busy or not stage.in_turn
            is_open ^= is_busy
        inputs = (*pins, is_busy, allowed, is_open, auto_enter, full)
        if self.trace is not None:
            self.trace.append(inputs)
        outputs, unknown, following = self._step(state, *inputs)
        if unknown and pins is not _PINS["new-game"]:
            raise Wrong(f"{unknown} is X or Z", is_x=True)
        return outputs, following


def _name(arrow: int) -> str:
    return CATEGORIES[arrow] if arrow < len(CATEGORIES) else str(arrow)


def _compare(out: Outputs, model: HandheldModel) -> None:
    """Compare the outputs at rest with the model. At game over, ``arrow`` may have any value."""
    held = sum(1 << die - 1 for die in model.held)
    for port, expected, got in [
        ("rolls", model.rolls, out.rolls),
        ("scoring", int(model.scoring), out.scoring),
        ("held", f"{held:05b}", f"{out.held:05b}"),
        ("arrow", model.arrow or _name(out.arrow), _name(out.arrow)),
    ]:
        if got != expected:
            raise Wrong(f"expected {port} {expected}, got {got}")
