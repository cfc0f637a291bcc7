"""The page's comments and its review, beside those of the same reviewer in Python."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.handheld.page.tab import KEYS, TURN
from tests.sim.handheld.page.test_keeper import SAVE, SLOT, high_score, opened
from tests.sim.handheld.page.twin import Twin
from tests.sim.handheld.saves.samples import CHOICE, MOVE, WRONG_CHOICES, in_version
from tests.sim.web.tab import expect
from yahtzee_sim import Button
from yahtzee_sim.dice import lfsr_seed
from yahtzee_sim.handheld.review.module import Naming
from yahtzee_sim.handheld.review.reviewer import SOLVING, reviewer_for

pytestmark = needs("chromium", "compiled")

PHONE = {"viewport": {"width": 320, "height": 568}}
RELEASED = Path(__file__).parents[3] / "released/c0223a3"
#: A worker that never answers, as on a phone that is slow beyond all measure.
SILENT_WORKER = "window.Worker = class { postMessage() {} };"


def sentences(tab, part):
    expect(tab.page.locator("#review[open]:not([aria-busy])")).to_have_count(1)
    return tab.page.locator(f"#review-{part} p").all_text_contents()


def comment(tab):
    return expect(tab.page.locator("#comment"))


def test_a_whole_game_with_comments_and_its_review_after_a_reload(visit):
    tab, twin = visit(**PHONE), Twin(7)
    twin.engine.notes_moves = True
    tab.page.get_by_role("switch", name="Comments").click()
    said = set()

    def report():
        return reviewer_for(twin.engine.rules, None).report(twin.engine.save(), Naming.GLASS)

    def press(*buttons):
        for button in buttons:
            tab.type(KEYS[button][0])
            twin.press(button)
            comment(tab).to_have_text(report().comment)
            said.add(report().comment)
            assert tab.page.locator("#remarks").evaluate("it => it.scrollHeight <= it.clientHeight")

    while twin.view.open:
        expect(tab.button("Review the game")).to_be_hidden()
        hint = Button.HINT if len(twin.view.open) % 3 == 0 else Button.HOLD_2
        press(Button.ROLL, hint, Button.ROLL, Button.SELECT, Button.SELECT)
    assert any("coach's hint" in each for each in said) and len(said) > 10
    assert "Game over" in tab.guidance()

    assert json.loads(tab.storage()[f"{SLOT}/seed-{lfsr_seed(7)}"]) == twin.engine.save().to_json()
    tab.reload()
    tab.wait(1)
    comment(tab).to_have_text(report().comment)
    tab.click("Review the game")
    assert sentences(tab, "summary") == report().summary and "luck" in report().summary[1]
    assert sentences(tab, "moves") == [sentence for _, sentence in report().dearest]

    figures = [float(text or 0) for text in tab.page.locator("#review-chart b").all_text_contents()]
    assert f"Points given up: {sum(figures):.1f}," in report().summary[0]
    bars = tab.page.locator("#review-chart i").evaluate_all("all => all.map(i => i.offsetWidth)")
    assert bars == pytest.approx([max(bars) * each / max(figures) for each in figures], abs=1.5)
    assert tab.page.locator("#review").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_a_comment_stays_until_the_next_move(visit):
    tab = opened(visit, SAVE)
    tab.type("c", "ArrowRight", "Enter")
    comment(tab).to_contain_text("You had 6 6 6 2 3. Scoring in YAHTZEE gave up")
    tab.type("Enter")
    tab.wait(31)
    tab.type("r", "r", "1")
    assert tab.words()["Rolls used"] == "1"
    comment(tab).to_contain_text("Scoring in YAHTZEE")
    tab.type("r")
    comment(tab).to_contain_text("Keeping")
    tab.type("c")
    comment(tab).to_be_empty()


def test_a_hint_is_remembered_through_a_reload(visit):
    tab = opened(visit, SAVE)
    tab.type("t")
    tab.reload()
    tab.type("r", "v")
    assert "Hinted moves: 1." in sentences(tab, "summary")


def test_only_a_player_who_asks_starts_the_solver(visit):
    tab = visit(**PHONE)
    tab.type(*TURN, "r", "t", "r")
    assert tab.page.workers == []
    comment(tab).to_be_empty()
    tab.click("Review")
    assert "over 2 choices." in sentences(tab, "summary")[0] and len(tab.page.workers) == 1
    tab.type("Escape")
    tab.hold_key("n", 1.5)
    tab.type("v")
    assert sentences(tab, "summary") == ["There is no choice to review."]


def test_no_press_waits_for_the_solver(visit):
    tab = visit(script=SILENT_WORKER)
    tab.type("c", *TURN, "v", "Escape", "r")
    assert tab.words()["Open"].count(",") == 11 and tab.words()["Rolls used"] == "1"
    comment(tab).to_have_text(SOLVING)


def test_the_review_of_a_save_of_version_1_names_what_it_lacks(visit):
    tab = opened(visit, in_version(1, SAVE))
    tab.type("Enter", "v")
    assert sentences(tab, "summary")[1] == "Moves are missing from turns 1 to 10."


def test_a_save_of_version_2_opens_whole(visit):
    old, slot = (
        json.loads((RELEASED / "handheld-official.json").read_text()),
        "yahtzee/handheld/official",
    )
    tab = visit("official", None)
    tab.store({slot: json.dumps(old)})
    tab.reload()
    tab.type("3", "3", "v")
    assert json.loads(tab.storage()[slot]) == old | {"version": 3, "moves": []}
    assert sentences(tab, "summary")[0] == "Score 6. Points given up: 84.9, over 6 choices."


def test_a_damaged_record_costs_only_itself(visit):
    wrong = [None, 7, [], {}, MOVE | {"by": "me"}, *(CHOICE | each for each in WRONG_CHOICES)]
    tab = opened(visit, SAVE | {"choices": [*wrong, CHOICE], "moves": [MOVE, *wrong]})
    assert high_score(tab) == 176
    tab.type("ArrowRight")
    saved = json.loads(tab.storage()[SLOT])
    assert (saved["choices"], saved["moves"]) == ([CHOICE], [MOVE])


@pytest.mark.parametrize(
    "size", [(320, 568), (390, 664), (844, 340), (667, 331), (568, 320)], ids=str
)
def test_the_small_controls_labels_stand_apart(visit, size):
    tab = visit(viewport=dict(zip(("width", "height"), size, strict=True)))
    boxes = tab.page.locator(".minor button, .bezel header > *").evaluate_all(
        """all => all.map(it => {
          const words = document.createRange();
          words.selectNodeContents(it);
          return words.getBoundingClientRect().toJSON();
        })"""
    )
    for one, other in combinations(boxes, 2):
        gap = max(one["left"] - other["right"], other["left"] - one["right"])
        assert gap >= 8 or one["top"] >= other["bottom"] or other["top"] >= one["bottom"]
