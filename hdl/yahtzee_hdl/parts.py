"""Fitting a scorer, dice or a glass driver of your own into a game; see docs/build-it-yourself.md.

Such a part has the few plain ports below. Ours have more, or have them in groups, so an adapter
makes yours look like ours. A part that already does is left as it is.
"""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from .dice import DiceSource
from .io.glass import COMMONS, LINES, PHASES, GlassPins, SegmentPort
from .logic import delayed
from .rules import DICE, FACE, HAND, POINTS_BITS, Category, HouseRules, Rules

__all__ = ["DicePorts", "GlassPorts", "ScorerPorts", "as_dice", "as_glass_driver", "as_scorer"]

ScorerPorts = wiring.Signature(
    {
        "dice": In(DICE * FACE),
        "category": In(4),
        "unfilled": In(len(Category)),
        "has_fifty": In(1),
        "points": Out(POINTS_BITS),
        "allowed": Out(1),
        "joker": Out(1),
        "bonus": Out(1),
    }
)
DicePorts = wiring.Signature({"face": Out(FACE), "valid": Out(1)})
GlassPorts = wiring.Signature(
    {
        "segments": In(LINES),
        "blank": In(1),
        "phase": In(range(PHASES)),
        "pair_ends": In(1),
        "common": Out(range(COMMONS)),
        "com": Out(COMMONS),
        "com_oe": Out(COMMONS),
        "seg": Out(LINES),
    }
)


def as_scorer(part: wiring.Component, rules: HouseRules) -> wiring.Component:
    """``part``, with the members of a :class:`Scorer`."""
    whole = {"open", "automatic"} <= part.signature.members.keys()
    return part if whole else ScorerAdapter(part, rules)


def as_dice(part: wiring.Component) -> wiring.Component:
    """``part``, with ``source: Out(DiceSource)``."""
    return part if hasattr(part, "source") else DiceAdapter(part)


def as_glass_driver(part: wiring.Component) -> wiring.Component:
    """``part``, with the members of a :class:`GlassDriver`."""
    return part if hasattr(part, "face") else GlassAdapter(part)


class ScorerAdapter(wiring.Component):
    """Adds the two outputs that follow from the card and the rule set, whatever the points are."""

    def __init__(self, part: wiring.Component, rules: HouseRules) -> None:
        self.part, self.rules = part, rules
        more = {"dice": In(HAND), "category": In(Category), "open": Out(1), "automatic": Out(1)}
        super().__init__({**ScorerPorts.members, **more})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.part = part = self.part
        five_alike = self.dice.as_value() == self.dice[0].replicate(DICE)
        m.d.comb += [
            part.dice.eq(self.dice.as_value()),
            part.category.eq(self.category.as_value()),
            part.unfilled.eq(self.unfilled),
            part.has_fifty.eq(self.has_fifty),
            self.points.eq(part.points),
            self.allowed.eq(part.allowed),
            self.joker.eq(part.joker),
            self.bonus.eq(part.bonus),
            self.open.eq(self.unfilled.bit_select(self.category.as_value(), 1)),
        ]
        if self.rules.base == Rules.HANDHELD:
            m.d.comb += self.automatic.eq(five_alike & self.unfilled[Category.YAHTZEE.value])
        return m


class DiceAdapter(wiring.Component):
    """Keeps the newest face until a die takes it. A game looks only once in several clocks, and
    might never meet a source that is valid at a steady beat."""

    source: Out(DiceSource)

    def __init__(self, part: wiring.Component) -> None:
        self.part = part
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.part = part = self.part
        source, taken = self.source, Signal()

        m.d.comb += taken.eq(source.position != delayed(m, "position", source.position))
        with m.If(part.valid):
            m.d.sync += [source.face.eq(part.face), source.valid.eq(1)]
        with m.Elif(taken):
            m.d.sync += source.valid.eq(0)
        return m


class GlassAdapter(wiring.Component):
    """Groups the three ports that read the face."""

    def __init__(self, part: wiring.Component) -> None:
        self.part = part
        time = {"phase": In(range(PHASES)), "pair_ends": In(1)}
        super().__init__({"face": In(SegmentPort), **time, **GlassPins.members})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.part = part = self.part
        m.d.comb += [
            self.face.common.eq(part.common),
            part.segments.eq(self.face.segments),
            part.blank.eq(self.face.blank),
            part.phase.eq(self.phase),
            part.pair_ends.eq(self.pair_ends),
            self.com.eq(part.com),
            self.com_oe.eq(part.com_oe),
            self.seg.eq(part.seg),
        ]
        return m
