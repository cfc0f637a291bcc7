import pytest

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from yahtzee_hdl.table.match import Match


@pytest.mark.parametrize(("players", "rounds"), [(1, 1), (2, 9), (3, 2)])
def test_everybody_fills_a_card_in_each_round(players, rounds):
    match = Match()

    @simulate(match)
    async def _(ctx):
        drive(ctx, match, players=players, rounds=rounds)
        ctx.set(match.cards.ready, 1)
        await pulse(ctx, match.start)
        for round_ in range(1, rounds + 1):
            ctx.set(match.cards.full, 0)
            assert ctx.get(match.cards.wipe)
            for player in [*range(players)] * 2:
                await wait_for(ctx, match.in_turn, within=3)
                assert (ctx.get(match.round), ctx.get(match.cards.player)) == (round_, player)
                assert ctx.get(match.cards.first_round) == (round_ == 1)
                await pulse(ctx, match.turn_done)
            ctx.set(match.cards.full, 1)
            await wait_for(ctx, match.in_standings, within=2)
            await pulse(ctx, match.fire)
        assert ctx.get(match.in_lobby)
