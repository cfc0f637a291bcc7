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
        """Every tune's notes in one list, and where each tune starts."""
        notes: list[dict[str, int]] = []
        starts = []
        for tune in self.tunes:
            starts.append(len(notes))
            for note, beats in (word.split(":") for word in tune.split()):
                half_period = 0 if note == REST else round(count_hz / pitch_hz(note) / 2)
                notes.append({"half_period": half_period, "beats": int(beats), "last": 0})
            notes[-1]["last"] = 1
        return notes, starts

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.counts = counts = Divider(max(1, int(self.clock_hz // COUNT_HZ)))
        count_hz = self.clock_hz / counts.ratio
        beats = Divider(self.ticks)
        m.submodules.beats = ResetInserter(self.play)(beats)
        m.d.comb += beats.tick.eq(self.tick & self.playing)

        notes, starts = self._score(count_hz)
        layout = data.StructLayout(
            {key: max(n[key] for n in notes).bit_length() for key in notes[0]}
        )
        m.submodules.notes = rom = Memory(shape=layout, depth=len(notes), init=notes)
        port = rom.read_port()
        note = port.data

        beat = Signal.like(note.beats, init=1)
        with m.If(self.play):
            m.d.sync += [port.addr.eq(Array(starts)[self.tune]), beat.eq(1), self.playing.eq(1)]
        with m.Elif(beats.strobe):
            m.d.sync += beat.eq(beat + 1)
            with m.If(beat == note.beats):
                m.d.sync += [port.addr.eq(port.addr + 1), beat.eq(1), self.playing.eq(~note.last)]

        left = Signal.like(note.half_period)
        with m.If(~self.playing | self.mute | (note.half_period == 0)):
            m.d.sync += [self.sound.eq(0), left.eq(0)]
        with m.Elif(counts.strobe):
            m.d.sync += left.eq(left - 1)
            with m.If(left[1:] == 0):
                m.d.sync += [self.sound.eq(~self.sound), left.eq(note.half_period)]
        return m
