from yahtzee_sim.handheld.device import BITS
from yahtzee_sim.handheld.terminal.drawing import as_text


def test_every_segment_is_drawn():
    assert len({as_text(bit) for bit in [0, *BITS.values()]}) == len(BITS) + 1


def test_no_category_reads_as_the_key_of_a_die():
    assert as_text(sum(BITS.values())).splitlines()[1].strip("│").split() == [
        *("ACES", "TWOS", "THREES", "FOURS", "FIVES", "SIXES")
    ]
