"""What every engine offers: the harness, a virtual LCD, saves, and the device interface on top."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from yahtzee_fpga.own import OwnParts
from yahtzee_hdl import HouseRules
from yahtzee_hdl.handheld.timebase import BEAT_HZ
from yahtzee_hdl.rules import AnyRules
from yahtzee_plumbing.errors import UsageError, quoted

from ..device import FRAME_S, Button, Picture
from ..harness import CLOCK_HZ, cycles_of
from ..review.choices import MOST_CHOICES, Choice, Review, is_rough
from ..review.umpire import Judged
from ..saves.format import FIELDS, Save
from ..view import CATEGORIES, is_ready, prompting

__all__ = ["LOAD_CYCLES", "Engine", "Stimulus", "Until"]

#: What a load takes: a beat for the game to come to rest, and then a picture of it.
LOAD_CYCLES = cycles_of(1 / BEAT_HZ + 4 * FRAME_S)

_ALL_BUTTONS = sum(Button.__members__.values())


class Until(IntEnum):
    """What may end a stimulus early, at the end of a steady frame."""

    NEVER = 0
    LIT = 1  # a prompt is lit, or the LCD is blank
    DARK = 2  # no prompt is lit

    def reached(self, picture: Picture) -> bool:
        if self is Until.LIT:
            return is_ready(picture)
        return self is Until.DARK and not prompting(picture)


class Stimulus(NamedTuple):
    """A stretch of time with the same inputs."""

    cycles: int
    buttons: int = 0
    until: Until = Until.NEVER
    faces: int = 0  # loaded dice, as the harness takes them
    reset: bool = False


class Engine(ABC):
    """A simulated handheld. It is a ``Device``."""

    def __init__(self, rules: AnyRules, coach: bool, own: OwnParts) -> None:
        self.rules, self.coach = HouseRules.of(rules), coach
        self.judging = False
        self._rough = is_rough(self.rules, own)
        self._choices: tuple[Choice, ...] = ()
        #: The cycles run so far, without those in which the coach thought.
        self.cycle = 0
        #: Whether the LCD's last two frames agree.
        self.steady = False
        self._buttons = 0
        self._picture = 0
        self._owed = 0.0  # less than a cycle

    def pins_for(self, buttons: Button) -> int:
        """``buttons`` for a :class:`Stimulus`. Raises ``UsageError`` for HINT without a coach."""
        pins = int(buttons) & _ALL_BUTTONS
        if pins & Button.HINT.value and not self.coach:
            raise UsageError("this handheld has no HINT button: add --coach, or coach=True")
        return pins

    def run(self, stimuli: Sequence[Stimulus]) -> list[Picture]:
        """Run the stimuli in order, and return the last trusted picture of each."""
        pictures = self._run(stimuli)
        self._picture = pictures[-1]
        if self.judging or self._choices:
            self._follow_choices()
        return pictures

    def start_judging(self) -> None:
        """It needs a coach. From now on, a call of :meth:`run` may make one choice at most."""
        self.probe({"judging": 1}, [])
        self.judging = True

    def review(self) -> Review:
        return Review(self.probe({}, ["saved__score"])[0], self._choices, self._rough)

    def _follow_choices(self) -> None:
        rolls, unfilled = self.probe({}, ["saved__rolls", "saved__open"])
        if not rolls and unfilled.bit_count() == len(CATEGORIES):  # a new game
            self._choices = ()
        elif self.judging and self.probe({}, ["judged__rolls"]) != [0]:
            values = self.probe({}, [f"judged__{name}" for name in Judged.members])
            choice = Choice.from_ports(dict(zip(Judged.members, values, strict=True)))
            if self._choices[-1:] != (choice,):
                self._choices = (*self._choices, choice)[-MOST_CHOICES:]

    def save(self) -> Save:
        """The game as it is now. It takes no game time."""
        values = self.probe({}, [f"saved__{name}" for name in FIELDS])
        return Save(str(self.rules), dict(zip(FIELDS, values, strict=True)), self._choices)

    def check(self, save: Save) -> None:
        """Raises ``ValueError``, with the reason, unless ``save`` can be loaded."""
        if save.rules != str(self.rules):
            raise ValueError(f"it is a game under the {quoted(save.rules)} rules")
        given = {f"given__{name}": value for name, value in save.ports.items()}
        if self.probe(given, ["possible"]) != [1]:
            raise ValueError("no game can be in that state")

    def load(self, save: Save) -> None:
        """Reset the handheld, and go on from ``save``. One that :meth:`check` refuses changes
        nothing."""
        self.check(save)
        self._load()
        self._buttons, self._choices = 0, save.choices
        self.run([Stimulus(0)])

    def set_buttons(self, buttons: Button) -> None:
        self._buttons = self.pins_for(buttons)

    def advance(self, seconds: float) -> None:
        cycles, self._owed = divmod(self._owed + seconds * CLOCK_HZ, 1)
        self.run([Stimulus(int(cycles), self._buttons)])

    def read(self) -> Picture | None:
        return self._picture if self.steady else None

    def close(self) -> None:  # noqa: B027
        """Most engines hold nothing."""

    @abstractmethod
    def _run(self, stimuli: Sequence[Stimulus]) -> list[Picture]:
        """As :meth:`run`; it also updates ``cycle`` and ``steady``."""

    @abstractmethod
    def probe(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> list[int]:
        """Set some of the harness's ports, and read others, without a clock."""

    @abstractmethod
    def _load(self) -> None:
        """Load what the backdoor was given: reset for a cycle, force the registers, and run on."""
