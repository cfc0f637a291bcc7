"""Mutation testing of the handheld, against the scenarios of tests/benches/test_compiled.py."""

import argparse
from collections import Counter
from functools import partial

from tests.benches.compiled_rig import CLOCK_HZ, SUITE, run_scenario
from tests.benches.designs import LoadedHandheld
from tools.mutate.mutants import Run, try_mutants
from tools.mutate.netlist import SELECT_BITS


def play(scenario, seed, design):
    rig = run_scenario(scenario, design, seed=seed)
    return Run(rig.cycles(), rig.history)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.mutate", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="mutants to draw")
    parser.add_argument("--seed", type=int, default=1, help="picks them")
    parser.add_argument("--only", type=int, nargs="+", default=[], help="try only these again")
    args = parser.parse_args()
    if not 0 < args.count < 1 << SELECT_BITS:
        parser.error(f"--count must be 1 to {(1 << SELECT_BITS) - 1}")
    if not all(0 < mutant <= args.count for mutant in args.only):
        parser.error(f"mutants are numbered 1 to {args.count}")

    handheld = LoadedHandheld(clock_hz=CLOCK_HZ)
    scenarios = {f"{it.__name__}, seed {seed}": partial(play, it, seed) for it, seed in SUITE}
    assert len(scenarios) == len(SUITE), "two scenarios have one name"
    tally = Counter()
    for mutant, mutation, outcome, reason in try_mutants(handheld, scenarios, **vars(args)):
        tally[outcome] += 1
        print(f"{mutant:4} {outcome} {reason}: {mutation}", flush=True)
    killed, equivalent, survived = (tally[name] for name in ("killed", "equivalent", "survived"))
    print(f"{killed} killed, {equivalent} proven equivalent, {survived} survived")


if __name__ == "__main__":
    main()
