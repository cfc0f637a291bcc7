"""A simulated handheld to drive from a program."""

from decimal import Decimal
from numbers import Real

from amaranth.lib import wiring

from yahtzee_hdl import Category, Rules
from yahtzee_hdl.rules import DICE, AnyRules
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import Failure, UsageError

from ...dice import is_whole, loaded_faces
from ..device import BUSY_S, DARK_S, GAP_S, LONG_PRESS_S, PRESS_S, Button, Picture
from ..engines import Engine, open_engine
from ..engines.base import Stimulus, Until
from ..harness import cycles_of
from ..review.choices import Review
from ..review.reviewer import reviewer_for
from ..view import CATEGORIES, View, is_ready, overlay, read_view

__all__ = ["MAX_WAIT_S", "SimulatedHandheld"]

MAX_WAIT_S = 3600


class SimulatedHandheld:
    """The gateware, just powered up. Each action presses real buttons, waits for the LCD to settle,
    and returns the new :attr:`view`. Game time passes only during an action.

    Parameters
    ----------
    rules : Rules, str or HouseRules
    seed : int
        Any whole number from 0.
    engine : str
        ``auto``, ``python`` or ``compiled``.
    coach : bool
        Adds the coach, and so :meth:`hint`.
    judge : bool
        Adds the coach and the exact solver, for :meth:`review`. It needs the ``compiled`` extra.
    scorer, dice, glass, control : component, optional
        Parts of your own; see docs/build-it-yourself.md.
    """

    #: What the LCD shows.
    view: View
    #: The same as segments, with the flashing ones lit.
    picture: Picture

    def __init__(
        self,
        *,
        rules: AnyRules = Rules.HANDHELD,
        seed: int = 0,
        engine: str | Engine = "auto",
        coach: bool = False,
        judge: bool = False,
        scorer: wiring.Component | None = None,
        dice: wiring.Component | None = None,
        glass: wiring.Component | None = None,
        control: wiring.Component | None = None,
    ) -> None:
        if not isinstance(engine, Engine):
            edition = Edition.of(rules).with_coach(coach or judge)
            edition = edition.with_parts(scorer=scorer, dice=dice, glass=glass, control=control)
            engine = open_engine(engine, edition, seed)
        self._reviewer = reviewer_for(engine.rules, engine.edition.scorer) if judge else None
        engine.notes_moves |= judge
        self._engine, self.rules = engine, engine.rules
        self._settle()

    def press(self, buttons: Button) -> View:
        """A short press."""
        return self._settle(Stimulus(cycles_of(PRESS_S), self._engine.pins_for(Button(buttons))))

    def hint(self) -> View:
        """Press HINT. Raises ``YahtzeeError`` if there is no coach."""
        return self.press(Button.HINT)

    def review(self) -> Review:
        """What each choice of this game has cost. Raises ``YahtzeeError`` without ``judge``, and
        with a scorer for which the game cannot be solved."""
        if not self._reviewer:
            raise UsageError("this handheld has no judge: add judge=True")
        return self._reviewer.report(self._engine.save()).review

    def roll(self, *faces: int | None) -> View:
        """Press ROLL. Five ``faces`` load the dice for this press; None leaves one to the LFSR."""
        loaded = loaded_faces(faces) if faces else 0
        return self._settle(Stimulus(cycles_of(PRESS_S), Button.ROLL, faces=loaded), faces=loaded)

    def hold(self, *dice: int) -> View:
        """Press the HOLD buttons of these dice (1 is the left one), one after the other."""
        if not all(is_whole(die, 1, DICE) for die in dice):
            raise ValueError(f"the dice are 1 to {DICE}, not {dice}")
        for die in dice:
            self.press(Button[f"HOLD_{int(die)}"])
        return self.view

    def score(self, category: Category | str) -> View:
        """Press RIGHT until the arrow flashes at ``category``, then SELECT.

        Raises ``YahtzeeError`` if it never gets there, and names where the arrow did stop.
        """
        name = category.label if isinstance(category, Category) else category
        if name not in CATEGORIES:
            raise ValueError(f"category must be one of {', '.join(CATEGORIES)}, not {name!r}")
        stops = [self._flashing_arrow()]
        while stops[-1] != name:
            if len(stops) > len(CATEGORIES):
                others = ", ".join(other for other in CATEGORIES if other in stops)
                where = f"only at {others}" if others else "nor anywhere else"
                raise Failure(f"cannot score {name}: the arrow never flashes there, {where}")
            self.press(Button.RIGHT)
            stops.append(self._flashing_arrow())
        return self.press(Button.SELECT)

    def new_game(self) -> View:
        """Hold ON/NEW GAME long enough."""
        return self._settle(Stimulus(cycles_of(LONG_PRESS_S), Button.NEW_GAME))

    def reset(self) -> View:
        """Pulse RESET."""
        return self._settle(Stimulus(1, reset=True))

    def wait(self, seconds: float) -> View:
        """Let up to an hour of game time pass."""
        if not (isinstance(seconds, Real | Decimal) and 0 <= float(seconds) <= MAX_WAIT_S):
            raise ValueError(f"a wait is 0 to {MAX_WAIT_S} s, not {seconds!r}")
        return self._settle(Stimulus(cycles_of(float(seconds))))

    def _flashing_arrow(self) -> str | None:
        return self.view.arrow if "arrow" in self.view.flashing else None

    def _fault(self, lit: Picture) -> str | None:
        """How a user's part has stopped the game, if it has."""
        breach, busy = self._engine.probe({}, ["breach", "busy"])
        if breach:
            return "the control gave a roll or an enter that the game does not allow"
        if is_ready(lit):
            return None
        if busy:
            return "the dice never come to rest, as their source gives no valid face"
        return "no prompt comes: the control is not ready, or the scorer allows no category"

    def _settle(self, *stimuli: Stimulus, faces: int = 0) -> View:
        """Run ``stimuli``. Then watch one whole flash, to see which segments are flashing."""
        *_, lit, dark = self._engine.run(
            [
                *stimuli,
                Stimulus(cycles_of(GAP_S), faces=faces),
                Stimulus(cycles_of(BUSY_S), until=Until.LIT, faces=faces),
                Stimulus(cycles_of(DARK_S), until=Until.DARK),
            ]
        )
        self.picture = overlay(lit, dark)
        if self._engine.edition.own_parts and (fault := self._fault(lit)):
            raise Failure(f"{fault}; `yahtzee check` finds what is wrong with a part")
        try:
            self.view = read_view(lit, dark)
        except ValueError as error:  # only a part of the user's own does that
            raise Failure(f"{error}; `yahtzee check` finds what is wrong with a part") from None
        return self.view
