from yahtzee_hdl.io.font import GLYPHS


def test_each_printable_character_has_a_glyph_of_its_own():
    assert "".join(GLYPHS) == bytes(range(32, 127)).decode()
    assert len(set(GLYPHS.values())) == len(GLYPHS)


def test_a_glyph_keeps_clear_of_its_neighbours():
    for rows in GLYPHS.values():
        assert [len(row) for row in rows] == [7] * 9
        assert "#" not in rows[0] + "".join(row[0] + row[-1] for row in rows)
