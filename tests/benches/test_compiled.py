"""The scenarios that tools/mutate tries on each mutant, on the sound design."""

import pytest

from tests.benches.compiled_rig import CLOCK_HZ, SUITE, run_scenario
from tests.benches.designs import LoadedHandheld
from yahtzee_sim.check.scoring import RULE_SETS
from yahtzee_sim.compiled import CompiledDesign


@pytest.fixture(scope="module")
def design():
    return CompiledDesign(LoadedHandheld(clock_hz=CLOCK_HZ))


@pytest.mark.parametrize(("scenario", "seed"), SUITE)
def test_suite(design, scenario, seed):
    run_scenario(scenario, design, seed=seed)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
def test_more_seeds_and_rules(rules):
    design = CompiledDesign(LoadedHandheld(clock_hz=CLOCK_HZ, rules=rules))
    for seed in range(100, 105):
        for scenario in dict(SUITE):
            print(scenario.__name__, seed)
            run_scenario(scenario, design, rules=rules, seed=seed)
