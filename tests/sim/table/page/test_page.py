"""The page in Chromium, on a clock that the tests wind."""

import json
import re
from itertools import pairwise

import numpy as np
import pytest

from tests.needs import needs
from tests.sim.command import call
from tests.sim.table.page.tab import PHONE, SLOT
from tests.sim.table.play import FIXTURE, FIXTURE_LOG, line, rows_of
from tests.sim.web.tab import MOVE_TO, expect
from yahtzee_hdl.table.looks import LOOKS
from yahtzee_parts.model import scoring
from yahtzee_sim.table.machine import TableMachine

pytestmark = needs("compiled", "chromium")

SET_UP = "\n\n\nAnn\n\n"
GAMEPAD = "window.pad = null; navigator.getGamepads = () => [null, pad];"
WITH_FIXTURE = f"localStorage[{SLOT!r}] ??= {json.dumps(FIXTURE.read_text())};"


def twin(log):
    machine = TableMachine("classic", 0, terminal=False)
    machine.replay(log)
    machine.settle()
    return machine


def test_the_command_writes_one_small_file(capsys, tmp_path):
    path = tmp_path / "table.html"
    assert call(capsys, "web", "table", "-o", path).status == 0
    assert path.stat().st_size < 1_000_000 and "<b>classic</b>" in path.read_text()


def test_a_whole_match_against_the_computer(visit):
    tab = visit()
    tab.play("\n\n2\nAnn\n")
    tab.keyboard.press("ArrowLeft")
    tab.play("\n\n.")
    card = scoring.ScoreCard("classic")
    for category in sorted(scoring.CATEGORIES, key=lambda name: name == "chance"):
        faces = re.search(r"Dice: (.*)", "\n".join(tab.lines()))[1]
        card.enter(tuple(map(int, faces.split(", "))), category)
        tab.play("12345r\n..", seconds=0.8)  # the dots hurry the computer, and the next roll

    ours, theirs = map(int, line(tab.lines(), "ALL ROUNDS"))
    assert ours == card.total < theirs
    assert "THE WINNER IS NOVICE 2" in tab.news()
    assert line(rows_of(twin(tab.log())), "ALL ROUNDS") == [str(ours), str(theirs)]
    tab.play("\n")
    assert tab.shows("How many players") and tab.log() == ""


def test_the_canvas_has_the_gatewares_dots_and_colours(visit, sit):
    tab, seat = visit(script=WITH_FIXTURE), sit()
    seat.table.replay(FIXTURE_LOG)
    seat.type("")
    dots = tab.page.evaluate("""() => {
      const canvas = document.querySelector("canvas"), scale = canvas.width / 280;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return Array.from({ length: 280 * 216 }, (_, dot) => {
        const at = 4 * scale * (Math.floor(dot / 280) * canvas.width + dot % 280);
        return data[at] / 85 + 4 * data[at + 1] / 85 + 16 * data[at + 2] / 85;
      }).join();
    }""")
    picture = np.array(dots.split(","), int).reshape(24, 9, 40, 7)

    # The colours are found from the terminal's, which the gateware sends by another route.
    names = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
    styles = {
        ("bright" * ink.bright + names[ink.ansi], names[paper.ansi]): (ink.rgb, paper.rgb)
        for ink, paper in LOOKS.palette
    }
    glyphs = LOOKS.glyphs
    for row, (characters, cells) in enumerate(zip(seat.table.characters, seat.cells, strict=True)):
        for column, (character, cell) in enumerate(zip(characters, cells, strict=True)):
            ink, paper = (r + 4 * g + 16 * b for r, g, b in styles[cell.fg, cell.bg])
            drawn = [[ink if dot == "#" else paper for dot in dots] for dots in glyphs[character]]
            assert picture[row, :, column].tolist() == drawn, (row, column)


def test_the_text_says_what_pips_and_colours_show_and_announces_changes(visit):
    tab = visit(script=WITH_FIXTURE)
    assert tab.lines()[:2] == [
        "ROUND 2/2 Mary Ann (selected) NOVICE 2 EXPERT 3",
        "ACES open open open",
    ]
    assert "Dice: 6, 1, 5, 2, 1" in tab.lines()
    tab.play("5")
    (news,) = tab.news()
    assert news.startswith("KEEP KEEP ROLL (selected) ROLL KEEP")

    text = tab.page.get_by_role("region", name="The screen as text")
    assert text.bounding_box()["height"] == 1
    tab.button("Show the screen as text").click()
    assert text.bounding_box()["height"] > 400
    for part in (text, tab.button("Fire"), tab.button("Show the screen as text")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_dice_and_the_computer_keep_real_time(visit):
    tab = visit()
    tab.play("\n\n\n")
    tab.keyboard.press("ArrowLeft")
    tab.play("\n\n", seconds=0.375)
    assert SLOT not in tab.storage()  # they still tumble
    tab.wait(0.125)
    assert re.fullmatch(r"\d{5}", tab.log().split()[-1])
    tab.wait(0.5)
    assert "The computer plays. Fire hurries it" in tab.news()
    assert re.fullmatch(r"\d{5}", tab.log().split()[-1]) and len(tab.log().split()) == 9


def test_keys(visit):
    tab = visit()
    tab.play("\n \nJos")
    for key in ("é", "ł", "Dead", "x"):
        tab.page.dispatch_event("body", "keydown", {"key": key})
    tab.page.dispatch_event("body", "keydown", {"key": "b", "ctrlKey": True})
    tab.keyboard.press("Backspace")
    for _ in range(3):
        tab.keyboard.down("Enter")  # held, so it repeats
    tab.wait(0.25)
    assert "NAMES Josel" in tab.lines() and tab.shows("How many rounds")


def test_enter_is_fire_again_once_a_key_is_played_or_a_button_clicked(visit):
    tab = visit()
    tab.button("Mute").click()
    tab.play("\n")
    assert tab.shows("NO (selected)")

    tab.button("Mute").focus()
    tab.play("\n")
    assert tab.button("Mute").get_attribute("aria-pressed") == "false"
    tab.keyboard.press("ArrowLeft")
    tab.play("\n")
    assert tab.shows("THE OBJECT")


def test_the_touch_joystick(visit):
    tab = visit(**PHONE)

    def finger(kind, *names):
        tab.touch(f"touch{kind}", *map(tab.middle, names))

    for name in ("Fire", "Fire", "Fire", "Up", "Up", "Right"):  # each is over before a frame
        tab.page.touchscreen.tap(*tab.middle(name))
    tab.wait(0.5)
    finger("Start", "Up")
    tab.wait(1)  # the gateware repeats it
    finger("Move", "Right")
    finger("Move", "Down")
    finger("End")
    tab.page.touchscreen.tap(*tab.middle("Fire"))
    tab.wait(0.5)
    assert any(re.fullmatch("NAMES B[D-F]9", text) for text in tab.lines()), tab.lines()

    finger("Start", "Fire")  # a scroll
    finger("Move", "New match")
    finger("End")
    tab.wait(0.25)
    assert tab.shows("How many rounds")


def test_a_phone_types_a_name_with_its_own_keyboard(visit):
    tab = visit(**PHONE)
    field = tab.page.get_by_role("textbox", name="Name")

    def compose(text):
        end = {"selectionStart": len(text), "selectionEnd": len(text)}
        tab.devtools.send("Input.imeSetComposition", {"text": text, **end})

    def name_is(name):
        tab.wait(0.25)
        (shown,) = (text for text in tab.lines() if text.startswith("NAMES"))
        assert re.sub(r"\(selected\)|[_ ]", "", shown) == f"NAMES{name}".replace(" ", "")

    def unnamed_key(kind):
        send = "(field, how) => field.dispatchEvent(new InputEvent('beforeinput', how))"
        field.evaluate(send, {"inputType": kind})

    tab.tap("Fire", "Fire", "Up")
    expect(field).to_be_hidden()
    tab.tap("Fire")
    expect(field).to_be_focused()
    for text in (" ", " J", " Jo", " Joe"):
        compose(text)
    name_is("Joe")
    tab.keyboard.insert_text("Jose\u0301 ")  # the keyboard's correction
    name_is("Jose")
    tab.keyboard.type("Maria")
    name_is("Jose Mar")
    for _ in range(3):
        tab.keyboard.press("Backspace")
    name_is("Jose ")
    assert "up to 8 letters" in tab.notice()

    tab.tap("Left", "Left", "Up")
    shown = field.input_value()
    name_is(shown)
    assert shown != "Jose"
    tab.keyboard.insert_text("Оля")
    name_is("")
    assert field.input_value() == "" and "only Latin letters" in tab.notice()
    tab.keyboard.type("Jose M")
    name_is("Jose M")
    unnamed_key("insertLineBreak")
    expect(field).to_be_focused()
    tab.play("Zoë\n")
    expect(field).to_be_hidden()
    assert tab.notice() == ""
    assert {"NAMES Jose M", "Zoe"} <= {*tab.lines()} and tab.shows("How many rounds")


def test_two_thumbs_act_in_the_order_in_which_they_touched(visit):
    tab = visit(**PHONE)
    tab.tap("Fire")
    fire, left = tab.middle("Fire"), tab.middle("Left")
    tab.touch("touchStart", fire)  # NO, to the instructions
    tab.touch("touchStart", fire, left)
    tab.touch("touchEnd")
    tab.wait(0.5)
    assert "PLAYERS 3 (selected)" in tab.lines()

    tab.touch("touchStart", fire)
    tab.touch("touchMove", (fire[0] + 14, fire[1]))
    tab.touch("touchEnd")
    tab.wait(0.25)
    assert tab.shows("Spell a name")


@pytest.mark.slow
def test_a_quick_player_loses_no_entry_against_the_computer(visit):
    tab = visit()
    tab.play("\n\n2\nAnn")
    tab.type("Tab")
    tab.keyboard.press("ArrowLeft")
    tab.play("\n\n", seconds=0)
    for _ in range(13):
        assert any(tab.shows("Fire next") or tab.wait(0.125) for _ in range(20)), tab.lines()
        tab.wait(0.125)  # it has been on the screen for 0.35 s at most
        for key in "12345r":
            tab.play(key, seconds=0.15625)
        tab.wait(0.1875)
        tab.play("\n", seconds=0.15625)
        assert not tab.shows("TOO SOON")
        tab.play(".", seconds=0)
    tab.wait(2)
    assert tab.shows("THE WINNER IS")


def test_esc_closes_the_rules_and_a_new_match_offers_the_names(visit):
    tab = visit()
    tab.play(SET_UP + ".", seconds=0.5)
    match = tab.lines()
    tab.type("ArrowUp")
    assert tab.shows("SCORING")
    tab.type("Escape")
    tab.wait(0.25)
    assert tab.lines() == match
    tab.button("New match").click()
    tab.button("Erase it").click()
    expect(tab.page.get_by_role("application")).to_be_focused()
    tab.type("Enter", "Enter")
    assert "NAMES Ann" in tab.lines()


def test_a_phone_is_told_of_no_keys_and_reads_the_rules_in_a_match(visit):
    tab = visit(**PHONE)
    seen = tab.lines()
    for name in ["Fire"] * 5:
        tab.tap(name)
        seen += tab.lines()
    tab.wait(1)
    match = tab.lines()
    for name in ("Up", "Right", "Right", "Right"):
        tab.tap(name)
        seen += tab.lines()
    assert any(text.startswith("FULL HOUSE 25") for text in seen), seen
    tab.tap("Fire")
    assert tab.lines() == match
    words = " ".join([*seen, *match, tab.page.locator(".about").inner_text()])
    assert re.findall(r"\b(?:Ctrl|Enter|Space|Shift|H|R|1-5)\b", words) == []


def test_shift_tab_goes_back_in_the_set_up_unless_a_button_has_the_focus(visit):
    tab = visit()
    tab.play("\n\n\nAnn\n")
    tab.page.get_by_role("application").focus()
    tab.type("Shift+Tab")
    assert tab.shows("How many players")
    tab.button("Mute").focus()
    tab.type("Shift+Tab")
    expect(tab.page.get_by_role("application")).to_be_focused()


def test_a_paste_or_a_shortcut_plays_nothing(visit):
    tab = visit(script=WITH_FIXTURE)
    tab.wait(1)
    text = tab.page.get_by_role("heading", name="This is the hardware.")  # with an r, and spaces
    text.select_text()
    tab.keyboard.press("Control+c")
    tab.page.get_by_role("application").focus()
    for key in ("Control+v", "Shift+Insert", "Alt+r", "Alt+1", "Control+h", "Alt+Enter"):
        tab.keyboard.press(key)
        tab.wait(0.125)
    for key in ({"key": "r", "modifierAltGraph": True}, {"key": "ř"}):
        tab.page.dispatch_event("body", "keydown", key)
    tab.wait(1)
    assert tab.log() == FIXTURE_LOG


@pytest.mark.parametrize("way", ["key", "finger", "gamepad"])
def test_on_a_slow_page_a_fire_too_many_enters_nothing(visit, way):
    tab = visit(script=GAMEPAD, has_touch=True)
    tab.play(SET_UP + ".12345", seconds=1)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    place = tab.middle("Fire")

    def fire(late):
        tab.page.evaluate("seconds => { late = seconds; }", late)
        if way == "key":
            tab.keyboard.press("Enter")
        elif way == "finger":
            tab.page.touchscreen.tap(*place)
        else:
            tab.page.evaluate("""() => [true, false].forEach((pressed) => {
              const timestamp = performance.now() - 1000 * late;
              pad = { buttons: [{ pressed }], axes: [], timestamp };
              wind(2);
            })""")

    def is_at_the_card():
        tab.wait(1)
        return tab.shows("Fire enter")

    # One more than the dice take. Events come in a heap; a gamepad has only its present state.
    tab.page.evaluate("stall(0.78125)")
    for number in range(6):
        fire(late=0 if way == "gamepad" else (5 - number) * 0.15625)
    assert is_at_the_card()
    log = tab.log()
    fire(late=0.875)  # the clock has run on meanwhile
    assert is_at_the_card() and tab.log() == log
    fire(late=0)
    assert not is_at_the_card()


def test_a_tap_that_closes_the_question_does_not_fire(visit):
    tab = visit(script=WITH_FIXTURE, **PHONE)
    tab.click("New match")
    before, place = tab.lines(), tab.middle("Keep playing")
    tab.button("Fire").evaluate(MOVE_TO, place)
    for seconds in (0.25, 0.5):
        tab.page.touchscreen.tap(*place)
        tab.wait(seconds)
    expect(tab.page.get_by_role("dialog")).to_be_hidden()
    assert tab.lines() == before


def test_a_screen_readers_click_moves_the_joystick(visit):
    tab = visit()
    for name in ("Fire", "Left"):
        tab.button(name).dispatch_event("click")
    tab.wait(0.25)
    assert tab.shows("YES (selected)")


def test_a_gamepad(visit):
    tab = visit(script=GAMEPAD)

    def push(button=None, axes=(0, 0)):
        buttons = [{"pressed": number == button} for number in range(16)]
        for pad in ({"buttons": buttons, "axes": axes}, None):
            tab.page.evaluate("now => { pad = now; }", pad)
            tab.wait(1 / 16)
        tab.wait(1 / 16)

    push(0)
    push(1)
    push(12)
    push(axes=(0.3, -0.4))  # a stick at rest is never quite in the middle
    push(axes=(0.7, -0.7))
    assert "PLAYERS 2 (selected)" in tab.lines()
    push(axes=(0.2, 0.9))
    assert "PLAYERS 1 (selected)" in tab.lines()

    tab.play("\n\n\n.", seconds=2)
    before = tab.lines()
    tab.click("New match")
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    push(0)
    tab.wait(1)
    assert tab.lines() == before


LISTEN = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  heard.push([this.buffer.sampleRate, [...this.buffer.getChannelData(0)]]);
  start.call(this, when);
};"""


def test_the_sound_pin_is_played_unless_muted(visit):
    tab = visit(script=LISTEN)

    def hear(key):
        tab.play(key)
        return tab.page.evaluate("heard.splice(0)")

    chunks = hear("\n")
    samples = [sample for _, chunk in chunks for sample in chunk]
    rises = [at for at, (a, b) in enumerate(pairwise(samples)) if a < 0.5 <= b][-16:]
    assert chunks[0][0] / np.diff(rises).mean() == pytest.approx(880, rel=0.01)  # the cursor's A

    tab.button("Mute").click()
    assert hear("\n") == []
    tab.reload()
    assert hear("\n") == []
    tab.button("Mute").click()
    assert hear("\n")


def test_unmuting_is_enough_to_hear_the_computers(visit):
    tab = visit(script=LISTEN)
    tab.button("Mute").click()
    tab.play("\n\n\n")
    tab.keyboard.press("ArrowLeft")
    tab.play("\n\n", seconds=0.75)
    tab.reload()
    tab.button("Mute").click()
    tab.wait(3)
    assert tab.page.evaluate("heard.length")


def test_the_match_is_kept_even_as_the_dice_tumble(visit):
    tab = visit()
    tab.play(SET_UP + "1")
    first = tab.log()
    tab.play("r", seconds=0)
    tab.reload()
    tab.wait(0.25)
    assert re.fullmatch(rf"{first} r {first.split()[-2][0]}\d{{4}}", tab.log())
    assert "ROLL 2/3" in tab.lines() and tab.notice() == ""


def test_a_new_match_asks_first(visit):
    tab = visit(script=WITH_FIXTURE)
    tab.button("New match").click()
    tab.play("1\n", seconds=0.5)  # Enter is "Keep playing"
    assert tab.log() == FIXTURE_LOG and tab.shows("ROUND 2/2")

    tab.button("New match").click()
    tab.button("Erase it").click()
    tab.wait(0.25)
    assert tab.log() == "" and tab.shows("PRESS FIRE")
    tab.play("\n")
    assert tab.shows("NO (selected)")


def test_a_seeded_page_starts_afresh_and_leaves_the_save_alone(visit):
    tab = visit(seed=3, script=WITH_FIXTURE)
    tab.play(SET_UP + ".")
    assert tab.shows("ROUND 1/1") and tab.log() == FIXTURE_LOG


def test_a_tab_follows_another_and_never_overwrites_it(visit):
    first, second = visit(), visit()
    first.play(SET_UP + "1")
    log = first.log()
    second.page.wait_for_function(f"localStorage[{SLOT!r}]", polling=20)
    second.play("2")
    assert second.lines() == first.lines() and second.log() == log
    second.play("2")
    assert second.log() == f"{log} 2"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"version": 1, "rules": "classic", "log": "fire fi', "not JSON"),
        ('{"version": 2, "rules": "classic", "log": ""}', "later version"),
        ("null", "no version"),
        ('{"version": 1, "rules": "official", "log": ""}', "classic rules"),
        ('{"version": 1, "rules": "classic", "log": ["fire"]}', "classic rules"),
        ('{"version": 1, "rules": "classic", "log": "fire 77777"}', "word 2"),
    ],
)
def test_a_save_that_cannot_be_played_is_set_aside(visit, text, why):
    tab = visit(script=f"localStorage[{SLOT!r}] = {json.dumps(text)};")
    tab.play(SET_UP + ".")
    assert why in tab.notice() and tab.storage()[f"{SLOT}/aside-1"] == text
    assert "A n n" in tab.log()


def test_storage_that_is_full_costs_a_notice(visit):
    tab = visit(script="Storage.prototype.setItem = () => { throw new Error('full'); };")
    tab.play(SET_UP + ".")
    assert "will not keep" in tab.notice() and tab.shows("ROLL 1/3")


def test_the_screen_and_the_joystick_fit_each_window(visit):
    tab = visit(**PHONE)
    for width, height in [(320, 568), (390, 750), (750, 340), (820, 1100), (1280, 720)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.page.evaluate("document.documentElement.scrollWidth") == width
        for part in ("canvas", "#stick", "#fire", "#mute", "#new"):
            box = tab.page.locator(part).bounding_box()
            assert box["x"] >= 0 and box["y"] + box["height"] <= height, (width, part)
            assert min(box["width"], box["height"]) >= (216 if part == "canvas" else 44)
