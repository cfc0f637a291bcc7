"""The saves that the page of release 0.1.0 wrote open whole.

raw_saves.jsonl holds the local storage of that page in each state of play, some reached with loaded
dice. Beside it is what that page showed on opening the save, and after HIGH SCORE; a ``?`` is a die
that was still tumbling. Then SELECT was pressed twice, to bring out what the LCD does not show.
"""

import json
from fnmatch import fnmatchcase

import pytest

from tests.needs import ROOT, needs

pytestmark = needs("chromium", "compiled")

SAVES = [
    json.loads(line)
    for line in (ROOT / "tests/released/55f8e42/raw_saves.jsonl").read_text().splitlines()
]


def reopen(tab, slots):
    tab.page.evaluate("localStorage.clear()")
    tab.store(slots)
    tab.reload()


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("rules", ["handheld", "official", "classic"])
def test_every_state_of_play_opens_as_it_was(visit, rules, seed):
    saves = [save for save in SAVES if (save["rules"], save["seed"]) == (rules, seed)]
    assert saves
    tab = visit(rules, seed)
    for save in saves:
        state, shows = save["state"], save["shows"]
        reopen(tab, save["local_storage"])
        tab.wait(1)
        assert ("Asleep" in tab.words()) == (state == "asleep"), state
        tab.type("n")
        words = tab.words()
        tab.type("h")
        words |= tab.words()

        if "?" in shows["Dice"] and len(set(words["Dice"].split(", "))) == 1:
            continue  # five alike, by chance: the rules take over
        assert fnmatchcase(words["Dice"], shows["Dice"]), state
        assert words | {"Dice": shows["Dice"]} == shows, state
        if score := save.get("score_after_select_twice"):
            tab.type("Enter", "Enter")
            assert tab.words()["Score"] == score, state
        assert tab.storage().items() > save["local_storage"].items(), state


def test_once_play_goes_on_the_raw_save_is_not_read_again(visit):
    tab = visit(seed=None)
    reopen(tab, SAVES[0]["local_storage"])
    tab.button("Reset").click()
    tab.click("Erase both")
    tab.reload()
    assert tab.is_new_game()


def test_a_damaged_one_is_left_alone_with_a_message(visit):
    tab = visit(seed=None)
    [(slot, sound)] = SAVES[0]["local_storage"].items()
    [foreign] = SAVES[1]["local_storage"].values()
    for text in ["", sound[:-9], sound.replace("AAAA", "AAAB", 1), foreign]:
        reopen(tab, {slot: text})
        assert tab.is_new_game()
        assert "damaged" in tab.page.get_by_role("alert").text_content()
        tab.type("r")
        assert tab.storage()[slot] == text
