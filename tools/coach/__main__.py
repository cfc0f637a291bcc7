"""``python -m tools.coach``: fit the coach's weights, or evaluate them."""

import argparse
from pathlib import Path

import numpy as np

from yahtzee_hdl import HouseRules, Rules
from yahtzee_plumbing.files import write_whole

from . import model
from .cards import Entries
from .dilemmas import MORE_TARGETS, find_dilemmas
from .files import as_toml
from .fit import fit
from .induction import solve
from .strength import HOUSES, table_row

FITTED = Path(__file__).parents[2] / "hdl/yahtzee_hdl/coach/fitted"
#: A fit ends in a local minimum, and these seeds lead to good ones.
SEEDS = {"handheld": 3, "official": 3, "classic": 3}


def write_weights(rules: str) -> None:
    entries = Entries(rules)
    worth = solve(entries, np.float32, *MORE_TARGETS)  # as the fit is
    pairs = find_dilemmas(entries, worth, np.random.default_rng(1))
    print(f"{rules}: {pairs.shape[1]:,} dilemmas")
    weights = fit(pairs, worth, np.random.default_rng(SEEDS[rules]))
    model.require_room(weights)
    write_whole(FITTED / f"{rules}.toml", as_toml(weights, rules))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.coach", description=__doc__)
    parser.add_argument("job", choices=["fit", "evaluate"])
    parser.add_argument("rules", nargs="?", choices=[str(r) for r in Rules], help="default: all")
    args = parser.parse_args()
    for rules in [args.rules] if args.rules else map(str, Rules):
        if args.job == "fit":
            write_weights(rules)
        else:
            for house in [HouseRules.of(rules), *(h for h in HOUSES if h.base == rules)]:
                print(table_row(house), flush=True)
