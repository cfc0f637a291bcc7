"""What both pages say of the game that they hold."""

from yahtzee_fpga.own import OwnParts
from yahtzee_hdl import HouseRules

__all__ = ["described"]


def described(rules: HouseRules, own: OwnParts) -> str:
    """As HTML, to follow "with"."""
    words = f"the <b>{rules.base}</b> rules"
    if rules.changes:
        changes = (f"{name.replace('-', ' ')} {value}" for name, value in rules.changes.items())
        words += f" and the house's own: {', '.join(changes)}"
    if own:
        words += f". It has your own {' and '.join(sorted(own.names))}, and so keeps no game"
    return words
