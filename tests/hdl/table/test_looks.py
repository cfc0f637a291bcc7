import numpy as np
import pytest

from yahtzee_hdl.table.looks import LOOKS, die_picture


def test_no_two_characters_look_alike():
    glyphs = LOOKS.glyphs
    assert len(set(glyphs.values())) == len(glyphs) - 1  # a die's blank middle is a space
    assert {(len(rows), len(row)) for rows in glyphs.values() for row in rows} == {(9, 7)}


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_is_square_and_its_pips_are_clear_of_the_edges(face):
    rows = die_picture(face)
    ink = np.block([[np.array([*map(list, LOOKS.glyphs[c])]) == "#" for c in row] for row in rows])
    die = ink[np.ix_(~ink.all(axis=1), ~ink.all(axis=0))]
    assert die.shape == (25, 25)
    assert die[3:-3, 3:-3].sum() == 21 * face
    assert die.sum() == 21 * face + 4 * 3  # all else that is ink rounds the corners
    assert "".join(map(LOOKS.ascii, "".join(rows))).count("o") == face
