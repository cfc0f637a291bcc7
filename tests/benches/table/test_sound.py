"""The sound pin, measured as a frequency counter would."""

from itertools import groupby, pairwise

import pytest

from tests.hdl.table.seat import DOWN, FIRE, HURRY, RIGHT
from tests.needs import needs
from yahtzee_hdl.io.sound import TunePlayer
from yahtzee_hdl.table.tunes import TEMPO_HZ, TUNES, Tune
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.table.harness import CLOCK_HZ

pytestmark = needs("compiled")

HERTZ = {
    **{"C4": 261.63, "D4": 293.66, "E4": 329.63, "G4": 392.00, "A4": 440.00, "B4": 493.88},
    **{"C5": 523.25, "D5": 587.33, "E5": 659.26, "F5": 698.46, "G5": 783.99, "A5": 880.00},
    "C6": 1046.50,
}


def notes(changes, clock_hz):
    """The pitch and seconds of each run of equal half periods."""
    halves = (b - a for (a, _), (b, _) in pairwise(changes))
    runs = ((half, len(list(run))) for half, run in groupby(halves))
    return [(clock_hz / half / 2, half * count / clock_hz) for half, count in runs if count > 4]


def pitches(*tunes):
    return [HERTZ[w[:2]] for tune in tunes for w in TUNES[tune].split() if not w.startswith("-")]


def hear(seat, keys="", seconds=0.4):
    """The pitches that follow `keys`. The screen's bytes are lost."""
    design = seat.table.design
    bits = [b for byte in keys.encode() for b in (0, *(byte >> n & 1 for n in range(8)), 1)]
    drive = [(4 * at, "rx", bit) for at, bit in enumerate(bits)]
    changes = design.run(round(seconds * CLOCK_HZ), drive=drive, watch=["sound"])
    assert changes[-1][1] == (0,), "the pin rests low"
    return [hertz for hertz, _ in notes(changes, CLOCK_HZ)]


def about(*tunes):
    return pytest.approx(pitches(*tunes), rel=0.011)  # whole counts, at this low clock


@pytest.mark.slow
def test_the_title_is_in_tune_and_in_time_at_a_boards_clock():
    clock_hz = 12_000_000
    player = TunePlayer([TUNES[Tune.TITLE]], clock_hz=clock_hz, ticks=clock_hz // TEMPO_HZ)
    design = CompiledDesign(player)
    changes = design.run(
        round(2.2 * clock_hz),
        drive=[(0, "tick", 1), (0, "play", 1), (1, "play", 0)],
        watch=["sound"],
    )
    hertz, seconds = zip(*notes(changes, clock_hz), strict=True)
    beats = [int(w[3:]) for w in TUNES[Tune.TITLE].split() if not w.startswith("-")]
    assert hertz == pytest.approx(pitches(Tune.TITLE), rel=0.003)
    assert seconds == pytest.approx([count / TEMPO_HZ for count in beats], abs=0.004)


def test_the_title_dice_cursor_and_entries_sound(sit):
    seat = sit()
    seat.table.design.reset()
    assert hear(seat, seconds=2.5) == about(Tune.TITLE)

    seat.load((1, 3, 3, 4, 6))
    heard = hear(seat, FIRE * 5, 0.7)
    assert heard[-6:] == about(Tune.DICE, Tune.DICE, Tune.DICE)

    hear(seat, (RIGHT + FIRE) * 5)
    assert hear(seat, DOWN) == about(Tune.CURSOR)
    assert hear(seat, FIRE + HURRY) == about(Tune.ZERO)  # no twos
    hear(seat, (RIGHT + FIRE) * 5)
    assert hear(seat, FIRE + HURRY) == about(Tune.SCORE)


def test_each_press_of_mute_turns_the_sound_off_or_on(sit):
    seat = sit()
    for expected in ([], about(Tune.CURSOR)):
        seat.table.design.run(CLOCK_HZ // 10, drive=[(0, "mute", 1), (CLOCK_HZ // 20, "mute", 0)])
        assert hear(seat, DOWN) == expected
