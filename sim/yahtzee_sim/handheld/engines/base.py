"""What every engine offers: the harness, a virtual LCD, saves, and the device interface on top."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from yahtzee_hdl.handheld.timebase import BEAT_HZ
from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import UsageError, quoted

from ..device import FRAME_S, Button, Picture
from ..harness import CLOCK_HZ, cycles_of
from ..saves.format import FIELDS, MOVE_FIELDS, MOVERS, Ports, Save
from ..view import CATEGORIES, is_ready, prompting

__all__ = ["LOAD_CYCLES", "Engine", "Stimulus", "Until"]

#: What a load takes: a beat for the game to come to rest, and then a picture of it.
LOAD_CYCLES = cycles_of(1 / BEAT_HZ + 4 * FRAME_S)

_ALL_BUTTONS = sum(Button)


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

    def __init__(self, edition: AnyEdition) -> None:
        self.edition = Edition.of(edition)
        self.rules, self.coach = self.edition.rules, self.edition.coach
        #: Whether it notes each move, for a save or a review. That slows a script down.
        self.notes_moves = False
        self._estimates: tuple[Ports, ...] = ()
        self._moves: tuple[Ports, ...] = ()
        self._last_move: Ports = {}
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
        if self.notes_moves:
            pictures = [self._run_and_note(stimulus) for stimulus in stimuli]
        else:
            pictures = self._run(stimuli)
        self._picture = pictures[-1]
        return pictures

    def _run_and_note(self, stimulus: Stimulus) -> Picture:
        """No stimulus holds two moves: those are a press or a tumble apart."""
        (picture,) = self._run([stimulus])
        game, move = self._fields("saved", ["rolls", "open"]), self._fields("move", MOVE_FIELDS)
        if not game["rolls"] and game["open"].bit_count() == len(CATEGORIES):  # a new game
            self._estimates = self._moves = ()
        elif move["rolls"] and move != self._last_move:
            self._note(move)
        self._last_move = move
        return picture

    def note_hint(self) -> None:
        """Note that the coach advised the holds or the arrow as they are now."""
        game = {"by": MOVERS.index("coach"), **self._fields("saved", FIELDS)}
        if game["rolls"]:
            self._note({name: game[name] for name in MOVE_FIELDS})

    def _note(self, move: Ports) -> None:
        """Of two hints in a row only the last is kept, which bounds the list."""
        earlier = self._moves
        if earlier and earlier[-1]["by"] == move["by"] == MOVERS.index("coach"):
            earlier = earlier[:-1]
        self._moves = (*earlier, move)

    def _fields(self, group: str, names: Collection[str]) -> Ports:
        values = self.probe({}, [f"{group}__{name}" for name in names])
        return dict(zip(names, values, strict=True))

    def save(self) -> Save:
        """The game as it is now. It takes no game time."""
        return Save(str(self.rules), self._fields("saved", FIELDS), self._estimates, self._moves)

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
        self._buttons, self._estimates, self._moves = 0, save.estimates, save.moves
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
