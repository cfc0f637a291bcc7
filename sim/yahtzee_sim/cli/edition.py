"""From ``--rules``, ``--coach`` and ``--use`` to an edition."""

from argparse import Namespace

from yahtzee_hdl import HouseRules, Rules
from yahtzee_parts.edition import Edition
from yahtzee_parts.reading.source import read_network

__all__ = ["chosen_edition"]


def chosen_edition(args: Namespace, rules: HouseRules | None = None) -> Edition:
    """``rules`` are a script's, and give way to the flag. A part in Amaranth is made for the rules,
    so its file is run only here, once they are known."""
    at_the_table = "table" in (getattr(args, "game", None), getattr(args, "part", None))
    rules = HouseRules.of(args.rules or rules, Rules.CLASSIC if at_the_table else Rules.HANDHELD)
    networks = {part: read_network(part, file, rules) for part, file in args.use.items()}
    return Edition(rules, args.coach).with_networks(networks)
