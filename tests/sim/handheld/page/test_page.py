"""The page in real Chromium."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations, cycle
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.sim.handheld.page.tab import HandheldTab
from tests.sim.handheld.page.twin import Twin
from tests.sim.web.tab import chromium
from yahtzee_hdl import LfsrDice
from yahtzee_hdl.lfsr import shift_int
from yahtzee_sim.dice import lfsr_seed
from yahtzee_sim.handheld.device import Button

KEYS = {
    Button.ROLL: ("r", "Roll"),
    **{Button[f"HOLD_{die}"]: (str(die), f"Hold {die}") for die in range(1, 6)},
    Button.LEFT: ("ArrowLeft", "Left"),
    Button.RIGHT: ("ArrowRight", "Right"),
    Button.SELECT: ("Enter", "Select"),
    Button.NEW_GAME: ("n", "On / New game"),
    Button.HIGH_SCORE: ("h", "High score"),
}
ON = "On / New game"
TURN = ("r", "Enter", "Enter")
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_new_game(tab):
    words = tab.words()
    return "Dice" not in words and words["Open"].count(",") == 12 and words["Score"] == "0"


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

        for turn in range(13):
            press(Button.ROLL)
            if turn < 5:
                press(Button[f"HOLD_{turn + 1}"], Button.ROLL, Button.ROLL)
                press(Button.LEFT if turn % 2 else Button.RIGHT)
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
        assert is_new_game(tab)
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


class TestButtons:
    @pytest.mark.parametrize("way", ["key", "mouse", "finger", "focus"])
    def test_new_game_needs_a_true_hold(self, visit, way):
        tab = visit(has_touch=True)
        x, y = tab.middle(ON)
        tab.page.mouse.move(x, y)
        devtools = tab.page.context.new_cdp_session(tab.page)

        def touch(kind, *points):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        down, up = {
            "key": (partial(tab.keyboard.down, "n"), partial(tab.keyboard.up, "n")),
            "focus": (partial(tab.keyboard.down, " "), partial(tab.keyboard.up, " ")),
            "mouse": (tab.page.mouse.down, tab.page.mouse.up),
            "finger": (partial(touch, "touchStart", {"x": x, "y": y}), partial(touch, "touchEnd")),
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
            assert is_new_game(tab) == starts_anew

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
        assert not is_new_game(tab)
        tab.keyboard.down("n")
        tab.page.evaluate("dispatchEvent(new Event('blur'))")
        tab.wait(2)
        assert not is_new_game(tab)

    def test_a_screen_reader_can_click_and_hold(self, visit):
        tab = visit()
        tab.button("Roll").evaluate("button => button.click()")
        tab.wait(1)
        assert tab.words()["Rolls used"] == "1"
        # The page lets go by a timer, so the hold must be wound in the same task.
        hold = tab.button("Hold On / New game down for me")
        hold.evaluate("button => { button.click(); wind(96); }")
        expect(tab.button(ON)).not_to_have_class("down")
        tab.wait(1)
        assert is_new_game(tab)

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
        assert is_new_game(tab)
        tab.type("Space")
        assert tab.words()["Rolls used"] == "1"


class TestKeeping:
    def test_a_reload_in_mid_game_changes_nothing(self, visit):
        tab, twin = visit(), Twin(7)
        for button in [Button.ROLL, Button.SELECT, Button.SELECT, Button.ROLL, Button.HOLD_4]:
            tab.type(KEYS[button][0])
            twin.press(button)
        tab.reload()
        assert tab.lit() == twin.lit
        tab.type("r")
        twin.press(Button.ROLL)
        assert tab.lit() == twin.lit

    def test_a_reload_finishes_a_press_and_lets_go_of_a_hold(self, visit):
        tab = visit()
        tab.keyboard.press("r")
        tab.keyboard.down("n")
        tab.reload()
        tab.wait(3)
        assert tab.words()["Rolls used"] == "1"

    def test_in_real_time_the_game_outlives_the_browser(
        self, playwright, page_file, problems, tmp_path
    ):
        start = partial(playwright.chromium.launch_persistent_context, tmp_path, **chromium())
        url = page_file("classic").as_uri()  # under these rules no roll ends a turn
        with start() as context:
            tab = HandheldTab(context, url, problems)
            tab.button("Roll").click()
            expect(tab.display).to_contain_text("Rolls used: 1")
            dice = tab.words()["Dice"]
        with start() as context:
            tab = HandheldTab(context, url, problems)
            tab.keyboard.press("n")  # a slow machine may have let it fall asleep
            expect(tab.display).to_contain_text(f"Dice: {dice}")

    def test_another_build_or_seed_has_a_drawer_of_its_own(self, visit):
        tab = visit()
        tab.type("r")
        for other in (visit(rules="classic"), visit(seed=None)):
            assert is_new_game(other)
            other.type(*TURN)
        tab.reload()
        tab.wait(1)
        assert tab.words()["Rolls used"] == "1"

    def test_a_damaged_or_misplaced_save_is_not_loaded(self, visit):
        other = visit(rules="classic")
        other.type("r")
        [foreign] = other.page.evaluate("Object.values(localStorage)")
        tab = visit()
        tab.type("r")
        tab.reload()
        saves = tab.page.evaluate("Object.entries(localStorage)")
        [(slot, sound)] = [(slot, text) for slot, text in saves if text != foreign]
        for text in ["", "null", sound[:-9], sound]:
            tab.page.evaluate("([slot, text]) => localStorage.setItem(slot, text)", [slot, text])
            tab.reload()
            tab.wait(1)
            assert is_new_game(tab) == (text != sound)

    def test_an_idle_tab_follows_the_game_and_does_not_undo_it(self, visit):
        idle = visit()
        idle.type("r")
        busy = visit()
        busy.type("3", "r")
        words = busy.words()
        saved = busy.page.evaluate("Object.values(localStorage)[0]")
        arrived = "saved => Object.values(localStorage)[0] === saved"
        assert any(idle.page.evaluate(arrived, saved) for _ in range(1000))
        idle.reload()
        idle.wait(1)
        assert idle.words() == words and words["Rolls used"] == "2"

    def test_without_storage_it_plays_and_says_so(self, visit):
        forbid = "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } });"
        tab = visit(script=forbid)
        tab.type("r")
        assert tab.words()["Rolls used"] == "1"
        expect(tab.page.get_by_role("alert")).to_contain_text("will not keep the game")

    def test_a_day_in_the_background_is_not_made_up_for(self, visit):
        tab = visit()
        tab.click("Look inside")
        tab.type("r")
        words, cycles = tab.words(), tab.cycles()
        tab.keyboard.down("n")
        tab.page.evaluate(HIDE)
        tab.page.evaluate("jump(86400)")
        assert 0 < tab.cycles() - cycles < 1024
        tab.wait(2)
        assert tab.words() == words


class TestLooks:
    @pytest.mark.parametrize("size", [(320, 568), (390, 664), (800, 360), (1280, 720)], ids=str)
    def test_it_fits_and_every_button_takes_a_finger(self, visit, size):
        width, height = size
        tab = visit(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
        case = tab.page.get_by_role("region", name="The handheld").bounding_box()
        assert case["x"] >= 0 and case["x"] + case["width"] <= width
        assert case["y"] >= 0 and case["y"] + case["height"] <= height
        for _, name in KEYS.values():
            box = tab.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 36, name
        for name in ("Roll", "Hold 5"):
            tab.button(name).tap()
            tab.wait(1)
        assert tab.words()["Held"] == "5"
        tab.button("Look inside").tap()
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width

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


class TestInside:
    def test_it_is_off_at_first_and_shows_the_lfsr_clock_by_clock(self, visit):
        tab = visit()
        expect(tab.page.get_by_role("region", name="Inside")).to_be_hidden()
        tab.click("Look inside")
        tab.button("Stopped").click()
        first = tab.cycles()
        state = lfsr_seed(7)
        for _ in range(first - 1):
            state = shift_int(state, LfsrDice.TAPS)
        for step in (1, 2):
            tab.click("One clock")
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

    def test_it_shows_the_fsm_and_the_scorer(self, visit):
        tab = visit()
        tab.click("Look inside")
        state = tab.page.locator("#states [aria-current=true]")
        expect(state).to_have_text("TURN_START")
        tab.type("r", "ArrowLeft", "ArrowLeft", "ArrowLeft")
        expect(state).to_have_text("SCORING")
        points = sum(map(int, tab.words()["Dice"].split(", ")))
        outputs = tab.page.locator("#scorer dd").all_text_contents()
        assert outputs == ["chance", str(points), "1", "0", "0"]

    def test_it_shows_the_waveforms_across_any_segment(self, visit):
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
