"""Drops an accidental press: one that comes before the player could have seen the screen."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..io.keyboard import Key, KeyStream
from ..timing import Timer
from .turn import ROLL_KEY

__all__ = ["FINAL_KEYS", "Guard"]

#: A person cannot react to a new screen sooner than this.
UNSEEN_S = 0.25
#: Presses of one key that come closer than this are one run, as from a held key.
RUN_S = 0.3

FIRE_KEYS = (Key.ENTER, ord(" "))
ROLL_KEYS = (ord(ROLL_KEY), ord(ROLL_KEY.lower()))
#: The keys that cannot be taken back.
FINAL_KEYS = (*FIRE_KEYS, *ROLL_KEYS)


class Guard(wiring.Component):
    """Stands between a person's keys and the game.

    Fire and R are dropped while a new screen is under ``UNSEEN_S`` old, and then for as long as
    the same key keeps coming under ``RUN_S`` apart. Every key is dropped while the dice tumble.
    While the computer plays, a key is passed on to hurry it, but it starts a run as a dropped key
    does.

    Parameters
    ----------
    tick_hz : float
        The rate of ``tick``.

    Members
    -------
    tick : In(1)
    new_screen, tumbling : In(1)
        From the game.
    computer_plays : In(1)
    typed : In(KeyStream)
    scripted : In(1)
        ``typed`` comes from a program, and all of it passes.
    undecided : In(1)
        It is not yet known whether a program is typing, so a key is held rather than dropped.
    keys : Out(KeyStream)
    too_soon : Out(1)
        A key has been dropped in the last ``RUN_S``, and none has passed since.
    up : Out(1)
        One of its timers is still running, so time must pass before it is idle.
    """

    tick: In(1)
    new_screen: In(1)
    tumbling: In(1)
    computer_plays: In(1)
    typed: In(KeyStream)
    scripted: In(1)
    undecided: In(1)
    keys: Out(KeyStream)
    too_soon: Out(1)
    up: Out(1)

    def __init__(self, *, tick_hz: float) -> None:
        self.tick_hz = tick_hz
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        typed, keys, key = self.typed, self.keys, self.typed.payload
        m.submodules.age = age = Timer(round(UNSEEN_S * self.tick_hz))
        m.submodules.gap = gap = Timer(round(RUN_S * self.tick_hz))
        unseen = Signal()
        final = Cat(key.matches(*FIRE_KEYS), key.matches(*ROLL_KEYS))
        run = Signal.like(final, name="run")  # which of those was dropped last

        # A key is judged in one clock, and passed or dropped in the next.
        passing, dropping = Signal(), Signal()
        busy = self.tumbling | self.computer_plays
        early = ~self.scripted & (busy | unseen & final.any() | (run & final).any())
        waiting = typed.valid & ~typed.ready
        m.d.sync += [
            passing.eq(waiting & ~early),
            dropping.eq(waiting & early & ~self.undecided),
        ]
        m.d.comb += [
            keys.payload.eq(key),
            keys.valid.eq(passing | dropping & self.computer_plays),
            typed.ready.eq(passing & keys.ready | dropping),
            age.tick.eq(self.tick),
            age.restart.eq(self.new_screen | busy),
            gap.tick.eq(self.tick),
            gap.restart.eq(dropping),
            self.up.eq(unseen | run.any() | self.too_soon),
        ]

        with m.If(age.restart | age.expired):
            m.d.sync += unseen.eq(age.restart)
        with m.If(dropping):
            m.d.sync += [run.eq(final), self.too_soon.eq(~self.computer_plays)]
        with m.Elif(passing | gap.expired):
            m.d.sync += [run.eq(0), self.too_soon.eq(0)]
        return m
