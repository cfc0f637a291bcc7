"""The text of a file of weights."""

from textwrap import wrap

from yahtzee_hdl.coach.weights import Weights


def as_toml(weights: Weights, rules: str) -> str:
    """What :meth:`Weights.parse` reads."""
    digits = "".join(f"{correction:x}" for correction in weights.corrections)
    lines = [
        f"# Written by `python -m tools.coach fit {rules}`; see docs/coach.md.",
        "",
        "# A row for each set of open upper categories, and a digit for each need modulo 32.",
        "corrections = [",
        *(f'    "{row}",' for row in wrap(digits, 32)),
        "]",
        "",
        "# The units' weights are in eighths of a point.",
    ]
    for part, units in {"points": weights.points, "bonus": weights.bonus}.items():
        for unit in units:
            lines += [f"[[{part}]]", f"sign = {unit.sign}", f"bias = {unit.bias}"]
            lines += [*(f"{name} = {weight}" for name, weight in unit.weights.items()), ""]
    return "\n".join(lines)
