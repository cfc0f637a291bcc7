"""The parts that have no export of their own, each with what it needs to run alone."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import DiceSource, GlassDriver, Handheld, LfsrDice, Roller
from yahtzee_hdl.handheld.timebase import Timebase
from yahtzee_hdl.top_ports import forward_ports


class DiceOnPins(wiring.Component):
    """A dice source with nothing inside."""

    def __init__(self):
        super().__init__(DiceSource)

    def elaborate(self, platform):
        return Module()


class AroundHandheld(wiring.Component):
    """A handheld whose dice source is left open. It has that handheld's ports, and ``more``."""

    def __init__(self, more, **options):
        self.handheld = Handheld(dice=DiceOnPins(), **options)
        self._position = self.handheld.core.game.datapath.roller.position
        super().__init__({**self.handheld.signature.members, **more})

    def elaborate(self, platform):
        m = Module()
        m.submodules.handheld = self.handheld
        forward_ports(m, self.handheld, self, self.handheld.signature.members)
        return m


class Core(AroundHandheld):
    """The core and the glass driver, with the dice port on pins."""

    def __init__(self, **options):
        super().__init__({"source": In(DiceSource), "position": Out(5)}, **options)

    def elaborate(self, platform):
        m = super().elaborate(platform)
        wiring.connect(m, wiring.flipped(self.source), wiring.flipped(self.handheld.dice))
        m.d.comb += self.position.eq(self._position)
        return m


class Loader(wiring.Component):
    """Puts ``faces`` in place of the faces that pass through it; a 0 changes nothing."""

    faces: In(15)
    position: In(5)
    fair: In(DiceSource)
    source: Out(DiceSource)

    def elaborate(self, platform):
        m = Module()
        wiring.connect(m, wiring.flipped(self.fair), wiring.flipped(self.source))
        for die in range(5):
            face = self.faces.word_select(die, 3)
            with m.If(self.position[die] & face.any()):
                m.d.comb += self.source.face.eq(face)
        return m


class LoadedHandheld(AroundHandheld):
    """The whole handheld, with a loader spliced into its dice port, so that the scenarios of both
    the pins and the core run on it. The loader is a module apart: no mutant is made of it."""

    def __init__(self, **options):
        self.lfsr = LfsrDice()
        super().__init__({"faces": In(15)}, **options)

    def elaborate(self, platform):
        m = super().elaborate(platform)
        m.submodules.lfsr = self.lfsr
        m.submodules.loader = loader = Loader()
        m.d.comb += loader.faces.eq(self.faces)
        m.d.comb += loader.position.eq(self._position)
        wiring.connect(m, self.lfsr, loader.fair)
        wiring.connect(m, loader.source, wiring.flipped(self.handheld.dice))
        return m


class LfsrRoller(wiring.Component):
    """The roller on its LFSR."""

    seed: In(31)
    held: In(5)
    start: In(1)
    shake: In(1)
    land: In(1)
    rolling: Out(1)
    dice: Out(15)
    state: Out(31)

    def elaborate(self, platform):
        m = Module()
        m.submodules.lfsr = lfsr = LfsrDice()
        m.submodules.roller = roller = Roller()
        wiring.connect(m, lfsr, roller.source)
        m.d.comb += [
            lfsr.seed.eq(self.seed),
            roller.held.eq(self.held),
            roller.start.eq(self.start),
            roller.shake.eq(self.shake),
            roller.land.eq(self.land),
            self.rolling.eq(roller.rolling),
            self.dice.eq(roller.dice),
            self.state.eq(lfsr.state),
        ]
        return m


class Glass(wiring.Component):
    """The LCD driver on its timebase, showing any ``picture``."""

    picture: In(128)
    blank: In(1)
    com: Out(4)
    com_oe: Out(4)
    seg: Out(32)

    def __init__(self, clock_hz):
        self.clock_hz = clock_hz
        super().__init__()

    def elaborate(self, platform):
        m = Module()
        m.submodules.timebase = timebase = Timebase(clock_hz=self.clock_hz)
        m.submodules.glass = glass = GlassDriver()
        picture = Signal(128)
        with m.If(timebase.ticks.step):  # the driver's contract: segments change only between pairs
            m.d.sync += picture.eq(self.picture)
        m.d.comb += [
            glass.phase.eq(timebase.ticks.phase),
            glass.pair_ends.eq(timebase.ticks.step),
            glass.segments.eq(picture.word_select(glass.common, 32)),
            glass.blank.eq(self.blank),
            self.com.eq(glass.com),
            self.com_oe.eq(glass.com_oe),
            self.seg.eq(glass.seg),
        ]
        return m
