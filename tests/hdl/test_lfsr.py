import pytest
from amaranth import Module, Signal

from tests.hdl.simulation import simulate
from yahtzee_hdl.lfsr import shift, shift_int

TAPS = (5, 3)


def test_maximal_taps_visit_every_state_but_all_ones():
    states = [0]
    for _ in range(31):
        states.append(shift_int(states[-1], TAPS))
    assert states[:5] == [0, 1, 3, 7, 14]
    assert sorted(states[1:]) == list(range(31))
    assert shift_int(31, TAPS) == 31


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_gateware_shifts_as_the_integers_do(count):
    state = Signal(5)

    @simulate(Module())
    async def _(ctx):
        for number in range(32):
            ctx.set(state, number)
            for _ in range(count):
                number = shift_int(number, TAPS)
            assert ctx.get(shift(state, TAPS, count)) == number
