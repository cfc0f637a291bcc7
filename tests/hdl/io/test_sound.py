from itertools import groupby

import pytest

from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.io.sound import TunePlayer, pitch_hz


def test_pitches():
    assert [*map(pitch_hz, ["A4", "C4", "F#5"])] == pytest.approx([440, 261.63, 739.99], abs=0.01)


@pytest.mark.parametrize(
    ("tune", "mute", "clocks", "highs"), [(0, 0, 80, {10}), (1, 0, 160, {5, 20}), (0, 1, 80, set())]
)
def test_a_tune_is_played_once(tune, mute, clocks, highs):
    player = TunePlayer(["A4:2", "A5:1 -:1 A3:2"], clock_hz=8800, ticks=40)

    @simulate(player)
    async def _(ctx):
        drive(ctx, player, tick=1, tune=tune, mute=mute)
        await pulse(ctx, player.play)
        pins = [await ctx.tick().sample(player.sound, player.playing) for _ in range(200)]
        *_, sound, playing = zip(*pins, strict=True)
        assert sum(playing) == clocks
        runs = [len(list(run)) for level, run in groupby(sound) if level]
        assert {run for run in runs if runs.count(run) > 1} == highs
        assert not any(sound[clocks + 1 :])
