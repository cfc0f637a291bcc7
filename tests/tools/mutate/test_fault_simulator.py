from tests.needs import needs
from tests.tools.mutate.toy import STUCK, TOY
from tools.mutate.fault_simulator import FaultSimulator


@needs("compiled")
def test_it_finds_the_first_cycle_in_which_each_mutant_shows():
    simulator = FaultSimulator(TOY, 3)
    found = simulator.differences(20, [(5, "button", 1)])
    assert {mutant: cycle for mutant, cycle in found.items() if mutant <= 3} == {STUCK: 7}
    assert simulator.differences(7, [(5, "button", 1)]) == {}
