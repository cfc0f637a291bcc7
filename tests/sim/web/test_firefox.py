"""A few turns of each game's page in Firefox."""

import pytest

from tests.needs import needs
from tests.sim.handheld.page.twin import Twin
from tests.sim.web.firefox import firefox
from yahtzee_sim.cli import main
from yahtzee_sim.handheld.device import Button

pytestmark = needs("firefox", "compiled")

LIT = "[...document.querySelectorAll('[data-segment].lit')].map(lit => lit.dataset.segment)"

LINES = "[...document.querySelectorAll('#text p')].map(line => line.textContent)"
COLOURS = """(canvas => new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
)).size)(document.querySelector("canvas"))"""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


def page_of(game, folder, *options):
    path = folder / f"{game}.html"
    assert main(["web", game, *options, "-o", str(path)]) == 0
    return path


def test_the_handheld_plays_the_engines_game_and_keeps_it(tab, tmp_path):
    page, twin = page_of("handheld", tmp_path, "--seed", "7"), Twin(7)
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


def test_the_table_game_plays_and_keeps_its_match(tab, tmp_path):
    page = page_of("table", tmp_path)
    tab.open(page)
    tab.wait(1)
    tab.type(*["Enter"] * 5)
    for still_open in (12, 11, 10):
        tab.wait(1)
        tab.type(*"12345r", "Enter")
        tab.wait(2)
        lines = tab.evaluate(LINES)
        assert " ".join(lines).split().count("open") == still_open
    assert tab.evaluate(COLOURS) > 3

    tab.open(page)
    tab.wait(2)
    assert tab.evaluate(LINES) == lines and tab.text("#notice") == ""
    assert tab.problems == []
