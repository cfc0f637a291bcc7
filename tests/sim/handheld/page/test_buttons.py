"""From keys, a mouse or a finger to presses; and slips that must not be presses."""

from functools import partial

import pytest

from tests.needs import needs
from tests.sim.handheld.page.tab import ON, TURN
from tests.sim.web.tab import expect

pytestmark = needs("chromium", "compiled")


class TestButtons:
    @pytest.mark.parametrize("way", ["key", "mouse", "finger", "focus"])
    def test_new_game_needs_a_true_hold(self, visit, way):
        tab = visit(has_touch=True)
        x, y = tab.middle(ON)
        tab.page.mouse.move(x, y)
        down, up = {
            "key": (partial(tab.keyboard.down, "n"), partial(tab.keyboard.up, "n")),
            "focus": (partial(tab.keyboard.down, " "), partial(tab.keyboard.up, " ")),
            "mouse": (tab.page.mouse.down, tab.page.mouse.up),
            "finger": (partial(tab.touch, "touchStart", (x, y)), partial(tab.touch, "touchEnd")),
        }[way]
        tab.type(*TURN)
        if way == "focus":
            tab.button(ON).focus()
        for seconds, starts_anew in [(0.9, False), (1.4, True)]:
            down()
            expect(tab.button(ON)).to_have_class("down")
            tab.wait(seconds)
            up()
            expect(tab.button(ON)).not_to_have_class("down")
            tab.wait(1)
            assert tab.is_new_game() == starts_anew

    def test_keys_faster_than_the_debouncer_all_count_in_order(self, visit):
        tab = visit()
        tab.type("r")
        tab.keyboard.type("12234R")
        tab.wait(2)
        assert (tab.words()["Held"], tab.words()["Rolls used"]) == ("1, 3, 4", "2")

    def test_repeats_and_shortcuts_press_nothing(self, visit):
        tab = visit()
        tab.type("r", "Alt+2", "Control+3", "Meta+4")
        for _ in range(4):
            tab.keyboard.down("1")
            tab.wait(0.25)
        assert tab.words()["Held"] == "1"

    def test_a_button_comes_up_when_the_pointer_or_the_focus_has_left(self, visit):
        tab = visit()
        tab.type("r")
        tab.page.mouse.move(*tab.middle(ON))
        tab.page.mouse.down()
        tab.page.mouse.move(1, 1)
        tab.page.mouse.up()
        tab.wait(2)
        assert not tab.is_new_game()
        tab.keyboard.down("n")
        tab.page.evaluate("dispatchEvent(new Event('blur'))")
        tab.wait(2)
        assert not tab.is_new_game()

    def test_a_screen_reader_can_click_and_hold(self, visit):
        tab = visit()
        tab.button("Roll").evaluate("button => button.click()")
        tab.wait(1)
        assert tab.words()["Rolls used"] == "1"
        tab.wait(31)  # it works from sleep too
        tab.button("Hold On / New game down for me").evaluate("button => button.click()")
        tab.wait(2)
        assert tab.is_new_game()

    def test_reset_asks_first(self, visit):
        tab = visit()
        tab.type("r")
        before = tab.words()
        for answer in ("Enter", "Escape"):
            tab.button("Reset").click()
            expect(tab.page.get_by_role("dialog")).to_be_visible()
            tab.type("r", answer)
            expect(tab.page.get_by_role("dialog")).to_be_hidden()
            assert tab.words() == before
        tab.button("Reset").click()
        tab.click("Erase both")
        assert tab.is_new_game()
        tab.type("Space")
        assert tab.words()["Rolls used"] == "1"


class TestNewGame:
    def test_a_click_says_to_hold_until_the_player_moves_on(self, visit):
        tab = visit()
        tab.type("r")
        before = tab.guidance()
        for move_on in (partial(tab.wait, 4), partial(tab.type, "1")):
            tab.click(ON)
            assert tab.guidance().startswith("Hold for a new game")
            move_on()
            assert tab.guidance() == before

    def test_it_starts_if_and_only_if_the_bar_has_filled(self, visit):
        tab = visit()
        bar = tab.page.get_by_role("progressbar")
        expect(bar).to_be_hidden()
        for frames in (32, 63, 66, 67, 70):  # at several moments of the gateware's slow timer
            tab.type(*TURN)
            tab.keyboard.down("n")
            tab.wait(frames / 64)
            position = bar.evaluate("bar => bar.position")
            assert position == pytest.approx(min(1, frames / 66), abs=0.01)
            tab.keyboard.up("n")
            tab.wait(1)
            assert tab.is_new_game() == (position == 1)

    def test_a_hold_that_wakes_the_game_loses_nothing(self, visit):
        tab = visit()
        tab.type(*TURN)
        before = tab.words()
        tab.wait(31)
        tab.keyboard.down("n")
        tab.wait(3)
        assert tab.words() == before and "let go and hold it again" in tab.guidance()
        tab.keyboard.up("n")
        tab.hold_key("n", 1.5)
        assert tab.is_new_game()


class TestSlips:
    @pytest.mark.parametrize("height", [568, 2000], ids=["scrolls", "cannot scroll"])
    def test_a_swipe_that_starts_on_a_button_presses_nothing(self, visit, height):
        tab = visit(viewport={"width": 320, "height": height}, is_mobile=True, has_touch=True)
        tab.type("r")
        before = tab.words()
        for name in ("Roll", "Select", "Hold 1"):
            x, y = tab.middle(name)
            tab.touch("touchStart", (x, y))
            tab.wait(0.25)
            for distance in (10, 30, 50):
                tab.touch("touchMove", (x, y - distance))
            tab.touch("touchEnd")
            tab.wait(1)
            assert tab.words() == before
        assert (tab.page.evaluate("scrollY") > 0) == (height == 568)

    @pytest.mark.parametrize("pointer", ["mouse", "finger"])
    def test_a_double_click_neither_scores_nor_rerolls(self, visit, pointer):
        tab = visit(has_touch=True)
        click = tab.page.mouse.click if pointer == "mouse" else tab.page.touchscreen.tap

        def twice(name, gap):
            for seconds in (gap, 1):
                click(*tab.middle(name))
                tab.wait(seconds)
            return tab.words()

        tab.type("r")
        before = tab.words()
        tab.wait(31)
        assert twice("Roll", 0.3) == before
        assert (
            twice("Select", 0.3).items() >= {"Rolls used": "1", "Flashing": "roll, select"}.items()
        )
        assert twice("Roll", 0.2)["Rolls used"] == "2"  # back to the dice, and a roll: as meant
        assert twice("Select", 0.5)["Rolls used"] == "0"


class TestFocus:
    def test_the_legend_is_right_with_and_without_it(self, visit):
        tab = visit()
        selects = tab.page.get_by_text("Select the one at the flashing arrow")
        tab.button("Roll").focus()
        expect(selects).to_be_hidden()
        tab.type("Enter")
        assert tab.words()["Rolls used"] == "1"
        tab.type("ArrowRight", "ArrowRight")
        expect(selects).to_be_visible()
        tab.type("Enter")
        assert tab.words()["Rolls used"] == "0" and "twos" not in tab.words()["Open"]

    def test_keys_in_the_probe_list_stay_there(self, visit):
        tab = visit()
        tab.click("Look inside")
        tab.page.get_by_label("Probe").focus()
        tab.type("r")
        assert tab.is_new_game()
        assert tab.page.get_by_label("Probe").input_value().startswith("roll")
