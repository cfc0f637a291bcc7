from dataclasses import replace

import pytest

from tests.hdl.io.looks import LOOKS, STAR


def test_custom_glyphs_join_the_font_and_have_stand_ins():
    assert LOOKS.glyphs.keys() == {STAR, *map(chr, range(32, 127))}
    assert [LOOKS.ascii(character) for character in (STAR, "a")] == ["*", "a"]


def test_looks_that_the_gateware_cannot_hold_are_refused():
    with pytest.raises(ValueError, match="8 styles, not 7"):
        replace(LOOKS, palette=LOOKS.palette[1:])
    with pytest.raises(ValueError, match=r"code is in .* not 1"):
        replace(LOOKS, custom_glyphs={"\x01": LOOKS.custom_glyphs[STAR]})
