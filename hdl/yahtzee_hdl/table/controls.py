"""The joystick and the keyboard, as one queue of keys."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.cdc import FFSynchronizer
from amaranth.lib.wiring import In, Out

from ..io.buttons import Debouncer
from ..io.characters import CHARACTER
from ..io.keyboard import Key, KeyStream, Typed
from ..io.queue import Queue
from ..logic import tabulate
from ..timing import Timer

__all__ = ["JOYSTICK_KEYS", "Controls"]

#: The key of each of the joystick's contacts.
JOYSTICK_KEYS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.ENTER)
REPEAT_AFTER_BEATS = 5
BACK_AFTER_BEATS = 9
BURST_SAMPLES = 2


def first_key(contacts: int) -> int:
    """The key of the lowest bit that is set. The bit above the contacts is a long push left."""
    return next((key for bit, key in enumerate(JOYSTICK_KEYS) if contacts >> bit & 1), Key.BACK)


class Controls(wiring.Component):
    """Debounces the joystick and the mute button, and queues presses with the typed keys.

    Up and down repeat while held, as on a keyboard, and left held for long is ``BACK``. Contacts
    that close together, as on a diagonal, give one key.

    It tells a program's keys from a person's. A program types in a burst, or sends a preamble
    before a key. The joystick's preamble is all four directions at once, too briefly to pass the
    debouncer.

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
        Never valid in two clocks in a row.
    preamble : In(1)
        The keyboard's.
    keys : Out(KeyStream)
    scripted : Out(1)
        The keys in the queue are a program's.
    undecided : Out(1)
        A key has just been typed, and may be the first of a burst.
    muted : Out(1)
    """

    joystick: In(len(JOYSTICK_KEYS))
    mute: In(1)
    sample: In(1)
    beat: In(1)
    typed: In(Typed)
    preamble: In(1)
    keys: Out(KeyStream)
    scripted: Out(1)
    undecided: Out(1)
    muted: Out(1)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.buttons = buttons = Debouncer(len(JOYSTICK_KEYS) + 1)
        m.submodules.hold = hold = Timer(REPEAT_AFTER_BEATS)
        m.submodules.long_push = long_push = Timer(BACK_AFTER_BEATS)
        m.submodules.queue = queue = Queue(CHARACTER)

        held = buttons.down[:2]
        m.d.comb += [
            buttons.pins.eq(Cat(self.joystick, self.mute)),
            buttons.sample.eq(self.sample),
            hold.tick.eq(self.beat),
            hold.restart.eq(held == 0),
            long_push.tick.eq(self.beat),
            long_push.restart.eq(~buttons.down[JOYSTICK_KEYS.index(Key.LEFT)]),
        ]
        with m.If(buttons.pressed[-1]):
            m.d.sync += self.muted.eq(~self.muted)

        # A push waits for a clock in which nothing is typed.
        typed = self.typed
        pushed = Signal(len(JOYSTICK_KEYS) + 1)
        repeats = Mux(hold.expired & self.beat, held, 0)
        pushes = Cat(buttons.pressed[:-1] | repeats, long_push.expired & self.beat)
        m.d.sync += pushed.eq(pushes | Mux(typed.valid, pushed, 0))
        m.d.comb += [
            queue.i.payload.eq(Mux(typed.valid, typed.payload, tabulate(first_key, pushed))),
            queue.i.valid.eq(typed.valid | pushed.any()),
        ]
        wiring.connect(m, queue.o, wiring.flipped(self.keys))
        self._detect_programs(m, queued=queue.i.valid)
        return m

    def _detect_programs(self, m: Module, queued: Value) -> None:
        m.submodules.gap = gap = Timer(BURST_SAMPLES)
        all_directions, announced = Signal(), Signal()
        m.submodules.synchroniser = FFSynchronizer(self.joystick[:4].all(), all_directions)
        m.d.comb += [
            gap.tick.eq(self.sample),
            gap.restart.eq(self.typed.valid),
            self.undecided.eq(~gap.expired),
        ]
        with m.If(queued):
            behind_a_script = self.scripted & self.keys.valid
            m.d.sync += self.scripted.eq(announced | self.undecided | behind_a_script)
            m.d.sync += announced.eq(0)
        with m.If(self.preamble | all_directions):
            m.d.sync += announced.eq(1)
