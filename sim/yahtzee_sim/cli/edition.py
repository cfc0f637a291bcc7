"""From ``--rules``, ``--coach`` and ``--use`` to an edition."""

import shlex
from argparse import Namespace
from pathlib import Path

from yahtzee_hdl import HouseRules, Rules
from yahtzee_parts.edition import Edition
from yahtzee_parts.reading.source import read_network
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError, unknown

from .house_file import read_house_rules

__all__ = ["chosen_edition", "read_game_flags"]


def read_game_flags(args: Namespace) -> None:
    """Turn ``args.rules`` into a value, and ``args.use`` into a file for each part. Keep both flags
    in ``args.game_flags`` as they were typed, for messages that suggest another command."""
    given = args.use or ()
    args.use = dict(given)
    if len(args.use) < len(given):
        raise UsageError("give --use only once for each part")
    flags = [("--rules", args.rules)] if args.rules else []
    flags += [("--use", f"{part}={file}") for part, file in given]
    args.game_flags = "".join(f" {flag} {shlex.quote(word)}" for flag, word in flags)
    args.rules = None if args.rules is None else _rules(args.rules)
    if _at_the_table(args):
        for part in args.use.keys() & {"glass", "control"}:
            raise UsageError(
                f"the table game has no place for --use {part}\n{SOCKETS[part].goes_into}"
            )


def _at_the_table(args: Namespace) -> bool:
    return "table" in (getattr(args, "game", None), getattr(args, "part", None))


def _rules(word: str) -> HouseRules | Rules:
    if word.lower().endswith(".toml"):
        return read_house_rules(Path(word))
    if word not in tuple(Rules):
        raise UsageError(f"{unknown('--rules', word, Rules)} (House rules go in NAME.toml.)")
    return Rules(word)


def chosen_edition(args: Namespace, rules: HouseRules | None = None) -> Edition:
    """``rules`` are those of a script, and ``--rules`` wins over them. A part in Amaranth is made
    for the rules, so its file is run only here, once they are known."""
    default = Rules.CLASSIC if _at_the_table(args) else Rules.HANDHELD
    rules = HouseRules.of(args.rules or rules, default)
    networks = {part: read_network(part, file, rules) for part, file in args.use.items()}
    return Edition(rules, args.coach).with_networks(networks)
