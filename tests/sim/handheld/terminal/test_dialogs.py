from rich.text import Text

from yahtzee_hdl import HouseRules
from yahtzee_sim.handheld.terminal.dialogs import help_text
from yahtzee_sim.handheld.terminal.drawing import WIDTH


def test_the_help_fits_the_least_width_and_gives_the_points():
    text = Text.from_markup(help_text(HouseRules())).plain
    assert max(map(len, text.splitlines())) <= WIDTH - len("│  │")
    assert "35 more once SUB-TOTAL is 63" in text
    assert "a run of 4: 30; a run of 5: 40" in text


def test_it_gives_the_houses_figures():
    text = Text.from_markup(help_text(HouseRules(rolls=1, upper_target=105, yahtzee=60))).plain
    assert max(map(len, text.splitlines())) <= WIDTH - len("│  │")
    assert all(words in text for words in ["once a turn", "SUB-TOTAL is 105", "5 alike: 60"])
