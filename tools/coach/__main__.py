"""``python -m tools.coach``: fit the coach's weights, evaluate them, or measure the judge."""

import argparse
from pathlib import Path

import numpy as np

from yahtzee_hdl import Rules
from yahtzee_plumbing.files import write_whole

from . import judging, model
from .cards import Entries
from .dilemmas import find_dilemmas
from .files import as_toml
from .fit import fit
from .induction import solve
from .strength import table_row

FITTED = Path(__file__).parents[2] / "hdl/yahtzee_hdl/coach/fitted"
#: A fit ends in a local minimum. For the official rules, that of seed 1 is a poor one.
SEEDS = {"handheld": 1, "official": 2, "classic": 1}


def write_weights(rules: str) -> None:
    entries, random = Entries(rules), np.random.default_rng(SEEDS[rules])
    worth = solve(entries, np.float32)  # as the fit is
    pairs = find_dilemmas(entries, worth, random)
    print(f"{rules}: {pairs.shape[1]:,} dilemmas")
    weights = fit(pairs, worth, random)
    weights.terms()  # these two raise unless the gateware can hold the result
    model.forecast(weights)
    write_whole(FITTED / f"{rules}.toml", as_toml(weights, rules))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.coach", description=__doc__)
    parser.add_argument("job", choices=["fit", "evaluate", "judge"])
    parser.add_argument("rules", nargs="?", choices=[str(r) for r in Rules], help="default: all")
    args = parser.parse_args()
    for rules in [args.rules] if args.rules else map(str, Rules):
        if args.job == "fit":
            write_weights(rules)
        else:
            print((table_row if args.job == "evaluate" else judging.table_row)(rules), flush=True)
