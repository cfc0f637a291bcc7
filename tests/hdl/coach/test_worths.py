from amaranth import Const, Module

from tests.hdl.simulation import simulate
from tools.coach.cards import OUTCOMES
from tools.coach.model import OUTCOME_ROWS
from yahtzee_hdl.coach.worths import outcome_row


def test_each_outcome_has_its_own_row_below_the_keeps():
    @simulate(Module())
    async def bench(ctx):
        rows = [ctx.get(outcome_row(Const(c, 4), Const(n, 3))) for c, n in OUTCOMES]
        assert len(set(rows)) == 44 and max(rows) < 46
        assert rows == list(OUTCOME_ROWS)
