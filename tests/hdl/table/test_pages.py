import importlib
import re

import pytest

from yahtzee_hdl import Rules, rules
from yahtzee_hdl.table import pages
from yahtzee_hdl.table.layout import assemble, rom_words
from yahtzee_hdl.table.ports import Scene


@pytest.fixture
def house_rules():
    """The pages as they are after an edit of the constants in rules.py."""
    with pytest.MonkeyPatch.context() as patch:

        def edit(**constants):
            for name, value in constants.items():
                patch.setattr(rules, name, value)
            return importlib.reload(pages).pages(Rules.HANDHELD, coach=True)

        yield edit
    importlib.reload(pages)


def test_the_texts_follow_the_constants(house_rules):
    scenes = house_rules(
        ROLLS=2,
        FULL_HOUSE_POINTS=21,
        SMALL_STRAIGHT_POINTS=22,
        LARGE_STRAIGHT_POINTS=23,
        YAHTZEE_POINTS=61,
        UPPER_TARGET=105,
        UPPER_BONUS=44,
    )
    assemble(list(scenes.values()))
    text = "\n".join(line for page in scenes.values() for line in page)
    for words in [
        "once more",
        "{rolls}/2",
        "21,",
        "22,",
        "23,",
        "61 points",
        "44, if those make 105",
    ]:
        assert words in text
    assert not any(old in text for old in ["twice", "/3", "25", "30", "40", "50", "63", "35"])


@pytest.mark.parametrize("coach", [False, True])
@pytest.mark.parametrize("rule_set", Rules)
def test_no_text_touches_the_sides(rule_set, coach):
    for scene, page in pages.pages(rule_set, coach=coach).items():
        for line in page:
            column = 0
            for word, width in rom_words(line):
                column += width
                assert word["is_code"] or 1 < column < 40, (scene, line)


def test_a_keyboards_keys_are_named_only_for_a_keyboard():
    for scene, page in pages.pages(Rules.CLASSIC, coach=True).items():
        for line in page:
            parts = line.split("{keyboard}")
            assert len(parts) % 2, (scene, line)
            text = re.sub("{.*?}", "", "".join(parts[::2]))
            assert not re.search(r"\b([HR]|Enter|Space|Ctrl|Tab|1-5|1 to 5|key)\b", text), text


def test_the_keys_are_on_the_screen_and_hints_only_with_a_coach():
    plain, coached = (pages.pages(Rules.CLASSIC, coach=coach) for coach in (False, True))
    for scene, words in [(Scene.MARKING, ["1-5", "R{tray}   roll"]), (Scene.CHOOSING, ["dice"])]:
        assert all(word in "".join(plain[scene]) for word in words)
        assert "hint" in "".join(coached[scene])
    assert not any("hint" in line or "computer" in line for page in plain.values() for line in page)
