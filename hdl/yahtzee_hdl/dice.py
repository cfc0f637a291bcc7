"""Where faces come from, and the five dice that take them."""

from amaranth import Module, Mux, ResetSignal, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .lfsr import shift
from .rules import DICE, FACE, HAND

__all__ = ["DiceSource", "FaceHolder", "LfsrDice", "Roller"]

#: The members of every supply of faces, ours or a user's. On each clock with ``valid``, ``face`` is
#: a new one, from 1 to 6.
DiceSource = wiring.Signature({"face": Out(FACE), "valid": Out(1)})


class LfsrDice(wiring.Component):
    """Fair faces from a maximal 31-bit LFSR that runs on every clock.

    A face is the three newest bits. 0 and 7 are rejected, as folding them in would favour two
    faces. The period, 2**31 - 1, is prime, so every stride keeps it.

    Parameters
    ----------
    stride : int
        Shifts a clock, 1 to 3. No two dice may share a bit, so draws must be at least three
        shifts apart. The default allows a draw on every clock, as a game needs; 1 is smaller.

    Members
    -------
    face : Out(3)
    valid : Out(1)
        As in ``DiceSource``.

    Attributes
    ----------
    seed : Signal(31)
        The state that a reset loads; anything but all ones. It may be left undriven.
    state : Signal(31)
    """

    WIDTH = 31
    #: Many taps, well spread: a sparse polynomial ties each roll to the one before.
    TAPS = (31, 26, 24, 22, 17, 15, 11, 8, 6, 3)
    #: About half ones, so that the first rolls are as mixed as any.
    START = 0x5A3C96E1

    def __init__(self, *, stride: int = FACE) -> None:
        if stride not in range(1, FACE + 1):
            raise ValueError(f"stride must be 1, 2 or 3, not {stride!r}")
        self.stride = stride
        self.seed = Signal(self.WIDTH, init=self.START)
        # Until its first reset it runs from 0, which is a valid state too: iCE40 flip-flops power
        # up low, and any other initial value would cost an inverter for each 1.
        self.state = Signal(self.WIDTH, reset_less=True)
        super().__init__(DiceSource)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        state = self.state
        m.d.sync += state.eq(shift(state, self.TAPS, self.stride))
        with m.If(ResetSignal(allow_reset_less=True)):
            m.d.sync += state.eq(self.seed)

        m.d.comb += [
            self.face.eq(state[:FACE]),
            self.valid.eq(~self.face.matches(0, 7)),
        ]
        return m


class FaceHolder(wiring.Component):
    """Keeps the newest face of a source until the game's next step. A game reads its dice only once
    in several clocks. Without this, it might always miss a source that is valid at regular
    intervals.

    Members
    -------
    source : In(DiceSource)
    step : In(1)
        The game reads ``newest`` in this clock, so that face is not offered again.
    newest : Out(DiceSource)
        The face of this clock, or else the last one since the step before.
    """

    source: In(DiceSource)
    step: In(1)
    newest: Out(DiceSource)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        held = Signal(FACE)  # 0 is no face
        m.d.comb += [
            self.newest.face.eq(Mux(self.source.valid, self.source.face, held)),
            self.newest.valid.eq(self.newest.face.any()),
        ]
        m.d.sync += held.eq(Mux(self.step, 0, self.newest.face))
        return m


class Roller(wiring.Component):
    """Five dice, and their tumble.

    A *throw* draws the dice from left to right, one on each clock that has a valid face. A roll
    is a throw at ``start``, another at each ``shake``, and a last one as soon as ``land`` is high.

    Members
    -------
    source : In(DiceSource)
    held : In(5)
        Dice that keep their face. It must not change while ``rolling``.
    start : In(1)
        Begins a roll, unless one is under way.
    shake : In(1)
        A strobe that paces the tumble.
    land : In(1)
        Ends the tumble. Tie it high for a roll without one.
    rolling : Out(1)
        High from the clock after ``start`` until the dice are at rest.
    dice : Out(HAND)
        All 0, which shows no pips, until the first roll.

    Attributes
    ----------
    position : Signal
        A bit for the die that is being drawn; 0 between throws.
    tumbling : Signal
        The last throw has not begun.
    """

    source: In(DiceSource)
    held: In(DICE)
    start: In(1)
    shake: In(1)
    land: In(1)
    rolling: Out(1)
    dice: Out(HAND)

    def __init__(self) -> None:
        self.position = Signal(DICE)
        self.tumbling = Signal()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        position, tumbling = self.position, self.tumbling
        m.d.comb += self.rolling.eq(tumbling | position.any())

        with m.If(self.source.valid):
            m.d.sync += position.eq(position << 1)
            for index, die in enumerate(self.dice):
                with m.If(position[index] & ~self.held[index]):
                    m.d.sync += die.eq(self.source.face)

        # The last throw interrupts one that is under way. If it waited, the timing of `shake` would
        # decide the roll, and not the moment of the press.
        with m.If(tumbling & (self.shake | self.land)):
            m.d.sync += [position.eq(1), tumbling.eq(~self.land)]
        with m.If(self.start & ~self.rolling):
            m.d.sync += [position.eq(1), tumbling.eq(1)]

        return m
