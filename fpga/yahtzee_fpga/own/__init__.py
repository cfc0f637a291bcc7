"""A user's own scorer, dice or glass driver: from its file into any design."""

from dataclasses import dataclass

from amaranth.lib import wiring

from yahtzee_hdl import Coach, HouseRules
from yahtzee_plumbing.errors import UsageError

from .network import LutNetwork, NetworkComponent
from .reading import read_component
from .sockets import SOCKETS

__all__ = ["OURS", "OwnParts"]


@dataclass(frozen=True)
class OwnParts:
    """The parts that stand in for ours. It is false if there are none.

    Each is held as a network of LUTs, whatever it was written in. So it has been checked for what
    could hang a simulator, and a design can have as many copies as it needs.
    """

    scorer: LutNetwork | None = None
    dice: LutNetwork | None = None
    glass: LutNetwork | None = None

    @classmethod
    def of(cls, **components: wiring.Component | None) -> "OwnParts":
        """From a Python caller's components. Raises ``ValueError`` for one that does not fit."""
        given = {name: part for name, part in components.items() if part is not None}
        return cls(**{name: read_component(SOCKETS[name], part) for name, part in given.items()})

    @property
    def names(self) -> set[str]:
        return {name for name in SOCKETS if getattr(self, name)}

    def __bool__(self) -> bool:
        return bool(self.names)

    def component(self, name: str) -> wiring.Component | None:
        """A new copy of that part, or None for ours."""
        network = getattr(self, name)
        return NetworkComponent(network) if network else None

    def coach(self, rules: HouseRules) -> Coach:
        """A coach that asks the same scorer as the game."""
        return Coach(rules=rules, scorer=self.component("scorer"))

    def require_room(self, *, has_glass: bool, where: str) -> None:
        if self.glass and not has_glass:
            raise UsageError(
                f"{where} has no place for --use glass\n"
                "only the handheld has a glass driver: in simulation, or on glass or vim-878"
            )


#: No part is the user's.
OURS = OwnParts()
