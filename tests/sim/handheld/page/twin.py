"""An engine that gets a page's presses in the same cycles, and says what the page must show."""

from tests.sim.web.tab import FRAMES_A_SECOND
from yahtzee_parts.edition import Edition
from yahtzee_sim.handheld.device import PRESS_S, lit_names
from yahtzee_sim.handheld.engines import open_engine
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.harness import FRAME_CYCLES, cycles_of
from yahtzee_sim.handheld.view import PROMPTS, prompting, read_view


class Twin:
    def __init__(self, seed, rules="handheld", engine="compiled"):
        self.engine = open_engine(engine, Edition.of(rules).with_coach(engine == "compiled"), seed)
        self._watch([Stimulus(4 * FRAME_CYCLES)])

    def press(self, button):
        """A tap, and the rest of its second."""
        press, frames = cycles_of(PRESS_S), 3
        self.engine.run([Stimulus(press, int(button)), Stimulus(frames * FRAME_CYCLES - press)])
        self._watch([Stimulus(FRAME_CYCLES)] * (FRAMES_A_SECOND - frames))

    def _watch(self, stimuli):
        pictures = self.engine.run(stimuli)
        self.lit = lit_names(pictures[-1])
        *_, flash = filter(prompting, pictures)
        self.flash = lit_names(flash)
        self.view = read_view(flash, flash & ~PROMPTS)

    def words(self):
        view = self.view
        parts = {
            "Dice": view.dice,
            "Held": view.held or ["none"],
            "Rolls used": [view.rolls],
            "Arrow": [view.arrow],
            "Roll value": [view.roll_value],
            "Score": [view.score],
            "High score": [view.high_score],
            "Sub-total": [view.sub_total],
            "Flashing": view.flashing,
            "Open": view.open,
        }
        return {
            label: ", ".join(map(str, values)).replace("-", " ")
            for label, values in parts.items()
            if values and None not in values
        }
