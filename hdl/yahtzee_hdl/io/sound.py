"""Tunes, as a square wave on one pin."""

from collections.abc import Sequence

from amaranth import Array, Module, ResetInserter, Signal
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..timing import Divider

__all__ = ["TunePlayer", "pitch_hz"]

SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
REST = "-"
COUNT_HZ = 250_000  # half periods are counted at no more than twice this


def pitch_hz(note: str) -> float:
    """The frequency of a note such as ``A4`` or ``F#5``, in equal temperament."""
    return float(440 * 2 ** (int(note[-1]) - 4 + (SEMITONES.index(note[:-1]) - 9) / 12))


class TunePlayer(wiring.Component):
    """Plays one of a set of tunes.

    Parameters
    ----------
    tunes : sequence of str
        Each is notes with their lengths in beats, such as ``"C5:2 -:1 G5:4"``; ``-`` is a rest.
    clock_hz : float
    ticks : int
        In a beat.

    Members
    -------
    tick : In(1)
        A steady strobe, which the beats count. A tune's first beat may be short by one.
    tune : In(range(len(tunes)))
    play : In(1)
        A strobe that starts ``tune``, cutting short any other.
    mute : In(1)
    playing : Out(1)
    sound : Out(1)
        Low in silence, so that no current flows in a speaker.
    """

    def __init__(self, tunes: Sequence[str], *, clock_hz: float, ticks: int) -> None:
        self.tunes, self.clock_hz, self.ticks = tunes, clock_hz, ticks
        super().__init__(
            {
                "tick": In(1),
                "tune": In(range(len(tunes))),
                "play": In(1),
                "mute": In(1),
                "playing": Out(1),
                "sound": Out(1),
            }
        )

    def _score(self, count_hz: float) -> tuple[list[dict[str, int]], list[int]]:
        """Every beat of every tune in one list, and where each tune starts."""
        score: list[dict[str, int]] = []
        starts = []
        for tune in self.tunes:
            starts.append(len(score))
            for note, beats in (word.split(":") for word in tune.split()):
                half_period = 0 if note == REST else round(count_hz / pitch_hz(note) / 2)
                score += ({"half_period": half_period, "last": 0} for _ in range(int(beats)))
            score[-1]["last"] = 1
        return score, starts

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.counts = counts = Divider(max(1, int(self.clock_hz // COUNT_HZ)))
        beats = Divider(self.ticks)
        m.submodules.beats = ResetInserter(self.play)(beats)
        m.d.comb += beats.tick.eq(self.tick)

        score, starts = self._score(self.clock_hz / counts.ratio)
        longest = max(beat["half_period"] for beat in score)
        layout = data.StructLayout({"half_period": range(longest + 1), "last": 1})
        m.submodules.score = rom = Memory(shape=layout, depth=len(score), init=score)
        port = rom.read_port()
        note = port.data

        with m.If(self.play):
            m.d.sync += [port.addr.eq(Array(starts)[self.tune]), self.playing.eq(1)]
        with m.Elif(beats.strobe & self.playing):
            m.d.sync += [port.addr.eq(port.addr + 1), self.playing.eq(~note.last)]

        left = Signal.like(note.half_period)
        with m.If(~self.playing | self.mute | (note.half_period == 0)):
            m.d.sync += [self.sound.eq(0), left.eq(0)]
        with m.Elif(counts.strobe):
            m.d.sync += left.eq(left - 1)
            with m.If(left[1:] == 0):
                m.d.sync += [self.sound.eq(~self.sound), left.eq(note.half_period)]
        return m
