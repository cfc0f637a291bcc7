import pytest
from amaranth import ResetInserter, Signal

from tests.hdl.simulation import pulse, simulate
from tests.own_parts import DICE, edited, network_of
from yahtzee_hdl import DiceSource
from yahtzee_parts.check.simulator import initial_state, simulator
from yahtzee_parts.network import NetworkComponent

NO_RESET = ("if (rst)", "if (0)", " or posedge rst", "", "] state;", "] state = 77;")


def xorshift(state, count):
    for _ in range(count):
        yield state & 7
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state ^= state << 5 & 0xFFFFFFFF


@pytest.mark.parametrize(
    ("edits", "start"),
    [((), 0x2545F491), (NO_RESET, 77)],
    ids=["from a reset", "from its initial value"],
)
def test_both_simulators_play_the_verilog_and_power_up_is_a_reset(edits, start):
    network, expected = network_of("dice", edited(DICE, *edits)), list(xorshift(start, 41))
    if edits:
        del expected[0]  # it moves in the clock of the reset too
    step = simulator(network, ["rst"], ["face"])
    _, _, state = step(initial_state(network), 1)
    for face in expected:
        outputs, _, state = step(state, 0)
        assert outputs == (face,)

    dice, reset = NetworkComponent(network, DiceSource), Signal()

    @simulate(dice, reset=reset)
    async def _(ctx):
        await ctx.tick()
        for face in expected:
            assert ctx.get(dice.face) == face
            await ctx.tick()
        await pulse(ctx, reset)  # which is a power-up too, with or without a reset in the part
        await ctx.tick()
        assert ctx.get(dice.face) == expected[0]


def test_a_reset_inserter_resets_it_too():
    dice, reset = NetworkComponent(network_of("dice", DICE), DiceSource), Signal()

    @simulate(ResetInserter(reset)(dice))
    async def _(ctx):
        await ctx.tick().repeat(9)
        await pulse(ctx, reset)
        assert not ctx.get(dice.valid)
        for face in xorshift(0x2545F491, 20):
            await ctx.tick()
            assert ctx.get(dice.face) == face
