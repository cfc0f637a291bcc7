import pytest

from yahtzee_sim.dice import lfsr_seed, loaded_faces


def test_neighbouring_seeds_are_unrelated():
    flipped = [(lfsr_seed(n) ^ lfsr_seed(n + 1)).bit_count() for n in range(1000)]
    assert 15 < sum(flipped) / len(flipped) < 16
    assert lfsr_seed(10**5000) < 2**31 - 1


def test_the_left_die_is_lowest_and_none_is_zero():
    assert loaded_faces([1, None, 3, 4, 6]) == 0o64301


@pytest.mark.parametrize("last", [[], [0], [7], [1.0], ["1"], [[1]], [1, 1]])
def test_anything_but_five_faces_is_refused(last):
    with pytest.raises(ValueError, match="five faces"):
        loaded_faces([1, 2, 3, 4, *last])
