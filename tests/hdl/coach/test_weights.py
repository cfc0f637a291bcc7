import pytest

from yahtzee_hdl.coach.weights import BIAS, INPUTS, Unit, Weights

TEXT = """corrections = ["0f", "a1"]
[[unit]]
sign = -1
bias = 7
twos = -1024
bonus = 1023
"""


def test_a_file_becomes_terms():
    weights = Weights.parse(TEXT)
    assert weights.corrections == [0, 15, 10, 1]
    terms = [(term["input"], term["weight"]) for term in weights.terms()]
    assert terms == [(BIAS[-1], 7), (1, -1024), (INPUTS.index("bonus"), 1023), (BIAS[+1], 0)]


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ([Unit(1, 1024, {})], "-1024 to 1023, not 1024"),
        ([Unit(1, 0, {"aces": -1025})], "not -1025"),
        ([Unit(1, 0, {})] * 256, "257 terms, and the ROM holds 256"),
    ],
)
def test_what_the_rom_cannot_hold_is_refused(units, reason):
    with pytest.raises(ValueError, match=reason):
        Weights(units, []).terms()
