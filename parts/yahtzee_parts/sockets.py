"""The four places where a part fits: one record each, which every command reads."""

from collections.abc import Callable
from dataclasses import dataclass

from amaranth.lib import wiring

from yahtzee_hdl import Control, DiceSource, GlassDriver, HouseRules, LfsrDice, Scorer
from yahtzee_hdl.handheld.control import ControlPorts
from yahtzee_hdl.io.glass import GlassPorts
from yahtzee_hdl.scorer import ScorerPorts

from . import tasks
from .check.causes import is_reset_while_low, source_of_x
from .check.control import CONTROL_TESTS, judge_control
from .check.dice import DICE_TESTS, judge_dice
from .check.glass import GLASS_TESTS, judge_glass
from .check.scorer import SCORER_TESTS, judge_scorer
from .check.verdict import Marks, Verdict
from .network import LutNetwork

__all__ = ["SOCKETS", "Socket"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Socket:
    """
    Parameters
    ----------
    ports : Signature
        In the order in which a module declares them, which a positional instance relies on.
    clocked : bool
        In Verilog it has ``clk`` and ``rst`` too.
    ours : function
        Makes the part that it usually holds.
    comments : dict
        What each port means.
    answers : dict
        For some outputs, the inputs that the game works out from them within a clock.
    task : Task
        For its skeleton.
    judge : function
        Notes a part's faults in the marks. It returns what to say if there is none.
    tests : tuple
        The names of its marks.
    goes_into : str
        A sentence, for a design that has no place for it.
    """

    name: str
    ports: wiring.Signature
    clocked: bool
    ours: Callable[[HouseRules], wiring.Component]
    comments: dict[str, str]
    answers: dict[str, tuple[str, ...]]
    task: tasks.Task
    judge: Callable[[LutNetwork, HouseRules, Marks], str]
    tests: tuple[str, ...]
    goes_into: str

    def failing_all(self, cause: str) -> Verdict:
        """The verdict on a part that could not be put to any test."""
        return Verdict(False, cause, dict.fromkeys(self.tests, False))

    def verdict_on(self, network: LutNetwork, rules: HouseRules) -> Verdict:
        """An output of ``network`` is taken for X wherever it has a ``NAME_x`` that is high."""
        marks = Marks()
        praise = self.judge(network, rules, marks)
        passed = {name: name not in marks.faults for name in self.tests}
        if not marks.faults:
            return Verdict(True, praise, passed)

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
            "dice": "3 bits a die, 1 to 6, the left die lowest",
            "category": "0 to 12, in the arrow's order",
            "unfilled": "a bit for each open category",
            "has_fifty": "YAHTZEE holds 50",
            "points": "meaningful where allowed",
            "allowed": "the dice may be entered in category",
            "joker": "the dice qualify for the Joker",
            "bonus": "entering them earns the Yahtzee bonus",
        },
        answers={},
        task=tasks.SCORER,
        judge=judge_scorer,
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
            "valid": "face is a new one, and may be taken at this clock",
        },
        answers={},
        task=tasks.DICE,
        judge=lambda network, _, marks: judge_dice(network, marks),
        tests=DICE_TESTS,
        goes_into="both games have dice",
    ),
    Socket(
        name="glass",
        ports=GlassPorts,
        clocked=True,
        ours=lambda _: GlassDriver(),
        comments={
            "segments": "those of common, in the same clock; 1 is on",
            "blank": "show nothing, whatever segments holds",
            "phase": "counts 0 to 7 through a frame, 64 frames a second",
            "pair_ends": "the last clock of each odd phase; only then does the picture change",
            "common": "whose segments are wanted",
            "com": "the level of each common",
            "com_oe": "0 releases that common, to half the supply",
            "seg": "the level of each segment line",
        },
        answers={"common": ("segments",)},
        task=tasks.GLASS,
        judge=lambda network, _, marks: judge_glass(network, marks),
        tests=GLASS_TESTS,
        goes_into="only the handheld has a glass driver: in simulation, or on glass or vim-878",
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
            "allowed": "the dice may go in at arrow; not between turns or while busy",
            "is_open": "the category at arrow is open; not while busy",
            "auto_enter": "the dice rest, and go into YAHTZEE by themselves",
            "full": "no category is open",
            "ready": "a press would be heard",
            "roll": "for one clock: roll the dice that are not held",
            "enter": "for one clock: enter the category at arrow",
            "arrow": "its category, 0 to 12",
            "held": "bit 0 is the left die",
            "rolls": "those used in this turn",
            "scoring": "scoring mode: the arrow flashes",
        },
        answers={
            "ready": ("press_roll", "press_hold", "press_left", "press_right", "press_select"),
            "arrow": ("allowed", "is_open"),
        },
        task=tasks.CONTROL,
        judge=judge_control,
        tests=CONTROL_TESTS,
        goes_into="only the handheld has a control FSM",
    ),
)
SOCKETS = {socket.name: socket for socket in _ALL}
