"""The handheld's page in Chromium."""

from tests.sim.web.tab import Tab
from yahtzee_sim.handheld.device import Button

KEYS = {
    Button.ROLL: ("r", "Roll"),
    **{Button[f"HOLD_{die}"]: (str(die), f"Hold {die}") for die in range(1, 6)},
    Button.LEFT: ("ArrowLeft", "Left"),
    Button.RIGHT: ("ArrowRight", "Right"),
    Button.SELECT: ("Enter", "Select"),
    Button.NEW_GAME: ("n", "On / New game"),
    Button.HIGH_SCORE: ("h", "High score"),
    Button.HINT: ("t", "Hint"),
}
ON = "On / New game"
TURN = ("r", "Enter", "Enter")
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class HandheldTab(Tab):
    @property
    def display(self):
        return self.page.get_by_role("status", name="Display")

    def words(self):
        """The screen reader's text, as ``{"Dice": "1, 2, 3, 4, 5", ...}``."""
        lines = self.display.locator("p").all_text_contents()
        return dict(line.removesuffix(".").split(": ") for line in lines if line)

    def lit(self):
        names = "all => all.map(segment => segment.dataset.segment)"
        return set(self.page.locator("[data-segment].lit").evaluate_all(names))

    def cycles(self):
        """The inside panel's count."""
        return int(self.page.locator("#clocks").text_content().split()[0])

    def guidance(self):
        return self.page.locator("#guidance").text_content()

    def is_new_game(self):
        words = self.words()
        return "Dice" not in words and words["Open"].count(",") == 12 and words["Score"] == "0"

    def hold_key(self, key, seconds):
        self.keyboard.down(key)
        self.wait(seconds)
        self.keyboard.up(key)
        self.wait(1)
