"""What the game adds to its parts: the way to a coach, and the scene. The proofs have the rest."""

from amaranth import Module
from amaranth.lib import wiring

from tests.hdl.simulation import drive, simulate, wait_for
from yahtzee_hdl import Category, HouseRules, Scorer
from yahtzee_hdl.coach import CoachPort
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.game import TableGame
from yahtzee_hdl.table.ports import Scene

FIRE, LEFT = chr(Key.ENTER), chr(Key.LEFT)


class PuppetCoach(wiring.Component):
    """The test gives its answers."""

    def elaborate(self, platform):
        return Module()


def test_the_coach_is_asked_about_the_card_in_play():
    coach = PuppetCoach(CoachPort)
    game = TableGame(HouseRules.of("official"), Scorer(rules="official"), coach=coach)

    @simulate(game)
    async def _(ctx):
        async def type_(keys):
            for key in keys:
                drive(ctx, game.keys, valid=1, payload=ord(key))
                await wait_for(ctx, game.keys.ready, within=1000)
                await ctx.tick()
            ctx.set(game.keys.valid, 0)

        async def hint(category):
            """The question, and the scene once it is answered."""
            await type_("h")
            await wait_for(ctx, coach.start, within=8)
            asked = (coach.unfilled, coach.upper, coach.has_fifty, coach.rolls, coach.novice)
            question = [*map(ctx.get, asked)]
            await ctx.tick()
            assert not ctx.get(coach.start)
            ctx.set(coach.done, 0)
            await ctx.tick().repeat(20)
            assert not ctx.get(game.waiting)
            drive(ctx, coach, done=1, keep=0b11111, category=category)
            await wait_for(ctx, game.waiting, within=100)
            await ctx.tick()
            scene = ctx.get(game.status.scene)
            await type_(FIRE)
            return question, scene

        drive(ctx, game.source, valid=1, face=4)
        await type_(FIRE * 2 + "2" + FIRE * 2 + LEFT + FIRE * 2)
        assert await hint(Category.YAHTZEE) == ([0x1FFF, 0, 0, 1, 0], Scene.ADVISED)
        assert await hint(Category.FOURS) == ([0x1FFF, 0, 0, 1, 1], Scene.COMPUTER)
        await type_("R")
        assert await hint(Category.FOURS) == ([0x0FFF, 0, 1, 2, 0], Scene.ADVISED)
        assert await hint(Category.ACES) == ([0x1FF7, 20, 0, 1, 1], Scene.COMPUTER)
