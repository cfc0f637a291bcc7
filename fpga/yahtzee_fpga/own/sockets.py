"""The three places where a part of the user's own fits."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from amaranth import Module
from amaranth.lib import wiring

from yahtzee_hdl import GlassDriver, HouseRules, LfsrDice, Scorer
from yahtzee_hdl.parts import DicePorts, GlassPorts, ScorerPorts

__all__ = ["SOCKETS", "Narrowed", "Socket"]


class Narrowed(wiring.Component):
    """``part`` with only the ports ``names``, taken out of any group that they are in. Its other
    inputs keep their initial values."""

    def __init__(self, part: wiring.Component, names: Iterable[str]) -> None:
        self.part = part
        ports = {path[-1]: (member, port) for path, member, port in part.signature.flatten(part)}
        self._ports = {name: ports[name] for name in names}
        super().__init__({name: member for name, (member, _) in self._ports.items()})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules[type(self.part).__name__.lower()] = self.part
        for name, (member, inner) in self._ports.items():
            outer = getattr(self, name)
            m.d.comb += inner.eq(outer) if member.flow == wiring.In else outer.eq(inner)
        return m


@dataclass(frozen=True, kw_only=True, eq=False)
class Socket:
    """
    Parameters
    ----------
    ports : Signature
        In the order in which a module declares them, which a positional instance relies on.
    clocked : bool
        In Verilog it has ``clk`` and ``rst`` too.
    optional : list of str
        One-bit outputs that ours has as well, and so a part that is built on ours.
    ours : function
        Makes the part that it usually holds.
    comments : dict
        What each port means.
    """

    name: str
    ports: wiring.Signature
    clocked: bool
    optional: tuple[str, ...] = ()
    ours: Callable[[HouseRules], wiring.Component]
    comments: dict[str, str]

    def narrowed(self, part: wiring.Component) -> wiring.Component:
        """``part``, which may be shaped like ours, with exactly ``ports``."""
        return Narrowed(part, self.ports.members)


_ALL = (
    Socket(
        name="scorer",
        ports=ScorerPorts,
        clocked=False,
        optional=("open", "automatic"),
        ours=lambda rules: Scorer(rules=rules),
        comments={
            "dice": "3 bits a die, 1 to 6, the left die lowest",
            "category": "0 to 12, in the arrow's order",
            "unfilled": "a bit for each open category",
            "has_fifty": "YAHTZEE holds 50",
            "points": "meaningful where allowed",
            "allowed": "the dice may be entered in category",
            "joker": "the dice qualify for the Joker",
            "bonus": "entering them earns the Yahtzee bonus",
        },
    ),
    Socket(
        name="dice",
        ports=DicePorts,
        clocked=True,
        ours=lambda _: LfsrDice(),
        comments={
            "face": "1 to 6 while valid",
            "valid": "face is a new one, and may be taken at this clock",
        },
    ),
    Socket(
        name="glass",
        ports=GlassPorts,
        clocked=True,
        ours=lambda _: GlassDriver(),
        comments={
            "segments": "those of common, in the same clock; 1 is on",
            "blank": "show nothing, whatever segments holds",
            "phase": "counts 0 to 7 through a frame, 64 frames a second",
            "pair_ends": "the last clock of each odd phase; only then does the picture change",
            "common": "whose segments are wanted",
            "com": "the level of each common",
            "com_oe": "0 releases that common, to half the supply",
            "seg": "the level of each segment line",
        },
    ),
)
SOCKETS = {socket.name: socket for socket in _ALL}
