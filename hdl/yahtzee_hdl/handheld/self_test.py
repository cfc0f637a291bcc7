"""The self-test, for checking a board's wiring."""

from collections.abc import Collection, Mapping

from amaranth import Cat, Module, Signal
from amaranth.lib import data, wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

from ..io.glass import LINES, SegmentPort
from ..logic import any_of
from ..rules import DICE
from ..timing import Timer
from .ports import BUTTON_PINS, Ticks
from .timebase import BEAT_HZ

__all__ = ["Echoes", "SelfTest"]

IDLE_S = 10

#: For each name of ``BUTTON_PINS``, the ``(com, seg)`` that the button turns off.
Echoes = Mapping[str, Collection[tuple[int, int]]]

#: The LEDs that each button lights.
LEDS = {
    "roll": "#####",
    "hold_1": "#....",
    "hold_2": ".#...",
    "hold_3": "..#..",
    "hold_4": "...#.",
    "hold_5": "....#",
    "left": "##...",
    "right": "...##",
    "select": ".###.",
    "new_game": "#...#",
    "high_score": "#.#.#",
    "hint": ".#.#.",
}


class SelfTest(wiring.Component):
    """Stands between an encoder and a display, and passes the segments on unless it is testing.

    A button that is held at power-up starts the test. Every segment is lit, but each button turns
    some off, and lights some LEDs. The test ends 10 s after the last press began, so a button that
    is stuck does not keep anybody from playing.

    Parameters
    ----------
    buttons : layout
    echoes : Echoes
        The encoder's choice. A button that it leaves out shows on the LEDs alone.

    Members
    -------
    pins : In(buttons)
        Asynchronous; read once, at the first step.
    pressed, down : In(buttons)
        From the debouncer.
    held : In(5)
    ticks : In(Ticks)
        As with an encoder, all changes come at the end of a step.
    contents : In(SegmentPort)
    shown : Out(SegmentPort)
    ended : Out(1)
        A strobe.
    leds : Out(5)
        In the test, the pattern of the pressed buttons. Otherwise ``held`` while the display is not
        blank.
    """

    def __init__(self, buttons: data.StructLayout, echoes: Echoes) -> None:
        self.echoes = echoes
        super().__init__(
            {
                "pins": In(buttons),
                "pressed": In(buttons),
                "down": In(buttons),
                "held": In(DICE),
                "ticks": In(Ticks),
                "contents": In(SegmentPort),
                "shown": Out(SegmentPort),
                "ended": Out(1),
                "leds": Out(DICE),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        step = self.ticks.step

        asked, decided, testing = Signal(), Signal(), Signal()
        m.submodules.synchroniser = FFSynchronizer(self.pins.as_value().any(), asked)
        m.submodules.idle = idle = Timer(IDLE_S * BEAT_HZ + 1)
        m.d.comb += [idle.tick.eq(self.ticks.beat), idle.restart.eq(self.pressed.as_value().any())]

        m.d.comb += self.ended.eq(step & idle.expired & testing)
        with m.If(step & ~decided):
            m.d.sync += [decided.eq(1), testing.eq(asked)]
        with m.If(self.ended):
            m.d.sync += testing.eq(0)

        down = dict(zip(BUTTON_PINS, self.down.as_value(), strict=False))  # HINT may be absent
        echo = Cat(any_of(down[n] for n in down if LEDS[n][led] == "#") for led in range(DICE))
        places = [(down[n], com, seg) for n in down for com, seg in self.echoes.get(n, ())]
        put_out = Cat(
            any_of(bit & (self.shown.common == com) for bit, com, seg in places if seg == line)
            for line in range(LINES)
        )

        wiring.connect(m, wiring.flipped(self.contents), wiring.flipped(self.shown))
        with m.If(testing):
            m.d.comb += [self.shown.segments.eq(~put_out), self.shown.blank.eq(0)]
            m.d.comb += self.leds.eq(echo)
        with m.Elif(~self.contents.blank):
            m.d.comb += self.leds.eq(self.held)
        return m
