"""A press acts only on a screen that the player could have seen."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..io.keyboard import Key, KeyStream
from ..timing import Timer
from .turn import ROLL_KEY

__all__ = ["FINAL_KEYS", "GUARD_S", "Guard"]

#: Longer than a held key waits before it repeats, on the joystick and on most keyboards.
GUARD_S = 0.7
#: The keys that cannot be taken back.
FINAL_KEYS = (Key.ENTER, *f" {ROLL_KEY}{ROLL_KEY.lower()}".encode())


class Guard(wiring.Component):
    """Drops a person's keys that were meant for the screen before.

    A new screen raises the guard. It comes down when a key gets through, which shows that the
    screen has been seen, or after ``GUARD_S`` in which none was dropped. So a run of presses is
    dropped however long it goes on.

    ================================== ==========================================
    While                              It drops
    ================================== ==========================================
    the guard is up                    fire and R
    the guard is up on the card        right too, which has just kept the dice
    the guard is up on a hint          down too, which has just asked for it
    the guard is up after the computer every key
    the dice tumble                    every key
    the computer plays                 every key, once it has hurried the computer
    ================================== ==========================================

    Parameters
    ----------
    tick_hz : float
        The rate of ``tick``.

    Members
    -------
    tick : In(1)
    new_screen, tumbling, choosing, advised : In(1)
        From the game.
    computer_plays : In(1)
    typed : In(KeyStream)
    scripted : In(1)
        ``typed`` comes from a program, and all of it passes.
    undecided : In(1)
        It may yet prove to, so a key is held rather than dropped.
    keys : Out(KeyStream)
    up : Out(1)
    """

    tick: In(1)
    new_screen: In(1)
    tumbling: In(1)
    choosing: In(1)
    advised: In(1)
    computer_plays: In(1)
    typed: In(KeyStream)
    scripted: In(1)
    undecided: In(1)
    keys: Out(KeyStream)
    up: Out(1)

    def __init__(self, *, tick_hz: float) -> None:
        self.tick_hz = tick_hz
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        typed, keys, key = self.typed, self.keys, self.typed.payload
        m.submodules.pause = pause = Timer(round(GUARD_S * self.tick_hz))
        after_computer = Signal()

        # A key is judged in one clock, and passed or dropped in the next.
        passing, dropping = Signal(), Signal()
        left_over = (key == Key.RIGHT) & self.choosing | (key == Key.DOWN) & self.advised
        risky = key.matches(*FINAL_KEYS) | left_over | after_computer
        unseen = ~self.scripted & (self.tumbling | self.up & risky)
        waiting = typed.valid & ~typed.ready
        m.d.sync += [
            passing.eq(waiting & ~unseen),
            dropping.eq(waiting & unseen & ~self.undecided),
        ]
        m.d.comb += [
            keys.payload.eq(key),
            keys.valid.eq(passing | dropping & self.computer_plays),
            typed.ready.eq(passing & keys.ready | dropping),
            pause.tick.eq(self.tick),
            pause.restart.eq(self.new_screen | self.computer_plays | dropping),
        ]

        with m.If(self.computer_plays):
            m.d.sync += [self.up.eq(1), after_computer.eq(1)]
        with m.Elif(self.new_screen):
            m.d.sync += self.up.eq(1)
        with m.Elif(passing & keys.ready | pause.expired):
            m.d.sync += [self.up.eq(0), after_computer.eq(0)]
        return m
