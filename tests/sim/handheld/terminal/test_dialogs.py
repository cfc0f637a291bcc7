from rich.text import Text

from yahtzee_sim.handheld.terminal.dialogs import HELP
from yahtzee_sim.handheld.terminal.drawing import WIDTH


def test_the_help_fits_the_least_width_and_gives_the_points():
    text = Text.from_markup(HELP).plain
    assert max(map(len, text.splitlines())) <= WIDTH - len("│  │")
    assert "35 more once SUB-TOTAL is 63" in text
    assert "a run of 4: 30; a run of 5: 40" in text
