"""The page's comments and its review, beside the same functions in Python."""

import json

import pytest

from tests.needs import needs
from tests.sim.handheld.page.tab import KEYS
from tests.sim.handheld.page.test_keeper import SAVE, SLOT
from tests.sim.handheld.page.twin import Twin
from tests.sim.web.tab import expect
from yahtzee_sim import Button
from yahtzee_sim.dice import lfsr_seed
from yahtzee_sim.handheld.review.words import PHRASES, comment_on, describe, summary

pytestmark = needs("chromium", "compiled")

PHONE = {"viewport": {"width": 320, "height": 568}}


def sentences(tab, part):
    return tab.page.locator(f"#review-{part} p").all_text_contents()


def test_a_whole_game_with_comments_and_its_review_after_a_reload(visit):
    tab, twin = visit(**PHONE), Twin(7)
    twin.engine.start_judging()
    tab.page.get_by_role("switch", name="Comments").click()
    assert tab.page.locator("#guidance").get_attribute("aria-live") == "polite"
    said = set()

    def press(*buttons):
        for button in buttons:
            before = twin.engine.review().choices
            tab.type(KEYS[button][0])
            twin.press(button)
            *_, last = None, *twin.engine.review().choices[len(before) :]
            if comment := last and comment_on(last, rough=False):
                said.add(comment)
            assert tab.guidance() == comment if comment else "That" not in tab.guidance()

    while twin.view.open:
        expect(tab.button("Review the game")).to_be_hidden()
        hint = Button.HINT if len(twin.view.open) % 3 == 0 else Button.HOLD_2
        press(Button.ROLL, hint, Button.ROLL, Button.SELECT, Button.SELECT)
    assert PHRASES["hinted"] in said and len(said) > 10

    review = twin.engine.review()
    assert json.loads(tab.storage()[f"{SLOT}/seed-{lfsr_seed(7)}"]) == twin.engine.save().to_json()
    tab.reload()
    tab.wait(1)
    expect(tab.page.get_by_role("switch", name="Comments")).to_be_checked()
    tab.click("Review the game")
    assert sentences(tab, "summary") == summary(review)
    assert sentences(tab, "moves") == [describe(choice) for choice in review.dearest]
    turns = [sum(c.cost for c in review.choices if c.turn == turn) for turn in range(1, 14)]
    bars = tab.page.locator("#review-chart i").evaluate_all("all => all.map(i => i.offsetHeight)")
    assert bars == pytest.approx([2 + 77 * cost / max(turns) for cost in turns], abs=1.5)
    assert tab.page.locator("#review").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_comments_are_off_at_first_and_a_new_game_has_a_new_review(visit):
    tab = visit()
    tab.type("r", "Enter", "Enter")
    assert "That" not in tab.guidance()
    tab.type("v")
    assert "over 1 choice." in sentences(tab, "summary")[0]
    tab.type("Escape", "c")
    assert tab.guidance() == PHRASES["on"]
    tab.hold_key("n", 1.5)
    tab.type("v")
    assert sentences(tab, "summary") == [PHRASES["empty"]]


def test_the_review_of_a_save_of_version_1_begins_where_it_is_loaded(visit):
    first = {key: value for key, value in SAVE.items() if key != "choices"} | {"version": 1}
    tab = visit(seed=None, script=f"localStorage[{SLOT!r}] ??= {json.dumps(json.dumps(first))};")
    tab.type("Enter", "v")
    assert sentences(tab, "summary")[1] == f"The review begins at turn {14 - len(SAVE['open'])}."
    assert len(json.loads(tab.storage()[SLOT])["choices"]) == 1
