import re

import pytest

from yahtzee_hdl import HouseRules, Rules
from yahtzee_hdl.table import pages
from yahtzee_hdl.table.layout import assemble, rom_words
from yahtzee_hdl.table.ports import Scene


def test_the_texts_follow_the_house_rules():
    points = {"full_house": 21, "small_straight": 22, "large_straight": 23, "yahtzee": 61}
    house = HouseRules(base="handheld", rolls=2, upper_target=105, upper_bonus=44, **points)
    scenes = pages.pages(house, coach=True)
    assemble(list(scenes.values()))
    text = "\n".join(line for page in scenes.values() for line in page)
    for words in [
        "HOUSE RULES",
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
    for scene, page in pages.pages(HouseRules.of(rule_set), coach=coach).items():
        for line in page:
            column = 0
            for word, width in rom_words(line):
                column += width
                assert word["is_code"] or 1 < column < 40, (scene, line)


def test_a_keyboards_keys_are_named_only_for_a_keyboard():
    for scene, page in pages.pages(HouseRules.of("classic"), coach=True).items():
        for line in page:
            parts = line.split("{keyboard}")
            assert len(parts) % 2, (scene, line)
            text = re.sub("{.*?}", "", "".join(parts[::2]))
            assert not re.search(r"\b([HR]|Enter|Space|Ctrl|Tab|1-5|1 to 5|key)\b", text), text


def test_the_keys_are_on_the_screen_and_hints_only_with_a_coach():
    plain, coached = (pages.pages(HouseRules.of("classic"), coach=coach) for coach in (False, True))
    for scene, words in [(Scene.MARKING, ["1-5", "R{tray}   roll"]), (Scene.CHOOSING, ["dice"])]:
        assert all(word in "".join(plain[scene]) for word in words)
        assert "hint" in "".join(coached[scene])
    assert not any("hint" in line or "computer" in line for page in plain.values() for line in page)
