"""What both pages say of the game that they hold."""

from yahtzee_parts.edition import Edition

__all__ = ["described"]


def described(edition: Edition) -> str:
    """As HTML, to follow "with"."""
    rules, own = edition.rules, edition.own_parts
    words = f"the <b>{rules.base}</b> rules"
    if rules.changes:
        changes = (f"{name.replace('-', ' ')} {value}" for name, value in rules.changes.items())
        words += f" and the house's own: {', '.join(changes)}"
    if own:
        words += f". It has your own {' and '.join(own)}, and so keeps no game"
    return words
