"""The scorekeeper and the leaders, on a real ledger."""

from amaranth import EnableInserter, Module
from amaranth.lib import wiring

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from yahtzee_hdl import Category, HouseRules
from yahtzee_hdl.table.game import CLOCKS_PER_STEP
from yahtzee_hdl.table.ledger import Ledger, Sum
from yahtzee_hdl.table.scorekeeper import Leaders, Scorekeeper
from yahtzee_hdl.timing import Divider


class Desk:
    def __init__(self):
        self.keeper, self.ledger, self.leaders = Scorekeeper(HouseRules()), Ledger(), Leaders()
        self.design = m = Module()
        steps = Divider(CLOCKS_PER_STEP)
        m.submodules += [
            steps,
            self.ledger,
            self.leaders,
            EnableInserter(steps.strobe)(self.keeper),
        ]
        wiring.connect(m, self.keeper.ledger, self.ledger.keeper)
        m.d.comb += [
            self.ledger.step.eq(steps.strobe),
            self.leaders.step.eq(steps.strobe),
            self.leaders.posting.eq(self.ledger.keeper.posting),
            self.leaders.total.eq(self.ledger.keeper.total),
        ]

    async def order(self, ctx, what):
        await wait_for(ctx, self.ledger.step, within=CLOCKS_PER_STEP)
        await pulse(ctx, what)
        await wait_for(ctx, self.keeper.cards.ready, within=100 * CLOCKS_PER_STEP)
        await ctx.tick().repeat(CLOCKS_PER_STEP)

    async def wipe(self, ctx, first_round):
        ctx.set(self.keeper.cards.first_round, first_round)
        await self.order(ctx, self.keeper.cards.wipe)

    async def fetch(self, ctx, player):
        ctx.set(self.keeper.cards.player, player)
        await self.order(ctx, self.keeper.cards.fetch)

    async def enter(self, ctx, player, category, points, bonus=0):
        await self.fetch(ctx, player)
        ctx.set(self.keeper.pen.category, category)
        drive(ctx, self.keeper.offer, points=points, open=1, allowed=1, bonus=bonus)
        await self.order(ctx, self.keeper.pen.enter)

    def entry(self, ctx, player, line):
        return ctx.get(self.ledger.entries.data[32 * player + line.value])

    def sums(self, ctx, player):
        assert all(self.entry(ctx, player, line).filled for line in Sum)
        return [self.entry(ctx, player, line).points for line in Sum]


def test_an_entry_reaches_every_total_with_its_bonuses():
    desk = Desk()

    @simulate(desk.design)
    async def _(ctx):
        await desk.wipe(ctx, first_round=1)
        for category, points, bonus, sums in [
            (Category.SIXES, 30, 0, [30, 0, 0, 0, 30, 30]),
            (Category.YAHTZEE, 50, 0, [30, 0, 0, 50, 80, 80]),
            (Category.FIVES, 20, 0, [50, 0, 0, 50, 100, 100]),
            (Category.FOURS, 12, 0, [62, 0, 0, 50, 112, 112]),
            (Category.ACES, 1, 1, [63, 35, 100, 150, 248, 248]),
            (Category.TWOS, 10, 0, [73, 35, 100, 150, 258, 258]),
        ]:
            await desk.enter(ctx, 1, category, points, bonus)
            assert desk.sums(ctx, 1) == sums
        assert desk.sums(ctx, 0) == desk.sums(ctx, 2) == [0] * 6

        card = (desk.keeper.unfilled, desk.keeper.upper, desk.keeper.has_fifty)
        await desk.fetch(ctx, 1)
        assert [*map(ctx.get, card)] == [0b0_111111_000100, 73, 1]
        await desk.wipe(ctx, first_round=0)
        await desk.fetch(ctx, 1)
        assert [*map(ctx.get, card)] == [0b1_111111_111111, 0, 0]
        assert desk.sums(ctx, 1) == [0, 0, 0, 0, 0, 258]
        await desk.wipe(ctx, first_round=1)
        assert desk.sums(ctx, 1) == [0] * 6


def test_a_pencilled_fifty_counts_for_nothing():
    desk = Desk()

    @simulate(desk.design)
    async def _(ctx):
        await desk.wipe(ctx, first_round=1)
        ctx.set(desk.keeper.pen.category, Category.YAHTZEE)
        drive(ctx, desk.keeper.offer, points=50, open=1, allowed=1)
        await desk.order(ctx, desk.keeper.pen.pencil)
        entry = desk.entry(ctx, 0, Category.YAHTZEE)
        assert (entry.points, entry.offered, entry.filled) == (50, 1, 0)
        await desk.fetch(ctx, 0)
        assert not ctx.get(desk.keeper.has_fifty)
        assert desk.sums(ctx, 0) == [0] * 6


def test_the_lead_is_taken_shared_and_forgotten():
    desk = Desk()

    @simulate(desk.design)
    async def _(ctx):
        await desk.wipe(ctx, first_round=1)
        for player, points, leaders in [(0, 9, 0b001), (1, 8, 0b001), (2, 9, 0b101), (1, 2, 0b010)]:
            await desk.enter(ctx, player, Category.CHANCE, points)
            assert ctx.get(desk.leaders.leaders) == leaders
        await desk.wipe(ctx, first_round=0)
        await desk.enter(ctx, 0, Category.CHANCE, 1)
        assert ctx.get(desk.leaders.leaders) == 0b011
        await desk.wipe(ctx, first_round=1)
        await desk.enter(ctx, 2, Category.CHANCE, 1)
        assert ctx.get(desk.leaders.leaders) == 0b100
