"""From keys, a mouse or a finger to presses; and slips that must not be presses."""

from functools import partial

import pytest

from tests.needs import needs
from tests.sim.handheld.page.tab import ON, TURN
from tests.sim.web.tab import MOVE_TO, expect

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
            tab.wait(seconds)
            expect(tab.button(ON)).to_have_class("down")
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
        line = tab.guidance()
        for name in ("Roll", "Select", "Hold 1", "High score", ON):
            x, y = tab.middle(name)
            tab.touch("touchStart", (x, y))
            tab.wait(0.25)
            for distance in (10, 30, 50):
                tab.touch("touchMove", (x, y - distance))
            tab.touch("touchEnd")
            tab.wait(1)
            assert (tab.words(), tab.guidance()) == (before, line)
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

    @pytest.mark.parametrize("pointer", ["mouse", "finger"])
    def test_a_slow_page_judges_taps_by_when_they_were_made(self, visit, pointer):
        tab = visit(has_touch=True)
        tab.type("r")
        tab.throttle()
        tab.slow_taps(tab.middle("Select"), 0, 0.2, pointer=pointer)
        assert (tab.words()["Rolls used"], tab.words()["Arrow"]) == ("1", "aces")
        tab.slow_taps(tab.middle("Select"), 0.5, pointer=pointer)
        assert tab.words()["Rolls used"] == "0"

    def test_clicks_that_trail_their_taps_press_nothing_more(self, visit):
        no_clicks = "addEventListener('touchend', (event) => event.preventDefault());"
        tab = visit(has_touch=True, script=no_clicks)
        tab.type("r", "ArrowRight")
        for _ in range(2):
            tab.page.touchscreen.tap(*tab.middle("Right"))
        for _ in range(2):
            tab.button("Right").dispatch_event("click", {"detail": 1})
        tab.wait(1)
        assert tab.words()["Arrow"] == "threes"

    def test_a_short_press_that_is_handled_late_stays_short(self, visit):
        tab = visit()
        tab.type(*TURN)
        tab.keyboard.down("n")
        tab.wait(0.875)
        tab.page.evaluate("late = 0.25; stall(0.25)")
        tab.keyboard.up("n")
        tab.wait(1)
        assert not tab.is_new_game()

    @pytest.mark.parametrize("pointer", ["finger", "mouse on a slow page"])
    @pytest.mark.parametrize(
        ("opener", "closer"),
        [("Reset", "Keep them"), ("Look inside", "Close"), ("How to play", "Close")],
    )
    def test_a_tap_that_closes_something_presses_nothing_beneath(
        self, visit, opener, closer, pointer
    ):
        tab = visit(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True)
        tab.type("r", "Enter")
        before = tab.words()
        tab.click(opener)
        x, y = tab.middle(closer)
        tab.button("Select").evaluate(MOVE_TO, [x, y])
        if pointer == "finger":
            for seconds in (0.25, 1):
                tab.page.touchscreen.tap(x, y)
                tab.wait(seconds)
        else:
            tab.throttle()
            tab.slow_taps((x, y), 0, 0.25, pointer="mouse")
        expect(tab.button(closer)).to_be_hidden()
        assert tab.words() == before
        if pointer == "finger":
            tab.page.touchscreen.tap(x, y)
            tab.wait(1)
            assert tab.words()["Rolls used"] == "0"

    def test_a_double_tap_on_reset_does_not_answer_its_question(self, visit):
        tab = visit(has_touch=True)
        tab.type("r")
        tab.click("Reset")
        place = tab.middle("Erase both")
        tab.type("Escape")
        tab.button("Reset").evaluate(MOVE_TO, place)
        for seconds in (0.25, 1):
            tab.page.touchscreen.tap(*place)
            tab.wait(seconds)
        expect(tab.page.get_by_role("dialog")).to_be_visible()
        assert not tab.is_new_game()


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
