from collections import Counter

import pytest

from tests.fpga.support import target
from yahtzee_fpga.build.report import Timing, make_report
from yahtzee_plumbing.errors import Failure

TARGET = target("ulx3s-12f", "table", "hdmi")


def report(game=(25, 60.004), bit=(125, 300), crossing_ns=3):
    """From a report in nextpnr's form. A clock is its constraint, and what it achieved."""
    clocks = {"$glbnet$a": game, "$glbnet$b": bit}
    path = {"from": "posedge $glbnet$a", "to": "posedge $glbnet$b"}
    placed = {
        "fmax": {net: {"constraint": c[0], "achieved": c[1]} for net, c in clocks.items() if c},
        "critical_paths": [path | {"path": [{"delay": crossing_ns / 2}] * 2}] * bool(crossing_ns),
        "utilization": {kind: {"used": 1, "available": 2} for kind in ("TRELLIS_COMB", "DP16KD")},
    }
    return make_report(TARGET, TARGET.family, Counter(LUT4=10, CCU2C=3, TRELLIS_FF=7), placed)


def test_it_gives_each_clock_and_the_games_by_itself():
    made = report()
    assert (made.luts, made.flip_flops, made.clock_mhz, made.fmax_mhz) == (16, 7, 25, 60)
    assert made.clocks == {
        "game": Timing(25, 60),
        "bit": Timing(125, 300),
        "board": Timing(25, None),
    }


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"game": (25, 24.9)}, "timing fails: 24.90 MHz, with a game clock of 25"),
        ({"bit": (125, 124)}, "timing fails: 124.00 MHz, with a bit clock of 125"),
        ({"bit": (12, 300)}, "at 12 MHz, which no clock here has"),
        ({"game": None}, "did not time the game's clock"),
        ({"crossing_ns": 12.1}, "12.1 ns to the bit clock, which allows 12.0"),
        ({"crossing_ns": 0}, "did not time the path from the pixel clock"),
    ],
)
def test_a_clock_that_is_missed_or_was_not_timed_fails(fault, message):
    with pytest.raises(Failure, match=message):
        report(**fault)
