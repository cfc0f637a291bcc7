"""What the game adds around its parts: the high score, the new-game button and sleep."""

from amaranth import Signal

from tests.hdl.simulation import decimal, drive, pulse, simulate, wait_for
from yahtzee_hdl import Control, HouseRules, Scorer
from yahtzee_hdl.handheld.game import HandheldGame


class Player:
    """Steps the game on every clock, and rolls nothing but `face`."""

    def __init__(self, ctx, game, reset):
        self.ctx, self.game, self.reset = ctx, game, reset
        ctx.set(game.ticks.step, 1)
        ctx.set(game.timeouts.expired.tumble, 1)
        drive(ctx, game.source, face=2, valid=1)

    def __getitem__(self, field):
        return self.ctx.get(self.game.status[field])

    async def press(self, *buttons):
        for button in buttons:
            await wait_for(self.ctx, self.game.buttons.ready, within=20)
            await pulse(self.ctx, self.game.buttons.pressed[button])
            await wait_for(self.ctx, ~self.game.status.busy & self.game.buttons.ready, within=100)

    async def finish(self, face):
        self.ctx.set(self.game.source.face, face)
        await self.press(*["roll", "select", "select"] * 13)
        await self.ctx.tick()
        assert self["prompts"].game_over

    async def hold_new_game(self, *, release=True):
        self.ctx.set(self.game.buttons.down.new_game, 1)
        assert not self.ctx.get(self.game.timeouts.restart.new_game)
        self.ctx.set(self.game.timeouts.expired.new_game, 1)
        await self.ctx.tick().repeat(70)
        if release:
            self.ctx.set(self.game.buttons.down.new_game, 0)
            assert self.ctx.get(self.game.timeouts.restart.new_game)
            self.ctx.set(self.game.timeouts.expired.new_game, 0)
            await self.ctx.tick()


def play(script):
    game, reset = (
        HandheldGame(HouseRules(base="classic"), Scorer(rules="classic"), Control()),
        Signal(),
    )

    @simulate(game, reset=reset)
    async def _(ctx):
        await script(ctx, game, Player(ctx, game, reset))


def classic_total(face):
    return decimal(4 * 5 * face + 25 + 50)


def test_the_high_score_is_that_of_the_best_finished_game():
    @play
    async def _(ctx, game, player):
        await player.press("roll", "select", "left", "select")
        assert (player["score"], player["high_score"]) == (decimal(50), 0)
        for face, best in [(2, 2), (1, 2), (6, 6)]:
            await player.hold_new_game()
            assert (player["score"], player["unfilled"], player["rolls"]) == (0, 0x1FFF, 0)
            assert list(player["dice"]) == [0] * 5
            await player.finish(face)
            assert player["score"] == classic_total(face)
            assert player["high_score"] == classic_total(best)
        await pulse(ctx, player.reset)
        assert (player["score"], player["high_score"]) == (0, 0)


def test_a_new_game_waits_for_the_last_entry_to_count():
    @play
    async def _(ctx, game, player):
        await player.press(*["roll", "select", "select"] * 12, "roll", "select")
        await pulse(ctx, game.buttons.pressed.select)
        await ctx.tick()  # in which the entry is made
        await player.hold_new_game()
        assert (player["score"], player["high_score"]) == (0, classic_total(2))


def test_a_stuck_new_game_button_acts_once():
    @play
    async def _(ctx, game, player):
        await player.press("roll")
        await player.hold_new_game(release=False)
        assert player["rolls"] == 0
        await player.press("roll")
        assert player["rolls"] == 1


def test_the_high_score_shows_until_its_timer_or_another_press():
    @play
    async def _(ctx, game, player):
        await player.press("high_score")
        await ctx.tick().repeat(5)
        assert player["show_high_score"]
        await pulse(ctx, game.timeouts.expired.high_score)
        assert not player["show_high_score"]
        await player.press("high_score", "roll")
        assert (player["show_high_score"], player["rolls"]) == (0, 1)
        for down in (0, 1):
            ctx.set(game.buttons.down.high_score, down)
            assert ctx.get(game.timeouts.restart.high_score) == down


def test_any_press_puts_off_sleep_but_only_two_end_it():
    @play
    async def _(ctx, game, player):
        await player.press("roll", "select")
        for asleep in (1, 0):
            ctx.set(game.timeouts.expired.sleep, asleep)
            assert not ctx.get(game.timeouts.restart.sleep)
            before = ctx.get(game.status)
            assert before.asleep == asleep
            for button in ("roll", "hold", "left", "right", "select", "new_game", "high_score"):
                ctx.set(game.buttons.pressed, {button: 1})
                assert ctx.get(game.timeouts.restart.sleep) == (
                    not asleep or button in ("roll", "new_game")
                )
                if asleep:
                    await ctx.tick()
                    assert ctx.get(game.status) == before
            ctx.set(game.buttons.pressed, {})


def test_a_roll_does_not_end_before_the_last_entry_is_counted():
    @play
    async def _(ctx, game, player):
        await player.press("roll", "select", "left")
        await pulse(ctx, game.buttons.pressed.select)
        await wait_for(ctx, game.buttons.ready, within=16)
        assert player["score"] < decimal(50)
        await pulse(ctx, game.buttons.pressed.roll)
        await wait_for(ctx, game.status.prompts.hold & ~game.status.busy, within=100)
        assert (player["score"], player["rolls"]) == (decimal(50), 1)
