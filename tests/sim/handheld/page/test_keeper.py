"""What the page keeps between visits, and between tabs."""

import json
from functools import partial

from tests.needs import needs
from tests.sim.handheld.page.tab import HIDE, TURN, HandheldTab
from tests.sim.handheld.saves.samples import WRONG_FIELDS
from tests.sim.web.tab import chromium, expect
from yahtzee_sim.handheld.saves.format import Save

pytestmark = needs("chromium", "compiled")

SLOT = "yahtzee/handheld/handheld"
SAVE = {
    "version": 3,
    "choices": [],
    "moves": [],
    "rules": "handheld",
    "phase": "scoring",
    "dice": [6, 6, 6, 2, 3],
    "held": [1, 2, 3],
    "rolls": 1,
    "open": ["aces", "sixes", "yahtzee"],
    "arrow": "sixes",
    "score": 120,
    "upper": 42,
    "has_fifty": False,
    "bonus": False,
    "high_score": 176,
    "asleep": False,
}


def opened(visit, save):
    tab = visit(seed=None)
    tab.store({SLOT: json.dumps(save)})
    tab.reload()
    return tab


def high_score(tab):
    tab.type("h")
    return int(tab.words()["High score"])


def test_a_reload_in_mid_game_changes_nothing(visit):
    tab = visit()
    tab.type(*TURN, "r", "4")
    before = tab.words()
    tab.reload()
    assert tab.words() == before
    tab.type("r")
    assert tab.words()["Rolls used"] == "2"
    assert tab.words()["Dice"].split(", ")[3] == before["Dice"].split(", ")[3]


def test_each_press_is_saved_at_once_in_the_terminals_format(visit):
    tab = visit("official", None)
    tab.type("r", "2")
    save = json.loads(tab.storage()["yahtzee/handheld/official"])
    assert Save.from_json(save).to_json() == save
    assert save["dice"] == json.loads(f"[{tab.words()['Dice']}]")
    assert (save["phase"], save["held"], save["rolls"]) == ("rolled", [2], 1)


def test_a_save_written_by_hand_opens(visit):
    tab = opened(visit, SAVE)
    assert (
        tab.words().items() >= {"Dice": "6, 6, 6, 2, 3", "Roll value": "18", "Score": "120"}.items()
    )
    assert high_score(tab) == 176


def test_a_reload_finishes_a_press_and_lets_go_of_a_hold(visit):
    tab = visit()
    tab.keyboard.press("r")
    tab.keyboard.down("n")
    tab.reload()
    tab.wait(3)
    assert tab.words()["Rolls used"] == "1"


def test_in_real_time_the_game_outlives_the_browser(playwright, page_file, problems, tmp_path):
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


def test_another_rule_set_or_seed_has_a_drawer_of_its_own(visit):
    tab = visit()
    tab.type("r")
    for other in (visit(rules="classic"), visit(seed=None)):
        assert other.is_new_game()
        other.type(*TURN)
    tab.reload()
    tab.wait(1)
    assert tab.words()["Rolls used"] == "1"


def test_a_save_that_is_not_sound_is_set_aside_with_the_reason(visit):
    tab = visit(seed=None)
    unsound = [
        ("", "damaged"),
        ("null", "damaged"),
        (json.dumps(SAVE)[:-9], "damaged"),
        (json.dumps(SAVE | {"extra": 1}), "damaged"),
        (json.dumps(SAVE | {"version": 4}), "later version"),
        (json.dumps(SAVE | {"version": 2}), "damaged"),
        (json.dumps(SAVE | {"rules": "classic"}), "other rules"),
        (json.dumps(SAVE | {"dice": [6, 6, 6, 2, 7]}), '"dice" is out of range'),
        (json.dumps(SAVE | {"held": [1, 1]}), '"held" is out of range'),
        (json.dumps(SAVE | {"arrow": "<b>"}), '"arrow" is out of range'),
        (json.dumps(SAVE | {"high_score": -1}), '"high_score" is out of range'),
        (json.dumps(SAVE | {"bonus": 0}), '"bonus" is out of range'),
        (json.dumps(SAVE | {"rolls": 0}), "no game can come to that state"),
    ]
    for text, reason in unsound:
        tab.store({SLOT: text})
        tab.reload()
        assert tab.is_new_game()
        assert reason in tab.page.get_by_role("alert").text_content()
        tab.type("r")
    slots = tab.storage()
    assert json.loads(slots.pop(SLOT))["rolls"] == 1
    assert slots == {f"{SLOT}/aside-{n}": text for n, (text, _) in enumerate(unsound, start=1)}


def test_it_refuses_the_fields_that_the_terminal_refuses(visit):
    tab = visit(seed=None)
    for name, values in WRONG_FIELDS:
        for value in values:
            if "1.0" not in repr(value):  # in JavaScript that is the same as 1
                tab.store({SLOT: json.dumps(SAVE | {name: value})})
                tab.reload()
                assert name in tab.page.get_by_role("alert").text_content(), value
                assert SLOT not in tab.storage()


def test_a_save_that_cannot_be_set_aside_stays(visit):
    full = """
      localStorage["yahtzee/handheld/handheld"] = "damaged";
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = function (slot, text) {
        if (slot.includes("aside")) throw Error("full");
        setItem.call(this, slot, text);
      };"""
    tab = visit(seed=None, script=full)
    tab.type("r")
    assert tab.storage() == {SLOT: "damaged"}
    expect(tab.page.get_by_role("alert")).to_contain_text("will not keep the game")


def test_a_tab_that_missed_the_high_score_does_not_lose_it(visit):
    tab = opened(visit, SAVE)
    tab.store({SLOT: json.dumps(SAVE | {"high_score": 30, "held": [5]})})  # as that tab would
    assert high_score(tab) == 176 and tab.words()["Held"] == "5"
    assert json.loads(tab.storage()[SLOT])["high_score"] == 176


def test_a_reset_in_one_tab_erases_the_high_score_in_all(visit):
    idle, busy = opened(visit, SAVE), visit(seed=None)
    busy.button("Reset").click()
    busy.click("Erase both")
    assert any(idle.storage()[SLOT] == busy.storage()[SLOT] for _ in range(1000))
    assert (high_score(idle), high_score(busy)) == (0, 0)


def test_an_idle_tab_follows_the_game_and_does_not_undo_it(visit):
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


def test_without_storage_it_plays_and_says_so(visit):
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } });"
    tab = visit(script=forbid)
    tab.type("r")
    assert tab.words()["Rolls used"] == "1"
    expect(tab.page.get_by_role("alert")).to_contain_text("will not keep the game")


def test_a_day_in_the_background_is_not_made_up_for(visit):
    tab = visit()
    tab.click("Look inside")
    tab.type("r")
    words, cycles = tab.words(), tab.cycles()
    tab.keyboard.down("n")
    tab.page.evaluate(HIDE)
    tab.page.evaluate("jump(43200)")
    assert tab.cycles() == cycles
    tab.page.evaluate("delete document.hidden; jump(43200)")
    assert 0 < tab.cycles() - cycles < 1024
    tab.wait(2)
    assert tab.words() == words
