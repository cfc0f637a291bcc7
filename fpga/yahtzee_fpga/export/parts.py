"""The parts that ``yahtzee export verilog`` offers, each with just the ports that it promises."""

from dataclasses import dataclass

from amaranth import EnableInserter, Module
from amaranth.lib import wiring

from yahtzee_hdl.coach import MOST_CLOCKS
from yahtzee_hdl.handheld.top import COACH_CLOCK_HZ
from yahtzee_hdl.io.video import PIXEL_HZ
from yahtzee_hdl.timing import Divider
from yahtzee_hdl.top_ports import forward_ports
from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError, unknown

from ..design.displays import DisplayKind, Setting, find_display
from ..design.games import GAMES
from ..design.gateware import make_gateware

__all__ = ["PARTS", "Part"]

PARTS = ("handheld", "scorer", "table", "coach", "dice", "glass", "control")
HINT_S = 0.3

#: Comments for the ports that belong to no peripheral.
_COMMENTS = {
    "rst": "synchronous; registers also start from their initial values",
    **SOCKETS["scorer"].comments,
    "start": "high for one clock; the other inputs stay until done",
    "upper": "the upper sum, 0 to 105",
    "rolls": "those used, 1 to 3",
    "done": "low from start until the answer stands",
    "keep": "bit 0 is the left die; all five means: enter category",
}


class ExportedCoach(wiring.Component):
    """``coach`` without the inputs ``prepare`` and ``novice``, which stay low."""

    def __init__(self, coach: wiring.Component) -> None:
        self.coach = coach
        members = coach.signature.members
        super().__init__({n: members[n] for n in members if n not in ("prepare", "novice")})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.coach = self.coach
        forward_ports(m, self.coach, self, self.signature.members)
        return m


class Slowed(wiring.Component):
    """``part``, running on one clock in every ``ratio``. This uses a clock enable, so the user's
    tools need no constraint for a second clock."""

    def __init__(self, part: wiring.Component, ratio: int) -> None:
        self.part, self.ratio = part, ratio
        super().__init__(part.signature)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.pace = pace = Divider(self.ratio)
        m.submodules.game = EnableInserter(pace.strobe)(self.part)
        forward_ports(m, self.part, self, self.signature.members)
        return m


@dataclass(frozen=True)
class Part:
    """An export, with all its choices made. Only the games have a display, and depend on the
    clock."""

    name: str
    edition: Edition
    display: DisplayKind | None
    clock_hz: float | None

    @classmethod
    def choose(
        cls,
        name: str = "handheld",
        edition: AnyEdition | None = None,
        *,
        clock_hz: float | None = None,
        display: str | None = None,
    ) -> "Part":
        if name not in PARTS:
            raise UsageError(unknown("part", name, PARTS))
        if game := GAMES.get(name):
            shown = find_display(game.exported_with if display is None else display, game, "--part")
            edition = Edition.of(edition, game.rules)
            edition.require_room(shown.parts(game), f"the {name} game on {shown.name}")
            return cls(name, edition, shown, clock_hz or shown.export_hz)
        edition = Edition.of(edition)
        if display is not None or (edition.coach and name != "coach"):
            flag = "--coach" if display is None else "--display"
            raise UsageError(f"{flag} is for the handheld and the table, not the {name}")
        edition.require_room(("scorer" if name == "coach" else name,), f"the {name}")
        return cls(name, edition.with_coach(name == "coach"), None, clock_hz)

    @property
    def is_clocked(self) -> bool:
        return self.name != "scorer"

    @property
    def comments(self) -> dict[str, str]:
        """The comments on its ports, for the top of its file."""
        if socket := SOCKETS.get(self.name):
            return _COMMENTS | socket.comments
        listed = [*GAMES[self.name].peripherals, *self.display.peripherals] if self.display else []
        return _COMMENTS | {port: text for each in listed for port, text in each.comments.items()}

    @property
    def caution(self) -> str | None:
        # The handheld hides some of the wait: it starts the coach while the dice tumble.
        enough = COACH_CLOCK_HZ if self.name == "handheld" else MOST_CLOCKS / HINT_S
        if self.edition.coach and self.clock_hz and self.clock_hz < enough:
            return (
                f"A clock of {self.clock_hz:,.0f} Hz is too slow for a hint in {HINT_S} s. "
                f"Below {enough:,.0f} Hz, some come later."
            )
        return None

    def design(self) -> wiring.Component:
        if self.name in SOCKETS:
            return self.edition.part(self.name)
        if self.name == "coach":
            return ExportedCoach(self.edition.new_coach())

        assert self.display and self.clock_hz
        ratio = _clocks_a_pixel(self.clock_hz) if self.display.video else 1
        setting = Setting(self.clock_hz / ratio, self.edition, on_board=False)
        game = make_gateware(GAMES[self.name], self.display, setting)
        return game if ratio == 1 else Slowed(game, ratio)


def _clocks_a_pixel(clock_hz: float) -> int:
    ratio = round(clock_hz / PIXEL_HZ)
    if not ratio or abs(clock_hz / ratio / PIXEL_HZ - 1) > 0.01:
        raise ValueError(
            f"video needs a clock within 1% of a multiple of {PIXEL_HZ / 1e6} MHz, such as 25, 50 "
            f"or 100, not {clock_hz / 1e6:g}\nmake one with your FPGA's PLL, and give it as --clock"
        )
    return ratio
