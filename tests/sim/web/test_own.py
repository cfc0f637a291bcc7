"""Both pages, with house rules and with a part of the user's own."""

import pytest

from tests.needs import needs
from tests.own_parts import write
from tests.sim.command import call
from tests.sim.handheld.page.tab import HandheldTab
from tests.sim.table.page.tab import TableTab
from tests.sim.web.fixtures import *  # noqa: F403

pytestmark = [needs("chromium", "compiled"), pytest.mark.slow]


@pytest.fixture
def visit(open_tab, tmp_path, capsys):
    def visit(kind, *words):
        path = tmp_path / "page.html"
        assert call(capsys, "web", *words, "-o", path).status == 0
        return open_tab(path.as_uri(), kind)

    return visit


def test_two_rolls_have_two_marks_and_a_save_of_their_own(visit, tmp_path):
    (house := tmp_path / "house.toml").write_text("rolls = 2")
    tab = visit(HandheldTab, "--rules", house)
    tab.type("r", "r")
    assert tab.page.locator("[data-segment^='rolls.']:not(:empty)").count() == 2
    assert "up to 2 rolls" in tab.page.locator("#guide").text_content()
    assert list(tab.storage()) == ["yahtzee/handheld/handheld,rolls=2"]
    before = tab.words()
    tab.reload()
    tab.type("r")
    assert tab.words()["Dice"] == before["Dice"]


def test_a_handheld_whose_scorer_allows_nothing_can_be_reset_and_saves_nothing(visit, tmp_path):
    never = write(tmp_path, "scorer", "= unfilled[category]", "= 0")
    tab = visit(HandheldTab, f"--use=scorer={never}", f"--use=dice={write(tmp_path, 'dice')}")
    tab.type("r")
    assert "Dice" in tab.words()
    tab.type("t", "Enter", "Enter")
    tab.click("Reset")
    tab.wait(1)
    tab.click("Erase both")
    tab.wait(1)
    assert tab.is_new_game() and tab.storage() == {}


def test_a_table_whose_scorer_allows_nothing_goes_on_drawing_and_saves_nothing(visit, tmp_path):
    never = write(tmp_path, "scorer", "= unfilled[category]", "= 0")
    tab = visit(TableTab, "table", f"--use=scorer={never}")
    tab.wait(0.25)
    tab.play("\n\n\nAnn\n\n", 2)
    tab.play("12345r", 2)
    assert tab.shows("Ann") and tab.storage() == {}
