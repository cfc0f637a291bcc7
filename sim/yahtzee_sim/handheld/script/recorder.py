"""Writing a script as play goes on."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from yahtzee_hdl.handheld.timebase import HIGH_SCORE_S, SLEEP_S
from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import UsageError, printable
from yahtzee_plumbing.files import writing_in_place

from ..device import Button, ButtonPress
from ..engines import open_engine
from ..view import CATEGORIES, View
from .parse import HINTED, PRESS_COMMANDS, ScriptCommand
from .runner import carry_out
from .simulated import SimulatedHandheld

__all__ = ["Recorder"]

_COMMANDS = {button: ScriptCommand(name) for name, button in PRESS_COMMANDS.items()}
_COMMANDS |= {
    b: ScriptCommand("hold", (int(b.name[-1]),)) for b in Button if b.name and "HOLD" in b.name
}

# A replay does not keep the player's pace, so it waits out the timeouts that the player saw.
_UNTIL_ASLEEP = ScriptCommand("wait", (SLEEP_S + 1,))
_UNTIL_SCORE = ScriptCommand("wait", (HIGH_SCORE_S + 1,))

_WAITING = "The board is not at the start of a game: the recording starts with the next one."
_STRAYED = (
    "The recording ends here, as a replay would now be another game. A button on the board was"
    " pressed, or the board was reset, or its rules are not those of --rules."
)


class _Strayed(Exception):
    """The replay no longer shows what the player sees."""


def _same_game(one: View, other: View) -> bool:
    """Ignores the high score, and also the score while the high score hides it."""
    hidden = None in (one.score, other.score)
    games = {
        replace(view, score=None if hidden else view.score, high_score=None, flashing=())
        for view in (one, other)
    }
    return len(games) == 1


class Recorder:
    """Writes each press with the faces that the LCD then showed, a whole line at a time.

    It replays its own lines on a simulated handheld, and writes them only if that then shows what
    the player saw. So it knows no rule, and cannot record another game than the one played. The
    replay has a thread of its own, because a board does not wait for it.
    """

    def __init__(self, path: Path, edition: AnyEdition, *, overwrite: bool = False) -> None:
        if not overwrite and (path.is_symlink() or path.exists()):
            raise UsageError(f"{path} exists; choose another name, or add --force")
        #: Messages for the user, as for any ``Observer``.
        self.notices: deque[str] = deque()
        # The faces are written out, so only a user's scorer and control affect the replay.
        given = Edition.of(edition)
        replayed = Edition(given.rules, scorer=given.scorer, control=given.control)
        engine = open_engine("auto", replayed, 0, real_time=True)
        self._replay = SimulatedHandheld(engine=engine)
        self._lines: list[ScriptCommand] = []  # replayed, and not yet written
        self._started = self._waiting = self._ended = False
        self._error: Exception | None = None
        self._thread = ThreadPoolExecutor(1)
        with ExitStack() as stack:
            self._file = stack.enter_context(writing_in_place(path, "w" if overwrite else "x"))
            self._write(f"rules {engine.rules}")
            for part in replayed.own_parts:
                self._write(f"# Replay it with the same {part}: --use {part}=FILE")
            self._open = stack.pop_all()

    def pressed(self, press: ButtonPress, before: View, after: View) -> None:
        """Record a press, given the settled views around it."""
        self._later(lambda: self._record(press, before, after))

    def saw(self, view: View) -> None:
        """Take note of a view that came with no press."""
        if not view.asleep:
            self._later(lambda: self._follow(view))

    def close(self, last: View) -> None:
        """End the recording so that its replay ends on the view ``last``. If writing has failed,
        this raises that error."""
        with self._open:
            self._later(lambda: self._finish(last))
            self._thread.shutdown()
            if self._error:
                raise self._error

    def _later(self, work: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                try:
                    if not self._ended:
                        work()
                except _Strayed:
                    self._end(_STRAYED)
                    self._write(f"# {_STRAYED}")
            except Exception as error:  # the game goes on
                self._error = error
                self._end(f"The recording ends here: {error}")

        self._thread.submit(guarded)

    def _end(self, notice: str) -> None:
        self._ended = True
        self.notices.append(printable(notice))

    def _record(self, press: ButtonPress, before: View, after: View) -> None:
        if press.long or press.reset:
            self._started = True
        else:
            self._follow(before)
        if not self._started:
            return
        if after.asleep:  # it fell asleep just before the press
            self._follow(after)

        if press.reset:
            self._do(ScriptCommand("reset"))
        elif press.long:
            self._do(ScriptCommand("new-game"))
        elif press.button == Button.HINT:
            self._do_as_hinted(after)
        elif press.button != Button.ROLL:
            self._do(_COMMANDS[press.button])
        elif not _same_game(before, after):  # else it did nothing, or only woke the game
            self._do(ScriptCommand("roll", after.dice))
        self._confirm(after)

    def _do_as_hinted(self, hinted: View) -> None:
        """Record a hint as plain presses that lead to the same view, and then ``HINTED``."""
        replay = self._replay
        if dice := sorted(set(replay.view.held) ^ set(hinted.held)):
            self._do(ScriptCommand("hold", tuple(dice)))
        if hinted.roll_value is not None:  # the hint is a category
            for _ in CATEGORIES:
                if not _same_game(replay.view, hinted):
                    self._do(ScriptCommand("right"))
        elif not _same_game(replay.view, hinted):  # the hint left scoring mode, with the same holds
            self._do(ScriptCommand("roll", hinted.dice))
        if hinted.rolls:  # between turns HINT does nothing
            self._lines.append(HINTED)

    def _follow(self, view: View) -> None:
        """Bring the replay to a view that came without a press, such as sleep."""
        if not self._started:
            self._started = _same_game(self._replay.view, view)
            if not (self._started or self._waiting or view.asleep):
                self._waiting = True
                self.notices.append(_WAITING)
            return
        if view.asleep and not self._replay.view.asleep:
            self._do(_UNTIL_ASLEEP)
        self._confirm(view)

    def _finish(self, last: View) -> None:
        if last.asleep:  # not replayed, as that would keep the player waiting
            if self._started and not self._replay.view.asleep:
                self._write(str(_UNTIL_ASLEEP))
            return
        self._follow(last)
        if self._started and (last.high_score is None) != (self._replay.view.high_score is None):
            self._do(_UNTIL_SCORE if last.high_score is None else _COMMANDS[Button.HIGH_SCORE])
            self._confirm(last)

    def _do(self, command: ScriptCommand) -> None:
        carry_out(command, self._replay)
        self._lines.append(command)

    def _confirm(self, seen: View) -> None:
        if not _same_game(self._replay.view, seen):
            raise _Strayed
        while self._lines:
            self._write(str(self._lines.pop(0)))

    def _write(self, line: str) -> None:
        print(line, file=self._file, flush=True)
