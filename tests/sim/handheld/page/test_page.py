"""The page in real Chromium: play, and looks."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations, cycle
from threading import Thread

import pytest

from tests.needs import needs
from tests.sim.handheld.page.tab import KEYS
from tests.sim.handheld.page.twin import Twin
from tests.sim.web.tab import expect
from yahtzee_sim.handheld.device import Button
from yahtzee_sim.handheld.guidance import ASLEEP, GUIDANCE, guidance

pytestmark = needs("chromium", "compiled")

FITS = """part => part.scrollWidth <= part.clientWidth
  && part.getBoundingClientRect().right <= document.documentElement.clientWidth"""
IN_VIEW = """part => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const corners = [[left + 15, top + 15], [right - 15, bottom - 15]];
  return corners.every(corner => part.contains(document.elementFromPoint(...corner)));
}"""
OVERFLOWING = """lines => lines.filter(line => {
  const guidance = document.getElementById("guidance");
  guidance.textContent = line;
  return guidance.scrollHeight > guidance.clientHeight + 2;
})"""


def unordered(words):
    return words | {"Flashing": set(words["Flashing"].split(", "))}


class TestPlay:
    def test_a_whole_game_by_clicks_and_keys_is_the_engines_game(self, visit):
        tab, twin = visit(), Twin(7)
        places = {button: tab.middle(name) for button, (_, name) in KEYS.items()}
        by_key = cycle([True, False, False, True, True, False, True])

        def press(*buttons):
            for button in buttons:
                if next(by_key):
                    tab.keyboard.press(KEYS[button][0])
                else:
                    tab.page.mouse.click(*places[button])
                tab.wait(1)
                twin.press(button)
                assert tab.lit() == twin.lit
                assert unordered(tab.words()) == unordered(twin.words())
                assert tab.guidance() == guidance(twin.flash, new_game="Hold ON / NEW GAME")
            return twin.view.flashing

        for turn in range(13):
            press(Button.ROLL)
            if turn < 5:
                press(Button[f"HOLD_{turn + 1}"], Button.ROLL, Button.ROLL)
                press(Button.LEFT if turn % 2 else Button.RIGHT)
            elif turn < 9:
                while twin.view.rolls and "select" not in press(Button.HINT):
                    press(Button.ROLL)
            while twin.view.rolls:
                press(Button.SELECT)
        assert "game over" in tab.words()["Flashing"]
        score = tab.words()["Score"]
        assert int(score) > 0

        tab.keyboard.down("n")
        tab.wait(1.5)
        tab.keyboard.up("n")
        tab.reload()
        tab.wait(1)
        assert tab.is_new_game()
        tab.type("h")
        assert tab.words()["High score"] == score

        tab.button("Reset").click()
        tab.click("Erase both")
        tab.type("h")
        assert tab.words()["High score"] == "0"

    def test_a_seed_gives_the_dice_of_the_python_engine(self, visit):
        tab, twin = visit("classic", 2**70), Twin(2**70, "classic", "python")
        tab.type("Space")
        twin.press(Button.ROLL)
        assert tab.words()["Dice"] == twin.words()["Dice"]

    def test_without_a_seed_each_fresh_game_is_its_own(self, visit):
        tab, states = visit(seed=None), set()
        for _ in range(2):
            tab.click("Look inside")
            states.add(tab.page.locator("#lfsr-value").text_content())
            tab.reload()
        tab.click("Look inside")
        for _ in range(2):
            tab.button("Reset").click()
            tab.button("Erase both").click()
            tab.button("Stopped").click()
            states.add(tab.page.locator("#lfsr-value").text_content())
        assert len(states) == 4

    def test_it_sleeps_says_so_and_wakes(self, visit):
        tab = visit()
        tab.type("r", "2")
        before = tab.words()
        tab.wait(31)
        assert (tab.lit(), list(tab.words())) == (set(), ["Asleep"])
        expect(tab.page.locator("#asleep")).to_be_visible()
        assert tab.guidance() == ASLEEP
        tab.type("n")
        assert tab.words() == before
        expect(tab.page.locator("#asleep")).to_be_hidden()

    def test_it_runs_from_a_static_host(self, visit, page_file):
        path = page_file()
        handler = partial(SimpleHTTPRequestHandler, directory=path.parent)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            tab = visit(url=f"http://127.0.0.1:{server.server_port}/{path.name}")
            tab.type("r")
            assert tab.words()["Rolls used"] == "1"
            tab.page.context.close()
            server.shutdown()

    @pytest.mark.parametrize("rules", ["handheld", "official", "classic"])
    def test_a_hint_shows_within_three_tenths_of_a_second(self, visit, rules):
        tab = visit(rules)
        tab.type("r")
        assert tab.words()["Flashing"] == "roll, hold, select"
        tab.keyboard.press("t")
        tab.wait(0.29)
        assert tab.words()["Flashing"] in ("roll", "select")
        assert tab.guidance().startswith("The coach would")

    def test_the_guide_opens_by_its_button_or_key_and_takes_no_game_keys(self, visit):
        tab = visit()
        guide = tab.page.get_by_role("dialog", name="How to play")
        for show in (tab.button("How to play").click, partial(tab.keyboard.press, "?")):
            show()
            expect(guide).to_contain_text("A small straight")
            tab.type("r", "Enter")
            expect(guide).to_be_hidden()
            assert tab.is_new_game()


class TestLooks:
    @pytest.mark.parametrize("size", [(320, 568), (390, 664), (800, 360), (1280, 720)], ids=str)
    def test_it_fits_and_every_button_takes_a_finger(self, visit, size):
        width, height = size
        tab = visit(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
        case = tab.page.get_by_role("region", name="The handheld").bounding_box()
        assert case["x"] >= 0 and case["x"] + case["width"] <= width
        assert case["y"] >= 0 and case["y"] + case["height"] <= height
        for name in [*(name for _, name in KEYS.values()), "Reset", "How to play"]:
            box = tab.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 36, name
        well = tab.page.locator(".well").bounding_box()
        assert tab.middle("Roll")[0] == pytest.approx(well["x"] + well["width"] / 2, abs=0.5)
        sizes = "all => all.map(words => parseFloat(getComputedStyle(words).fontSize))"
        labelled = tab.page.locator(".handheld button:not(:empty), #guidance")
        assert min(labelled.evaluate_all(sizes)) >= 12
        lines = [line.format(new_game="Hold ON / NEW GAME") for _, line in GUIDANCE]
        assert tab.page.evaluate(OVERFLOWING, lines) == []
        for name in ("Roll", "Hold 5"):
            tab.button(name).tap()
            tab.wait(1)
        assert tab.words()["Held"] == "5"

        def tap(name):
            tab.button(name).tap()
            tab.wait(0.5)  # any sooner, the next might be half of a double tap

        tap("How to play")
        assert tab.page.locator("#guide").evaluate(FITS)
        tap("Close")

        tap("Look inside")
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
        assert tab.page.locator("#inside").evaluate(FITS)
        assert tab.page.locator("#lcd").evaluate(IN_VIEW)
        tap("Close")
        expect(tab.page.locator("#inside")).to_be_hidden()

    def test_the_focus_shows_on_roll_and_brings_out_the_hold_button(self, visit):
        tab = visit()
        tab.button("Select").focus()
        tab.keyboard.press("Tab")
        expect(tab.button("Roll")).to_have_css("outline-color", "rgb(255, 255, 255)")
        hold = tab.button("Hold On / New game down for me")
        assert hold.bounding_box()["height"] < 5
        hold.focus()
        assert hold.bounding_box()["height"] >= 44 and hold.evaluate(IN_VIEW)

    @pytest.mark.parametrize("motion", ["no-preference", "reduce"])
    def test_segments_fade_and_buttons_move_unless_motion_is_reduced(self, visit, motion):
        tab = visit(reduced_motion=motion)
        finish = "document.getAnimations().forEach(animation => animation.finish())"
        tab.page.evaluate(finish)
        fades = tab.page.evaluate("""() => {
          wind(16);
          return document.getAnimations().map(fade => fade.effect.target.dataset.segment);
        }""")
        assert ("prompt.roll" in fades) == (motion != "reduce")

        rest = tab.middle("Roll")
        tab.keyboard.down("r")
        tab.page.evaluate(finish)
        assert (tab.middle("Roll")[1] > rest[1]) == (motion != "reduce")
        expect(tab.page.locator("[data-segment='label.score']")).to_have_css("opacity", "1")
        expect(tab.page.locator("[data-segment='prompt.joker']")).to_have_css("opacity", "0.07")

    def test_no_two_parts_of_the_lcd_overlap(self, visit):
        boxes = (
            visit()
            .page.locator("[data-segment]")
            .evaluate_all("""all => all.map(segment => {
          const { x, y, width, height } = segment.getBBox();
          return [segment.dataset.segment, x, y, x + width, y + height];
        })""")
        )
        for (a, *first), (b, *second) in combinations(boxes, 2):
            one_glyph = a.count(".") == 2 and a.rpartition(".")[0] == b.rpartition(".")[0]
            apart = any(first[n + 2] < second[n] or second[n + 2] < first[n] for n in (0, 1))
            assert one_glyph or apart, (a, b)
