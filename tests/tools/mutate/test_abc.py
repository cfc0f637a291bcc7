from tests.tools.mutate.toy import NEVER_REACHED, SAME_LOGIC, STUCK, TOY
from tools.mutate.abc import is_equivalent


def test_a_mutant_is_equivalent_unless_some_inputs_change_a_pin():
    assert is_equivalent(TOY, SAME_LOGIC, 60)
    assert is_equivalent(TOY, NEVER_REACHED, 60)
    assert not is_equivalent(TOY, STUCK, 60)
