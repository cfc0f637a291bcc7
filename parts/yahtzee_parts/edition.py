"""An edition: the rules, the coach and the parts with which a game is made."""

from dataclasses import dataclass, replace
from typing import Any

from amaranth.lib import wiring

from yahtzee_hdl import Coach, HouseRules, Rules
from yahtzee_hdl.rules import AnyRules
from yahtzee_plumbing.errors import UsageError

from .network import LutNetwork, NetworkComponent
from .sockets import SOCKETS

__all__ = ["AnyEdition", "Edition"]


@dataclass(frozen=True)
class Edition:
    """A game's rules, whether it has the coach, and the user's parts. A part that is None is ours.

    A user's part is stored as a network of LUTs, whatever its language. A network has no
    combinational loop that could hang a simulator, and a design can make several copies of it.
    """

    rules: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    coach: bool = False
    scorer: LutNetwork | None = None
    dice: LutNetwork | None = None
    glass: LutNetwork | None = None
    control: LutNetwork | None = None
    on_a_chip: bool = False  # a chip's flip-flops have no initial values; see NetworkComponent

    @staticmethod
    def of(given: "AnyEdition | None", default: Rules = Rules.HANDHELD) -> "Edition":
        """``given`` as an edition. If it names no rule set, it gets ``default``."""
        if isinstance(given, Edition):
            return replace(given, rules=HouseRules.of(given.rules, default))
        return Edition(HouseRules.of(given, default))

    def with_coach(self, coach: bool = True) -> "Edition":
        return replace(self, coach=coach)

    def with_parts(self, **components: wiring.Component | None) -> "Edition":
        """A copy with these components as parts. Raises ``ValueError`` if one does not fit."""
        networks = {}
        for name, component in components.items():
            if component is not None:
                from .reading.synthesis import read_component  # most games never need Yosys here

                networks[name] = read_component(SOCKETS[name], component)
        return self.with_networks(networks)

    def with_networks(self, networks: dict[str, LutNetwork]) -> "Edition":
        changes: dict[str, Any] = networks
        return replace(self, **changes)

    @property
    def own_parts(self) -> list[str]:
        """The names of the parts that the user has given."""
        return sorted(name for name in SOCKETS if getattr(self, name))

    def part(self, name: str) -> wiring.Component:
        """A new component for the part ``name``: the user's, or else ours."""
        network = getattr(self, name)
        socket = SOCKETS[name]
        if not network:
            return socket.ours(self.rules)
        return NetworkComponent(network, socket.ports, on_a_chip=self.on_a_chip)

    def new_coach(self) -> Coach:
        """A coach that asks the same scorer as the game."""
        return Coach(rules=self.rules, scorer=self.part("scorer"))

    def require_room(self, parts: tuple[str, ...], where: str) -> None:
        """Raises ``UsageError`` if the user has given a part that is not in ``parts``."""
        for name in self.own_parts:
            if name not in parts:
                raise UsageError(
                    f"{where} has no place for --use {name}\n{SOCKETS[name].goes_into}"
                )


#: Where an edition is expected, rules are accepted too. They mean our own parts, and no coach.
AnyEdition = Edition | AnyRules
