"""The model against figures that are known from elsewhere."""

import pytest

from yahtzee_parts.model.scoring import CATEGORIES, HANDS, UPPER, ScoreCard, qualifies


@pytest.mark.parametrize(
    ("category", "hands"),
    [
        ("three-of-a-kind", 1656),
        ("four-of-a-kind", 156),
        ("full-house", 300),
        ("small-straight", 1200),
        ("large-straight", 240),
        ("yahtzee", 6),
    ],
)
def test_hands_that_qualify(category, hands):
    assert sum(qualifies(dice, category) for dice in HANDS) == hands


@pytest.mark.parametrize(
    ("rules", "highest"), [("handheld", 1575), ("official", 1575), ("classic", 375)]
)
def test_highest_score(rules, highest):
    card = ScoreCard(rules)
    card.enter([6] * 5, "yahtzee")
    for face, category in enumerate(UPPER, 1):
        card.enter([face] * 5, category)
    for category in ("three-of-a-kind", "four-of-a-kind", "full-house", "chance"):
        card.enter([6] * 5, category)
    for category in card.unfilled:
        card.enter([2, 3, 4, 5, 6] if rules == "classic" else [6] * 5, category)
    assert set(card.entries) == set(CATEGORIES)
    assert card.total == highest
