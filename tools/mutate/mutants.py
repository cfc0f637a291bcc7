"""Each mutant meets the scenarios until one of them fails."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from amaranth.lib import wiring

from yahtzee_sim.compiled import CompiledDesign

from .abc import is_equivalent
from .fault_simulator import FaultSimulator
from .netlist import combine, draw_mutations, synthesize

PROOF_SECONDS = 5


class Run(NamedTuple):
    """How long a scenario ran, and each ``(cycle, port, value)`` that it drove."""

    cycles: int
    drives: list[tuple[int, str, int]]


#: Plays on a design from power-up, and raises an exception if the design's pins are wrong.
Scenario = Callable[[CompiledDesign], Run]


class Verdict(NamedTuple):
    mutant: int
    mutation: str
    outcome: str  # "killed", "equivalent" or "survived"
    reason: str


def try_mutants(
    handheld: wiring.Component,
    scenarios: Mapping[str, Scenario],
    *,
    count: int,
    seed: int,
    only: Sequence[int] = (),
) -> Iterator[Verdict]:
    """Draws ``count`` mutants, numbered from 1, and tries them all or ``only`` those."""
    netlist = synthesize(handheld)
    mutations = draw_mutations(netlist, count, seed)
    combined, gates = combine(netlist, mutations)
    simulator = FaultSimulator(gates, count)

    def play(name: str, mutant: int) -> Run:
        design = CompiledDesign(combined.build)
        design.set("mutant", mutant)
        return scenarios[name](design)

    def kills(name: str, mutant: int) -> bool:
        try:
            play(name, mutant)
        except Exception:  # as in pytest: segments that spell nothing raise ValueError, for one
            return True
        return False

    print("Playing the scenarios on the netlist with no mutation", file=sys.stderr)
    leads = defaultdict(list)  # for each mutant: how soon its pins differ, and in which scenario
    for name in scenarios:
        for mutant, cycle in simulator.differences(*play(name, 0)).items():
            leads[mutant].append((cycle, name))

    killed = []
    for mutant in only or range(1, count + 1):
        if killer := next((name for _, name in sorted(leads[mutant]) if kills(name, mutant)), None):
            killed.append(mutant)
            outcome, reason = "killed", f"by {killer}"
        elif leads[mutant]:
            outcome, reason = "survived", "though its pins differ"
        elif is_equivalent(gates, mutant, PROOF_SECONDS):
            outcome, reason = "equivalent", "by ABC's proof"
        else:
            outcome, reason = "survived", "with the same pins, but with no proof"
        yield Verdict(mutant, mutations[mutant - 1], outcome, reason)

    if killed and is_equivalent(gates, killed[0], 1):
        raise RuntimeError(f"a proof is vacuous: it holds for mutant {killed[0]}, which was killed")
