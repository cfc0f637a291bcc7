"""A simulated handheld to drive from a program."""

from yahtzee_fpga.plumbing.errors import Failure
from yahtzee_hdl import Category, Rules
from yahtzee_hdl.rules import DICE, FACE

from .device import GAP_S, NEW_GAME_S, PRESS_S, Button, Picture
from .engines import Engine, open_engine
from .engines.base import Leg, Until, cycles_of
from .view import CATEGORIES, View, overlay, read_view

__all__ = ["MAX_WAIT_S", "SimulatedHandheld"]

MAX_WAIT_S = 3600

PRESS, GAP, NEW_GAME = map(cycles_of, (PRESS_S, GAP_S, NEW_GAME_S))
# Watching for a lit prompt and then for none tells flashing from steady. The limits are for a
# broken design: they add up to less than 1.5 s with the gap.
UNTIL_LIT, UNTIL_DARK = cycles_of(1.1), cycles_of(0.35)


class SimulatedHandheld:
    """The gateware, just powered up. Each action presses real buttons, waits for the LCD to settle,
    and returns the new :attr:`view`. Game time passes only during an action.

    Parameters
    ----------
    rules : Rules or str
    seed : int
        Any whole number from 0.
    engine : str
        ``auto``, ``python`` or ``compiled``.
    """

    #: What the LCD shows.
    view: View
    #: The same as segments, with the flashing ones lit.
    picture: Picture

    def __init__(
        self, *, rules: Rules | str = Rules.HANDHELD, seed: int = 0, engine: str | Engine = "auto"
    ) -> None:
        if not isinstance(engine, Engine):
            engine = open_engine(engine, Rules(rules), seed)
        self._engine = engine
        self._settle()

    def press(self, buttons: Button) -> View:
        """A short press."""
        return self._settle(Leg(PRESS, int(Button(buttons))))

    def roll(self, *faces: int | None) -> View:
        """Press ROLL. Five ``faces`` load the dice for this press; None leaves one to the LFSR."""
        if len(faces) not in (0, DICE) or any(f not in (None, 1, 2, 3, 4, 5, 6) for f in faces):
            raise ValueError(f"give no faces, or five that are each 1 to 6 or None, not {faces}")
        loaded = sum((face or 0) << FACE * index for index, face in enumerate(faces))
        return self._settle(Leg(PRESS, int(Button.ROLL), faces=loaded), faces=loaded)

    def hold(self, *dice: int) -> View:
        """Press the HOLD buttons of these dice (1 is the left one), one after the other."""
        if any(die not in range(1, DICE + 1) for die in dice):
            raise ValueError(f"the dice are 1 to {DICE}, not {dice}")
        for die in dice:
            self.press(Button[f"HOLD_{die}"])
        return self.view

    def score(self, category: Category | str) -> View:
        """Press RIGHT until the arrow flashes at ``category``, then SELECT.

        Raises ``YahtzeeError`` if it never gets there.
        """
        name = category.label if isinstance(category, Category) else category
        if name not in CATEGORIES:
            raise ValueError(f"category must be one of {', '.join(CATEGORIES)}, not {name!r}")
        presses = 0
        while self.view.arrow != name or "arrow" not in self.view.flashing:
            if presses == len(CATEGORIES):
                raise Failure(f"cannot score {name}: the arrow never flashes there")
            self.press(Button.RIGHT)
            presses += 1
        return self.press(Button.SELECT)

    def new_game(self) -> View:
        """Hold ON/NEW GAME long enough."""
        return self._settle(Leg(NEW_GAME, int(Button.NEW_GAME)))

    def reset(self) -> View:
        """Pulse RESET."""
        return self._settle(Leg(1, reset=True))

    def wait(self, seconds: float) -> View:
        """Let up to an hour of game time pass."""
        if not 0 <= seconds <= MAX_WAIT_S:
            raise ValueError(f"a wait is 0 to {MAX_WAIT_S} s, not {seconds!r}")
        return self._settle(Leg(cycles_of(seconds)))

    def _settle(self, *legs: Leg, faces: int = 0) -> View:
        *_, lit, dark = self._engine.run(
            [
                *legs,
                Leg(GAP, faces=faces),
                Leg(UNTIL_LIT, until=Until.LIT, faces=faces),
                Leg(UNTIL_DARK, until=Until.DARK),
            ]
        )
        self.view, self.picture = read_view(lit, dark), overlay(lit, dark)
        return self.view
