"""The inside panel."""

import re

import pytest

from tests.needs import needs
from tests.sim.web.tab import expect
from yahtzee_hdl import SEGMENTS, LfsrDice
from yahtzee_hdl.lfsr import shift_int
from yahtzee_sim.dice import lfsr_seed

pytestmark = needs("chromium", "compiled")


def test_it_is_off_at_first_and_shows_the_lfsr_clock_by_clock(visit):
    tab = visit()
    expect(tab.page.get_by_role("region", name="Inside")).to_be_hidden()
    tab.click("Look inside")
    tab.button("Stopped").click()
    first = tab.cycles()
    state = lfsr_seed(7)
    for _ in range(3 * (first - 1)):
        state = shift_int(state, LfsrDice.TAPS)
    for step in (1, 2):
        tab.click("One clock")
        for _ in range(3):
            state = shift_int(state, LfsrDice.TAPS)
        assert tab.cycles() == first + step
        expect(tab.page.locator("#lfsr-value")).to_have_text(f"0x{state:08x}")
        ones = "all => all.map(bit => Number(bit.classList.contains('one'))).reverse().join('')"
        assert tab.page.locator("#lfsr i").evaluate_all(ones) == f"{state:031b}"
    tab.click("1/32")
    assert tab.cycles() == first + 2 + 32

    tab.button("Look inside").click()
    tab.type("r")
    assert tab.words()["Rolls used"] == "1"  # closing it brought real time back


def test_it_shows_the_fsm_and_the_scorer(visit):
    tab = visit()
    tab.click("Look inside")
    state = tab.page.locator("#states [aria-current=true]")
    expect(state).to_have_text("TURN_START")
    tab.type("r", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    expect(state).to_have_text("SCORING")
    points = sum(map(int, tab.words()["Dice"].split(", ")))
    outputs = tab.page.locator("#scorer dd").all_text_contents()
    assert outputs == ["chance", str(points), "1", "0", "0"]


def test_it_shows_the_waveforms_across_any_segment(visit):
    tab = visit()
    tab.click("Look inside")

    def volts(row):
        path = tab.page.locator("#scope path").nth(row).get_attribute("d")
        heights = [float(y) for y in re.findall(r"V([\d.]+)", path)]
        return [(max(heights) - y) / (max(heights) - min(heights)) for y in heights]

    for common in range(4):
        frame = [0.5] * 4 * common + [0, 0, 1, 1] + [0.5] * 4 * (3 - common)
        assert volts(common) == 2 * frame

    tab.page.locator("[data-segment='label.score']").click()
    expect(tab.page.locator("#rms")).to_have_text("0.66 Vdd RMS: dark")
    tab.page.get_by_label("Probe").select_option("label.high-score")
    expect(tab.page.locator("#rms")).to_have_text("0.43 Vdd RMS: clear")


def test_a_click_on_any_shape_probes_its_segment(visit):
    tab = visit()
    tab.click("Look inside")
    probed = tab.page.locator("[data-segment] > *").evaluate_all("""all => all.map(shape => {
      const { x, y, width, height } = shape.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
      document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new MouseEvent("click", at));
      return [shape.parentNode.dataset.segment, document.getElementById("probed").value];
    })""")
    assert {tuple(pair) for pair in probed} == {(name, name) for name in SEGMENTS}


@pytest.mark.parametrize("way_out", ["Close", "Real time"])
def test_presses_wait_in_sight_for_a_stopped_clock_and_never_fire_at_once(visit, way_out):
    tab = visit()
    tab.click("Look inside")
    tab.click("Stopped")
    tab.type("r")
    assert tab.guidance() == "The clock is stopped. ROLL waits for it."
    tab.type("Enter", "Enter")
    assert tab.guidance() == "The clock is stopped. ROLL and 2 more wait for it."
    tab.click(way_out)
    assert tab.is_new_game()


def test_a_press_can_be_followed_clock_by_clock(visit):
    tab = visit()
    tab.click("Look inside")
    tab.click("Stopped")
    tab.type("r")
    tab.button("One clock").evaluate("step => { for (let n = 0; n < 40; n++) step.click(); }")
    expect(tab.page.locator("#states [aria-current=true]")).to_have_text("TUMBLING")


def test_the_scope_follows_a_reset_while_the_clock_is_stopped(visit):
    tab = visit()
    tab.click("Look inside")
    tab.page.get_by_label("Probe").select_option("rolls.1")
    tab.click("Roll")
    tab.click("Stopped")
    expect(tab.page.locator("#rms")).to_contain_text("dark")
    tab.click("Reset")
    tab.click("Erase both")
    assert tab.page.locator("#rms").text_content().endswith("clear")


def test_escape_closes_a_dialog_first_and_then_the_panel(visit):
    tab = visit()
    tab.click("Look inside")
    tab.type("?", "Escape")
    expect(tab.page.locator("#inside")).to_be_visible()
    tab.type("Escape")
    expect(tab.page.locator("#inside")).to_be_hidden()


def test_on_a_phone_on_its_side_the_game_is_played_beside_it(visit):
    tab = visit(viewport={"width": 844, "height": 390}, is_mobile=True, has_touch=True)
    tab.click("Look inside")
    for width, height in [(844, 390), (667, 375), (800, 360)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        panel = tab.page.locator("#inside").bounding_box()
        for part in tab.page.locator("#lcd, [data-button], #reset").all():
            box = part.bounding_box()
            assert box["x"] >= 0 and box["x"] + box["width"] <= panel["x"]
            assert box["y"] >= 0 and box["y"] + box["height"] <= height
            assert min(box["width"], box["height"]) >= 36
