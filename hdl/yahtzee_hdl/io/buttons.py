"""From bouncing, asynchronous contacts to clean presses."""

from amaranth import Module, Signal, Value
from amaranth.hdl import ShapeLike
from amaranth.lib import wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

__all__ = ["Debouncer", "SlideSwitch"]


class Debouncer(wiring.Component):
    """Synchronises and debounces a set of buttons, all on one slow tick.

    A button changes when two samples in a row agree. With samples 4 to 10 ms apart, a lone pulse
    under 2 ms cannot meet two of them, 10 ms of bounce cannot meet the four that a false press
    takes, and 20 ms of firm contact always meets two.

    Parameters
    ----------
    shape : shape-like
        A bit for each button: a width, or a layout that names them.

    Members
    -------
    pins : In(shape)
        High while pressed; asynchronous.
    sample : In(1)
        The tick.
    ready : In(1)
        While low, a press waits, for as long as its button is held.
    pressed : Out(shape)
        High for one clock a press, together with ``sample``.
    down : Out(shape)
        High from the clock after ``pressed`` until the release.
    """

    def __init__(self, shape: ShapeLike) -> None:
        super().__init__(
            {
                "pins": In(shape),
                "sample": In(1),
                "ready": In(1, init=1),
                "pressed": Out(shape),
                "down": Out(shape),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()

        pins, pressed, down = map(Value.cast, (self.pins, self.pressed, self.down))
        now = Signal(len(pins))
        before = Signal(len(pins))
        m.submodules.synchroniser = FFSynchronizer(pins, now)

        with m.If(self.sample):
            with m.If(self.ready):
                m.d.comb += pressed.eq(now & before & ~down)
            m.d.sync += [before.eq(now), down.eq(pressed | down & (now | before))]
        return m


class SlideSwitch(wiring.Component):
    """Makes a button of a slide switch: each move, either way, is a press. So it may rest either
    way, at power-up too.

    Parameters
    ----------
    seconds : float
        The length of a press.

    Members
    -------
    position : In(1)
        Asynchronous.
    tick : In(1)
        At ``TICK_HZ``, which is so slow that a bounce meets at most one.
    button : Out(1)
    """

    TICK_HZ = 32
    GAP_TICKS = 2

    position: In(1)
    tick: In(1)
    button: Out(1)

    def __init__(self, seconds: float) -> None:
        self.press_ticks = round(seconds * self.TICK_HZ)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        now, before, known = Signal(), Signal(), Signal()
        left = Signal(range(self.press_ticks + self.GAP_TICKS + 1))  # of a press and its gap
        m.submodules.synchroniser = FFSynchronizer(self.position, now)

        with m.If(self.tick & left.any()):
            m.d.sync += left.eq(left - 1)
        with m.Elif(self.tick):
            m.d.sync += [before.eq(now), known.eq(1)]
            with m.If(known & (now != before)):
                m.d.sync += left.eq(self.press_ticks + self.GAP_TICKS)
        m.d.sync += self.button.eq(left > self.GAP_TICKS)
        return m
