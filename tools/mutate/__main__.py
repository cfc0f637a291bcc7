"""Each mutant meets the scenarios of tests/benches/test_compiled.py until one of them fails."""

import argparse
import sys
from collections import defaultdict
from typing import Any

from tests.benches.compiled_rig import SUITE, run_scenario
from yahtzee_sim.compiled import CompiledDesign

from .abc import is_equivalent
from .fault_simulator import FaultSimulator
from .netlist import SELECT_BITS, combine, draw_mutations, synthesize

PROOF_SECONDS = 5


def play_on(design: CompiledDesign, mutant: int, index: int) -> Any:
    """Play one entry of the suite, from power-up. Returns its rig, or None if it failed."""
    design = CompiledDesign(design.build)
    design.set("mutant", mutant)
    scenario, seed = SUITE[index]
    try:
        return run_scenario(scenario, design, seed=seed)
    except Exception:  # as in pytest: segments that spell nothing raise ValueError, for one
        return None


def judge_mutants(count: int, seed: int, only: list[int]) -> None:
    netlist = synthesize()
    mutations = draw_mutations(netlist, count, seed)
    design, gates = combine(netlist, mutations)
    simulator = FaultSimulator(gates, count)

    print("Playing the suite on the sound netlist", file=sys.stderr)
    leads = defaultdict(list)  # for each mutant: how soon its pins differ, and in which scenario
    for index, (scenario, _) in enumerate(SUITE):
        if not (rig := play_on(design, 0, index)):
            sys.exit(f"the netlist fails {scenario.__name__} with no mutation at all")
        for mutant, cycle in simulator.differences(rig.cycles(), rig.history).items():
            leads[mutant].append((cycle, index))

    killed, equivalent, survived = [], [], []
    for mutant in only or range(1, count + 1):
        failures = (SUITE[n] for _, n in sorted(leads[mutant]) if not play_on(design, mutant, n))
        if failure := next(failures, None):
            killed.append(mutant)
            verdict = f"killed by {failure[0].__name__}, seed {failure[1]}"
        elif not leads[mutant] and is_equivalent(gates, mutant, PROOF_SECONDS):
            equivalent.append(mutant)
            verdict = "equivalent"
        else:
            survived.append(mutant)
            verdict = "survived, with other pins" if leads[mutant] else "survived"
        print(f"{mutant:4} {verdict}: {mutations[mutant - 1]}", flush=True)

    if killed and is_equivalent(gates, killed[0], 1):
        sys.exit(f"a proof is vacuous: it holds for mutant {killed[0]}, which was killed")
    print(f"{len(killed)} killed, {len(equivalent)} proven equivalent, {len(survived)} survived")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.mutate", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="mutants to draw")
    parser.add_argument("--seed", type=int, default=1, help="picks them")
    parser.add_argument("--only", type=int, nargs="+", default=[], help="try only these again")
    args = parser.parse_args()
    if not 0 < args.count < 1 << SELECT_BITS:
        parser.error(f"--count must be 1 to {(1 << SELECT_BITS) - 1}")
    if not all(0 < mutant <= args.count for mutant in args.only):
        parser.error(f"mutants are numbered 1 to {args.count}")
    judge_mutants(args.count, args.seed, args.only)
