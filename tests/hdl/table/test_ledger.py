from tests.hdl.simulation import pulse, simulate
from yahtzee_hdl.table.ledger import Ledger

HERE, THERE = {"seat": 2, "line": 18}, {"seat": 1, "line": 18}


def test_a_posting_replaces_or_adds_and_the_screen_waits_for_the_port():
    ledger = Ledger()
    posting = ledger.keeper.posting

    @simulate(ledger)
    async def _(ctx):
        async def post(place, points, add, write=1):
            ctx.set(posting, {"place": place, "points": points, "add": add, "write": write})
            await ctx.tick().repeat(3)
            assert ctx.get(ledger.screen.busy) == add
            await pulse(ctx, ledger.step)
            ctx.set(posting, {})

        async def shown(place):
            ctx.set(ledger.screen.place, place)
            await ctx.tick()
            return ctx.get(ledger.screen.entry.points)

        await post(HERE, 75, add=0)
        await post(THERE, 9, add=0)
        for _ in range(141):
            await post(HERE, 100, add=1)
        await post(HERE, 1, add=1, write=0)
        assert (await shown(HERE), await shown(THERE)) == (14175, 9)
        await post(HERE, 3, add=0)
        assert await shown(HERE) == 3
