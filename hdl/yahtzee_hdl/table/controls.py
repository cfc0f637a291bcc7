"""The joystick and the keyboard, as one queue of keys."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.fifo import SyncFIFOBuffered
from amaranth.lib.wiring import In, Out

from ..io.buttons import Debouncer
from ..io.characters import CHARACTER
from ..io.keyboard import Key, KeyStream, Typed
from ..logic import tabulate
from ..timing import Timer

__all__ = ["JOYSTICK", "Controls"]

#: The key of each of the joystick's contacts.
JOYSTICK = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.ENTER)
QUEUE = 256  # a block RAM is no smaller
REPEAT_AFTER_BEATS = 5


def first_key(contacts: int) -> int:
    """The key of the lowest bit that is set."""
    return next((key for bit, key in enumerate(JOYSTICK) if contacts >> bit & 1), JOYSTICK[-1])


class Controls(wiring.Component):
    """Debounces the joystick and the mute button, and queues presses with the typed keys.

    Up and down repeat while held, as on a keyboard. Contacts that close together, as on a diagonal,
    give one key.

    Members
    -------
    joystick : In(5)
    mute : In(1)
        High while pressed; asynchronous.
    sample : In(1)
        The debouncer's tick.
    beat : In(1)
        Paces the repeats.
    typed : In(Typed)
        Never two clocks running.
    keys : Out(KeyStream)
    muted : Out(1)
    """

    joystick: In(len(JOYSTICK))
    mute: In(1)
    sample: In(1)
    beat: In(1)
    typed: In(Typed)
    keys: Out(KeyStream)
    muted: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.buttons = buttons = Debouncer(len(JOYSTICK) + 1)
        m.submodules.hold = hold = Timer(REPEAT_AFTER_BEATS)
        m.submodules.queue = queue = SyncFIFOBuffered(width=CHARACTER, depth=QUEUE + 1)

        held = buttons.down[:2]
        m.d.comb += [
            buttons.pins.eq(Cat(self.joystick, self.mute)),
            buttons.sample.eq(self.sample),
            hold.tick.eq(self.beat),
            hold.restart.eq(held == 0),
        ]
        with m.If(buttons.pressed[-1]):
            m.d.sync += self.muted.eq(~self.muted)

        # A push waits for a clock in which nothing is typed.
        typed = self.typed
        pushed = Signal(len(JOYSTICK))
        repeats = Mux(hold.expired & self.beat, held, 0)
        m.d.sync += pushed.eq(buttons.pressed[:-1] | repeats | Mux(typed.valid, pushed, 0))
        m.d.comb += [
            queue.w_data.eq(Mux(typed.valid, typed.payload, tabulate(first_key, pushed))),
            queue.w_en.eq(typed.valid | pushed.any()),
        ]
        wiring.connect(m, queue.r_stream, wiring.flipped(self.keys))
        return m
