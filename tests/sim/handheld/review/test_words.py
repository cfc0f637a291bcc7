from dataclasses import replace

import pytest

from yahtzee_sim import Choice, Review
from yahtzee_sim.handheld.review.words import PHRASES, comment_on, summary
from yahtzee_sim.handheld.terminal.drawing import WIDTH

CHOICE = Choice(3, 1, (4, 4, 4, 5, 3), "score twos", "keep 4 4 4", 6.2)


@pytest.mark.parametrize(
    ("changes", "comment"),
    [
        ({}, "That gave up 6 points: keeping 4 4 4 was best."),
        ({"cost": 1.4, "best": "keep none"}, "That gave up 1 point: rolling all five was best."),
        (
            {"cost": 0.6, "best": "score full-house"},
            "That gave up half a point: scoring full house was best.",
        ),
        ({"cost": 0.5}, None),
        ({"cost": 0, "hinted": True}, PHRASES["hinted"]),
    ],
)
def test_a_comment(changes, comment):
    assert comment_on(replace(CHOICE, **changes), rough=False) == comment


def test_the_longest_comment_is_rough_and_fits_the_terminal():
    comment = comment_on(replace(CHOICE, cost=0.6, best="score three-of-a-kind"), rough=True)
    assert "roughly half" in comment and len(comment) <= WIDTH


def test_a_summary_says_where_it_begins_and_what_was_hinted():
    hinted = replace(CHOICE, cost=0, hinted=True)
    assert summary(Review(120, (CHOICE, hinted), rough=True)) == [
        "Score 120. Points given up: 6, over 2 choices.",
        "The review begins at turn 3.",
        "Hinted moves: 1.",
        PHRASES["rough"],
    ]
    assert summary(Review(9, (replace(CHOICE, turn=1, cost=0.3),)))[1:] == [PHRASES["perfect"]]


def test_the_dearest_are_three_mistakes_at_most():
    choices = tuple(replace(CHOICE, cost=cost) for cost in (2, 0.1, 9, 4, 3))
    assert [choice.cost for choice in Review(0, choices).dearest] == [9, 4, 3]
