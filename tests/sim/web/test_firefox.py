"""A few turns of each game's page in Firefox."""

import pytest

from tests.sim.handheld.page.twin import Twin
from tests.sim.web.firefox import firefox
from yahtzee_sim.cli import main
from yahtzee_sim.handheld.device import Button

pytestmark = pytest.mark.full

LIT = "[...document.querySelectorAll('[data-segment].lit')].map(lit => lit.dataset.segment)"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


def page_of(game, folder):
    path = folder / f"{game}.html"
    assert main(["web", game, "--seed", "7", "-o", str(path)]) == 0
    return path


def test_the_handheld_plays_the_engines_game_and_keeps_it(tab, tmp_path):
    page, twin = page_of("handheld", tmp_path), Twin(7)
    tab.open(page)
    keys = {Button.ROLL: "r", Button.HINT: "t", Button.RIGHT: "ArrowRight", Button.SELECT: "Enter"}
    turn = [Button.ROLL, Button.HOLD_2, Button.HINT, Button.ROLL, Button.RIGHT, Button.SELECT]
    for button in [*turn * 3, Button.ROLL, Button.HOLD_1]:
        if button in keys:
            tab.type(keys[button])
        else:
            tab.click(f"[data-button={button.name}]")
        twin.press(button)
        assert set(tab.evaluate(LIT)) == twin.lit
    assert len(twin.view.open) == 10

    words = tab.text("#words")
    tab.open(page)
    assert tab.text("#words") == words and tab.text("#notice") == ""

    tab.click("#look")
    tab.click("[data-segment='label.score']")
    assert tab.text("#rms") == "0.66 Vdd RMS: dark"
    assert tab.problems == []
