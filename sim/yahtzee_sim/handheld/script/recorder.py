"""Writing a script as play goes on."""

from pathlib import Path

from yahtzee_fpga.plumbing.errors import Failure, UsageError
from yahtzee_hdl import Rules

from ..device import Button
from ..view import View
from .parse import PRESSES
from .runner import spelt

__all__ = ["Recorder"]

_COMMANDS = {button: name for name, button in PRESSES.items()}
_COMMANDS |= {Button[f"HOLD_{die}"]: f"hold {die}" for die in range(1, 6)}

# A replay does not keep the player's pace, so it waits out the timeouts that the player saw.
_UNTIL_ASLEEP, _UNTIL_SCORE = "wait 31s", "wait 3s"


class Recorder:
    """Writes each press with the faces that the LCD then showed, a whole line at a time.

    A board may be in the middle of a game: the recording starts when the dice are blank.
    """

    def __init__(self, path: Path, rules: Rules, *, overwrite: bool = False) -> None:
        self._path = path
        self._started = False
        self._replayed = View()  # what a replay would show by now
        try:
            self._file = path.open("wb" if overwrite else "xb", buffering=0)
        except FileExistsError:
            raise UsageError(f"{path} exists; choose another name, or add --force") from None
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None
        self._write(f"rules {rules}")

    def note(self, button: Button, long: bool, before: View, after: View) -> None:
        """Record a press, given the settled views around it."""
        if not self._started:
            if not (long or (not before.asleep and not before.dice)):
                return
            self._started, self._replayed = True, View(asleep=False)

        if (before.asleep or after.asleep) and not self._replayed.asleep:
            self._write(_UNTIL_ASLEEP)
        if long:
            self._write("new-game")
        elif button != Button.ROLL:
            self._write(_COMMANDS[button])
        elif after != before:  # else it did nothing, or only met the moment of falling asleep
            self._write(f"roll {spelt(after.dice)}" if after.dice else "roll")
        self._replayed = after

    def close(self, last: View) -> None:
        """End the recording so that its replay ends on the view ``last``."""
        with self._file:
            if last.asleep and not self._replayed.asleep:
                self._write(_UNTIL_ASLEEP)
            elif last.score is not None and self._replayed.high_score is not None:
                self._write(_UNTIL_SCORE)

    def _write(self, line: str) -> None:
        try:
            self._file.write(f"{line}\n".encode())
        except OSError as error:
            raise Failure(f"cannot write {self._path}: {error.strerror}") from None
