"""Each mutant meets the scenarios of tests/benches/test_compiled.py until one of them fails."""

import argparse
import shutil
import sys
from collections import defaultdict
from typing import Any

from tests.benches.compiled_rig import SUITE, run_scenario
from yahtzee_plumbing.errors import Failure, YahtzeeError
from yahtzee_sim.compiled import CompiledDesign

from .abc import ABC, same_behaviour, same_logic
from .netlist import SELECT_BITS, combine, sample, synthesize
from .screen import Screen


def play(design: CompiledDesign, mutant: int, index: int) -> Any:
    """Play one entry of the suite. Returns its rig, or None if it failed."""
    for port in design.build.inputs:  # clear what the last one left, even where no reset does
        design.set(port, 0)
    design.reset()
    design.run(64)
    design.reset()
    design.set("mutant", mutant)
    scenario, seed = SUITE[index]
    try:
        return run_scenario(scenario, design, seed=seed)
    except Exception:  # as in pytest: segments that spell nothing raise ValueError, for one
        return None


def run(count: int, seed: int, only: list[int], seconds: int) -> None:
    for tool in (ABC, "cc"):
        if not shutil.which(tool):
            raise Failure(f"the mutation run needs {tool}, which is not on PATH")
    netlist = synthesize()
    mutations = sample(netlist, count, seed)
    design, gates = combine(netlist, mutations)
    screen = Screen(gates, count)

    print("Playing the suite on the sound netlist", file=sys.stderr, flush=True)
    leads = defaultdict(list)  # for each mutant: how soon its pins differ, and in which scenario
    for index, (scenario, _) in enumerate(SUITE):
        if not (rig := play(design, 0, index)):
            raise Failure(f"the netlist fails {scenario.__name__} with no mutation at all")
        for mutant, cycle in screen.differences(rig.cycles(), rig.history).items():
            leads[mutant].append((cycle, index))

    killed: list[int] = []
    alive: list[int] = []
    for mutant in only or range(1, count + 1):
        failures = (SUITE[n] for _, n in sorted(leads[mutant]) if not play(design, mutant, n))
        if failure := next(failures, None):
            print(f"{mutant:4} killed by {failure[0].__name__}, seed {failure[1]}", flush=True)
        (killed if failure else alive).append(mutant)

    def equivalent(mutant: int, seconds: int) -> bool:
        return same_logic(gates, mutant) or same_behaviour(gates, mutant, seconds)

    if killed and equivalent(killed[0], 1):
        raise Failure(f"a proof is vacuous: it holds for mutant {killed[0]}, which was killed")
    survived = 0
    for mutant in alive:
        proven = not leads[mutant] and equivalent(mutant, seconds)
        survived += not proven
        verdict = "equivalent" if proven else "survived" + " with other pins" * bool(leads[mutant])
        print(f"{mutant:4} {verdict} {mutations[mutant - 1]}", flush=True)

    print(f"{len(killed)} killed, {len(alive) - survived} proven equivalent, {survived} survived")
    if killed:
        print(f"{len(killed) / (len(killed) + survived):.1%} killed of those not proven equivalent")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutate", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="mutants to draw")
    parser.add_argument("--seed", type=int, default=1, help="picks them")
    parser.add_argument("--only", type=int, nargs="+", default=[], help="try only these again")
    parser.add_argument("--proof-seconds", type=int, default=5, help="ABC's limit for one proof")
    args = parser.parse_args()
    if not 0 < args.count < 1 << SELECT_BITS:
        parser.error(f"--count must be 1 to {(1 << SELECT_BITS) - 1}")
    if not all(0 < mutant <= args.count for mutant in args.only):
        parser.error(f"mutants are numbered 1 to {args.count}")
    if args.proof_seconds < 1:
        parser.error("--proof-seconds must be at least 1")
    try:
        run(args.count, args.seed, args.only, args.proof_seconds)
    except YahtzeeError as error:
        print(error, file=sys.stderr)
        return error.status
    return 0


if __name__ == "__main__":
    sys.exit(main())
