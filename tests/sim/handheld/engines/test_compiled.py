import pytest

from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_parts.edition import Edition
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.engines.compiled import handheld_build

pytestmark = needs("compiled")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "coach"), [*((rules, False) for rules in Rules), (Rules.HANDHELD, True)]
)
def test_a_cycle_takes_a_single_pass(rules, coach):
    assert handheld_build(Edition.of(rules).with_coach(coach)).single_pass


def test_the_module_refuses_an_impossible_save_by_itself():
    """The page calls it with no Python in between."""
    design = CompiledDesign(handheld_build())
    load, ready = design.function("load"), design.function("ready")
    for name, value in CompiledEngine(Rules.HANDHELD, 0).save().but(high_score=9).ports.items():
        design.set(f"given__{name}", value)
    assert (load(), ready(), design.get("saved__high_score")) == (1, 1, 9)

    design.set("given__high_score", 10)
    design.set("given__score", 5)  # on an empty card
    lfsr = design.get("lfsr")
    assert (load(), design.get("saved__high_score"), design.get("lfsr")) == (0, 9, lfsr)

    design.function("advance")(200)  # into the flash's dark half
    assert not ready()
