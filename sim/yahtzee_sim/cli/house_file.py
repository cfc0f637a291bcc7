"""House rules, from the file that ``--rules`` names. docs/reference/rules.md has the format."""

import tomllib
from pathlib import Path
from typing import Any

from yahtzee_hdl import HouseRules
from yahtzee_hdl.rules import FIGURES
from yahtzee_plumbing.errors import UsageError, quoted
from yahtzee_plumbing.files import read_text

__all__ = ["read_house_rules"]

KEYS = ("base", *FIGURES)
MOST_BYTES = 16 << 10


def read_house_rules(path: Path) -> HouseRules:
    try:
        given = tomllib.loads(read_text(path, most_bytes=MOST_BYTES))
    except (ValueError, RecursionError) as error:
        example = 'its lines look like full-house = 30 and base = "official"'
        raise UsageError(f"{path} is not TOML: {error}\n{example}") from None
    fields: dict[str, Any] = {}
    for typed, value in given.items():
        key = typed.lower().replace("_", "-")
        if key not in KEYS:
            raise UsageError(f"{path}: unknown key {quoted(typed)}; the keys are {', '.join(KEYS)}")
        if (field := key.replace("-", "_")) in fields:
            raise UsageError(f"{path}: {key} is given twice")
        fields[field] = value.lower() if key == "base" and isinstance(value, str) else value
    try:
        return HouseRules(**fields)
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None
