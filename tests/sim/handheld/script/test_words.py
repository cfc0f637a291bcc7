"""Scripts as people type them."""

import pytest

from yahtzee_sim.handheld.script.parse import parse


@pytest.mark.parametrize(
    ("typed", "name", "values"),
    [
        ("score Full House", "score", ["full-house"]),
        ("score full_house", "score", ["full-house"]),
        ("score 3-of-a-kind", "score", ["three-of-a-kind"]),
        ("score 4 SAME", "score", ["four-of-a-kind"]),
        ("score 5 of a kind", "score", ["yahtzee"]),
        ("score LG", "score", ["large-straight"]),
        ("score ones", "score", ["aces"]),
        ("score 6s", "score", ["sixes"]),
        ("high score", "high-score", []),
        ("NewGame", "new-game", []),
        ("roll 66623", "roll", [6, 6, 6, 2, 3]),
        ("roll ---6-", "roll", [None, None, None, 6, None]),
        ("roll - - \N{EN DASH} 6,1", "roll", [None, None, None, 6, 1]),
        ("hold 125", "hold", [1, 2, 5]),
        ("hold,1,2, 5,", "hold", [1, 2, 5]),
        ("wait 1,5s", "wait", [1.5]),
        ("wait 0,250 s", "wait", [0.25]),
        ("wait 2 seconds", "wait", [2]),
        ("wait 200 ms", "wait", [0.2]),
        ("expect roll value none", "expect", ["roll_value", None]),
        ("expect high_score 1,575", "expect", ["high_score", 1575]),
        ("expect subtotal 63", "expect", ["sub_total", 63]),
        ("expect dice 66623", "expect", ["dice", (6, 6, 6, 2, 3)]),
        ("expect held 12", "expect", ["held", {1, 2}]),
        ("expect arrow small straight", "expect", ["arrow", "small-straight"]),
        ("expect open 2,3, 3 of a kind", "expect", ["open", {"twos", "threes", "three-of-a-kind"}]),
        ("expect flashing enter score, select", "expect", ["flashing", {"enter-score", "select"}]),
    ],
)
def test_a_line_is_read_as_meant(typed, name, values):
    assert list(parse([(1, typed)])) == [(1, (name, tuple(values)))]
