import pytest

from yahtzee_plumbing.errors import quoted, unknown


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("RIHGT", "did you mean right?"),
        ("high", "did you mean high-score?"),
        ("sigh", "choose from right, high-score"),
        ("", "choose from right, high-score"),
    ],
)
def test_a_guess_is_near_or_not_made(word, hint):
    assert unknown("key", word, ["right", "high-score"]) == f"unknown key {word!r}; {hint}"


def test_a_quoted_word_is_short_and_harmless():
    assert quoted("\x1b" + "a" * 99) == r"'\x1b" + "a" * 39 + "...'"
