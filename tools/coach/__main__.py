"""``python -m tools.coach``: solve the game, fit the coach's weights, or evaluate them."""

import argparse
from functools import partial
from pathlib import Path

import numpy as np

from yahtzee_hdl import Rules
from yahtzee_plumbing.files import write_whole

from . import dilemmas, model
from .cards import EMPTY, Entries
from .files import as_text
from .fit import fit
from .perfect import solve
from .strength import table_row

FITTED = Path(__file__).parents[2] / "hdl/yahtzee_hdl/coach/fitted"
#: A fit ends in a local minimum. For the official rules, that of seed 1 is a poor one.
SEEDS = {"handheld": 1, "official": 2, "classic": 1}

say = partial(print, flush=True)


def print_optimum(rules: str) -> None:
    say(f"{rules}: {solve(Entries(rules))[EMPTY]:.4f}")


def write_weights(rules: str) -> None:
    entries, random = Entries(rules), np.random.default_rng(SEEDS[rules])
    worth = solve(entries, np.float32)  # as the fit is
    pairs = dilemmas.sample(entries, worth, random)
    say(f"{rules}: {pairs.shape[1]:,} dilemmas")
    weights = fit(pairs, worth, random, say)
    weights.terms()  # these two raise unless the gateware can hold the result
    model.forecast(weights)
    write_whole(FITTED / f"{rules}.toml", as_text(weights, rules))


def print_strength(rules: str) -> None:
    say(table_row(rules))


def main() -> None:
    jobs = {"solve": print_optimum, "fit": write_weights, "evaluate": print_strength}
    parser = argparse.ArgumentParser(prog="python -m tools.coach", description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("rules", nargs="?", choices=[str(r) for r in Rules], help="default: all")
    args = parser.parse_args()
    for rules in [args.rules] if args.rules else Rules:
        jobs[args.job](str(rules))


if __name__ == "__main__":
    main()
