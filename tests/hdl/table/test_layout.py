import pytest

from yahtzee_hdl.table.layout import assemble, width_of
from yahtzee_hdl.table.looks import LOOKS


def test_fields_take_room_and_styles_none():
    assert width_of("{heading}ab  {name:1}{round}{pips:0}←") == 4 + 8 + 1 + 5 + 1


def test_equal_lines_are_stored_once_and_a_run_of_spaces_is_one_word():
    words, starts = assemble([["a    b", ""] * 12, [""] * 24])
    assert len(words) == 5
    assert starts == [0, 4] * 12 + [4] * 24


def test_the_glyphs_among_the_control_codes_are_not_spaces():
    words, _ = assemble([["".join(LOOKS.custom_glyphs)] * 24])
    assert [chr(word["value"]) for word in words[:-1]] == [*LOOKS.custom_glyphs]


def test_a_page_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="40 columns, not 41"):
        assemble([["x" * 33 + "{name:0}"] * 24])
    with pytest.raises(ValueError, match="24 rows, not 1"):
        assemble([["x"]])
