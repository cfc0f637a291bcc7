"""The debouncer at 1,000 clocks a second, so that a clock is a millisecond."""

import random

import pytest

from tests.hdl.simulation import simulate
from yahtzee_hdl import Buttons, Debouncer
from yahtzee_hdl.io.buttons import SlideSwitch

PERIODS = [4, 8, 10]  # between samples: the handheld's, and the limits


def presses(levels, period, *, offset=0, ready=lambda clock: True):
    """The clocks and bits of the presses that these pin levels make."""
    debouncer, found = Debouncer(2), []

    @simulate(debouncer)
    async def _(ctx):
        for clock, level in enumerate([*levels, *[0] * 40]):
            sample = (clock + offset) % period == 0
            ctx.set(debouncer.pins, level)
            ctx.set(debouncer.sample, sample)
            ctx.set(debouncer.ready, ready(clock))
            pressed = ctx.get(debouncer.pressed)
            assert not pressed & ctx.get(debouncer.down)
            await ctx.tick()
            if pressed:
                assert sample
                assert ctx.get(debouncer.down) & pressed == pressed
                found.append((clock, pressed))
        assert not ctx.get(debouncer.down)

    return found


@pytest.mark.parametrize("period", PERIODS)
def test_a_lone_pulse_never_acts(period):
    assert presses(([1, 1] + [0] * 39) * period, period) == []


@pytest.mark.parametrize("period", PERIODS)
def test_each_bouncing_press_of_30_ms_acts_once(period):
    chance, levels = random.Random(period), []
    for _ in range(60):
        for level in (1, 0):
            levels += [level, *chance.choices([0, 1], k=9), *[level] * chance.randint(20, 21)]
    assert len(presses(levels, period)) == 60


def test_a_long_press_acts_once_despite_a_dropout():
    assert len(presses([1] * 300 + [0] * 2 + [1] * 300, 8, offset=3)) == 1


def test_a_stuck_button_does_not_block_another():
    found = presses(([0b01] * 30 + [0b11] * 30) * 3, 8)
    assert [pressed for _, pressed in found] == [0b01, 0b10, 0b10, 0b10]


def test_a_press_waits_for_ready_while_it_is_held():
    assert presses([1] * 100, 8, ready=lambda clock: clock > 60) == [(64, 1)]
    assert presses([1] * 30, 8, ready=lambda clock: clock > 60) == []


def test_the_pins_are_synchronised_and_may_have_names():
    debouncer = Debouncer(Buttons)

    @simulate(debouncer)
    async def _(ctx):
        ctx.set(debouncer.sample, 1)
        ctx.set(debouncer.pins.select, 1)
        for _ in range(3):  # two flip-flops, and the first of two samples
            assert not ctx.get(debouncer.pressed.select)
            await ctx.tick()
        assert ctx.get(debouncer.pressed.select)


@pytest.mark.parametrize("start", [0, 1])
def test_each_move_of_a_slide_switch_is_one_press_and_power_up_is_none(start):
    switch, chance = SlideSwitch(0.06), random.Random(start)

    @simulate(switch)
    async def _(ctx):
        async def pressed_ms(position, bounce_ms):
            levels = ""
            for ms in range(310):
                ctx.set(switch.position, chance.getrandbits(1) if ms < bounce_ms else position)
                ctx.set(switch.tick, ms % 31 == 5)
                await ctx.tick()
                levels += str(ctx.get(switch.button))
            return [len(press) for press in levels.split("0") if press]

        assert await pressed_ms(start, 0) == []
        for move in range(1, 7):
            assert await pressed_ms((start + move) % 2, 25) == [62]
