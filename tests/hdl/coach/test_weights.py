import pytest

from yahtzee_hdl.coach.weights import BIAS, INPUTS, Unit, Weights

TEXT = """corrections = ["0f", "a1"]
[[points]]
sign = -1
bias = 7
twos = -1024
[[bonus]]
sign = 1
bias = 70
need-4 = 1023
"""


def test_a_file_becomes_terms():
    weights = Weights.parse(TEXT)
    assert weights.corrections == [0, 15, 10, 1]
    terms = [(term["input"], term["weight"]) for term in weights.terms()]
    points, bonus = [(BIAS[-1], 7), (1, -1024)], [(BIAS[+1], 70), (INPUTS.index("need-4"), 1023)]
    assert terms == [*points, *bonus, (BIAS[+1], 0)] and weights.points_terms == 3


def test_another_bonus_scales_only_the_estimate_of_the_bonus():
    usual = Weights.parse(TEXT)
    fifth = usual.for_bonus(7)
    assert fifth.points == usual.points and fifth.bonus == [Unit(1, 14, {"need-4": 205})]
    assert fifth.levels == pytest.approx([level / 5 for level in usual.levels], abs=0.5)


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ([Unit(1, 1024, {})], "-1024 to 1023, not 1024"),
        ([Unit(1, 0, {"aces": -1025})], "not -1025"),
        ([Unit(1, 0, {})] * 255, "256 terms, and the ROM holds 255"),
    ],
)
def test_what_the_rom_cannot_hold_is_refused(units, reason):
    with pytest.raises(ValueError, match=reason):
        Weights(units, [], []).terms()
