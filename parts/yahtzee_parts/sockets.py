"""A socket is a place in the game where a user's part fits. Every command reads these four."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from amaranth import Shape
from amaranth.lib import wiring

from yahtzee_hdl import Control, DiceSource, GlassDriver, HouseRules, LfsrDice, Scorer
from yahtzee_hdl.handheld.control import ControlPorts
from yahtzee_hdl.io.glass import GlassPorts
from yahtzee_hdl.scorer import ScorerPorts

from . import tasks
from .check.causes import is_reset_while_low, source_of_x
from .check.control import CONTROL_TESTS, check_control
from .check.dice import DICE_TESTS, check_dice
from .check.glass import GLASS_TESTS, check_glass
from .check.scorer import SCORER_TESTS, check_scorer
from .check.verdict import Marks, Verdict
from .network import LutNetwork

__all__ = ["SOCKETS", "ModulePort", "Socket"]


class ModulePort(NamedTuple):
    """A port, as Verilog or VHDL declares it."""

    name: str
    direction: str  # input or output
    width: int
    comment: str


_CLOCK_PORTS = (
    ModulePort("clk", "input", 1, "use its rising edge"),
    ModulePort("rst", "input", 1, "synchronous reset, active high"),
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Socket:
    """All that the commands need to know about one kind of part.

    Parameters
    ----------
    ports : Signature
        Its members are in the order in which a Verilog module declares them.
    clocked : bool
        In Verilog and VHDL, the part also has ``clk`` and ``rst``.
    ours : function
        Makes our own part.
    comments : dict
        What each port means.
    answers : dict
        For an output, the inputs that the game computes from it in the same clock. If the output
        depended on them, there would be a combinational loop.
    task : Task
        The text and the code of its skeleton.
    checker : function
        Records a part's faults in the marks. It returns the verdict's text for a part with none.
    tests : tuple
        The names of the checker's tests.
    goes_into : str
        Says where the part can be used, in the error for a design that has no place for it.
    """

    name: str
    ports: wiring.Signature
    clocked: bool
    ours: Callable[[HouseRules], wiring.Component]
    comments: dict[str, str]
    answers: dict[str, tuple[str, ...]]
    task: tasks.Task
    checker: Callable[[LutNetwork, HouseRules, Marks], str]
    tests: tuple[str, ...]
    goes_into: str

    def module_ports(self, *, with_clock: bool = True) -> list[ModulePort]:
        """The ports in order. Amaranth declares no ``clk`` or ``rst``, so they can be left out."""
        ports = list(_CLOCK_PORTS) if self.clocked and with_clock else []
        for name, member in self.ports.members.items():
            direction = "input" if member.flow == wiring.In else "output"
            width = Shape.cast(member.shape).width
            ports.append(ModulePort(name, direction, width, self.comments[name]))
        return ports

    def failing_all(self, cause: str) -> Verdict:
        """The verdict on a part that could not be tested."""
        return Verdict(False, cause, dict.fromkeys(self.tests, False))

    def verdict_on(self, network: LutNetwork, rules: HouseRules) -> Verdict:
        """Run the checker. If ``network`` has a port ``NAME_x``, that marks the X bits of NAME."""
        marks = Marks()
        summary = self.checker(network, rules, marks)
        passed = {name: name not in marks.faults for name in self.tests}
        if not marks.faults:
            return Verdict(True, summary, passed)

        first = next(iter(marks.faults.values()))
        text = str(first)
        if self.clocked and is_reset_while_low(network):
            text = f"It is reset while rst is low, but rst is active high. {text}"
        elif first.is_x:
            text = f"{text.rstrip('.')}. {source_of_x(network, first.stimulus)}"
        return Verdict(False, text, passed, first.script, first.stimulus)


_ALL = (
    Socket(
        name="scorer",
        ports=ScorerPorts,
        clocked=False,
        ours=lambda rules: Scorer(rules=rules),
        comments={
            "dice": "3 bits for each die, 1 to 6; the left die is lowest",
            "category": "0 (aces) to 12 (Yahtzee)",
            "unfilled": "a bit for each open category",
            "has_fifty": "YAHTZEE holds 50",
            "points": "only matters while allowed is high",
            "allowed": "the dice may be entered in category",
            "joker": "the dice qualify for the Joker",
            "bonus": "entering them earns the Yahtzee bonus",
        },
        answers={},
        task=tasks.SCORER,
        checker=check_scorer,
        tests=SCORER_TESTS,
        goes_into="both games have a scorer, and so has the coach",
    ),
    Socket(
        name="dice",
        ports=DiceSource,
        clocked=True,
        ours=lambda _: LfsrDice(),
        comments={
            "face": "1 to 6 while valid",
            "valid": "face is new in this clock",
        },
        answers={},
        task=tasks.DICE,
        checker=lambda network, _, marks: check_dice(network, marks),
        tests=DICE_TESTS,
        goes_into="both games have dice",
    ),
    Socket(
        name="glass",
        ports=GlassPorts,
        clocked=True,
        ours=lambda _: GlassDriver(),
        comments={
            "segments": "the segments of common, in the same clock; 1 is on",
            "blank": "show nothing, whatever segments holds",
            "phase": "counts 0 to 7 through a frame, 64 frames a second",
            "pair_ends": "the last clock of each odd phase; then the picture may change",
            "common": "selects the common whose segments you get",
            "com": "the level of each common",
            "com_oe": "0 releases that common, to half the supply",
            "seg": "the level of each segment line",
        },
        answers={"common": ("segments",)},
        task=tasks.GLASS,
        checker=lambda network, _, marks: check_glass(network, marks),
        tests=GLASS_TESTS,
        goes_into="only the handheld has a glass driver, in simulation or on glass or vim-878",
    ),
    Socket(
        name="control",
        ports=ControlPorts,
        clocked=True,
        ours=lambda rules: Control(rules=rules),
        comments={
            "press_roll": "one press at most, for one clock, while ready and not busy",
            "press_hold": "bit 0 is the left die",
            "press_left": "moves the arrow to the left",
            "press_right": "moves the arrow to the right",
            "press_select": "starts scoring mode, or makes the entry",
            "busy": "from the clock after roll or enter, until that is done",
            "allowed": "the dice may go in at arrow; only valid in a turn, if not busy",
            "is_open": "the category at arrow is open; not valid while busy",
            "auto_enter": "the dice have stopped, and must go into YAHTZEE",
            "full": "no category is open",
            "ready": "the FSM can take a press",
            "roll": "for one clock: roll the dice that are not held",
            "enter": "for one clock: enter the category at arrow",
            "arrow": "the selected category, 0 to 12",
            "held": "the dice to keep; bit 0 is the left die",
            "rolls": "the number of rolls used in this turn",
            "scoring": "scoring mode: the arrow flashes",
        },
        answers={
            "ready": ("press_roll", "press_hold", "press_left", "press_right", "press_select"),
            "arrow": ("allowed", "is_open"),
        },
        task=tasks.CONTROL,
        checker=check_control,
        tests=CONTROL_TESTS,
        goes_into="only the handheld has a control FSM",
    ),
)
SOCKETS = {socket.name: socket for socket in _ALL}
