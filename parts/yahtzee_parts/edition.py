"""The one value that says which game to make, from the command line to a design."""

from dataclasses import dataclass, replace
from typing import Any

from amaranth.lib import wiring

from yahtzee_hdl import Coach, HouseRules, Rules
from yahtzee_hdl.rules import AnyRules
from yahtzee_plumbing.errors import UsageError

from .network import LutNetwork, NetworkComponent
from .reading.source import read_component
from .sockets import SOCKETS

__all__ = ["AnyEdition", "Edition"]


@dataclass(frozen=True)
class Edition:
    """A game's rules, whether it has the coach, and the user's parts. A part that is None is ours.

    A user's part is held as a network of LUTs, whatever it was written in. So it has been checked
    for what could hang a simulator, and a design can have as many copies as it needs.
    """

    rules: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    coach: bool = False
    scorer: LutNetwork | None = None
    dice: LutNetwork | None = None
    glass: LutNetwork | None = None
    control: LutNetwork | None = None
    on_a_chip: bool = False  # where a user's part has no initial values

    @staticmethod
    def of(given: "AnyEdition | None", default: Rules = Rules.HANDHELD) -> "Edition":
        """What ``given`` stands for, in a game whose own rule set is ``default``."""
        if isinstance(given, Edition):
            return replace(given, rules=HouseRules.of(given.rules, default))
        return Edition(HouseRules.of(given, default))

    def with_coach(self, coach: bool = True) -> "Edition":
        return replace(self, coach=coach)

    def with_parts(self, **components: wiring.Component | None) -> "Edition":
        """With a Python caller's components. Raises ``ValueError`` for one that does not fit."""
        given = {name: part for name, part in components.items() if part is not None}
        return self.with_networks(
            {n: read_component(SOCKETS[n], part) for n, part in given.items()}
        )

    def with_networks(self, networks: dict[str, LutNetwork]) -> "Edition":
        changes: dict[str, Any] = networks
        return replace(self, **changes)

    @property
    def own_parts(self) -> list[str]:
        """The names of those that are the user's."""
        return sorted(name for name in SOCKETS if getattr(self, name))

    def part(self, name: str) -> wiring.Component:
        """A new copy of that part."""
        network = getattr(self, name)
        socket = SOCKETS[name]
        if not network:
            return socket.ours(self.rules)
        return NetworkComponent(network, socket.ports, on_a_chip=self.on_a_chip)

    def new_coach(self) -> Coach:
        """A coach that asks the same scorer as the game."""
        return Coach(rules=self.rules, scorer=self.part("scorer"))

    def require_room(self, parts: tuple[str, ...], where: str) -> None:
        """Raises ``UsageError`` if the user has a part that is none of ``parts``."""
        for name in self.own_parts:
            if name not in parts:
                raise UsageError(
                    f"{where} has no place for --use {name}\n{SOCKETS[name].goes_into}"
                )


#: Rules alone stand for the edition with our parts, and no coach.
AnyEdition = Edition | AnyRules
