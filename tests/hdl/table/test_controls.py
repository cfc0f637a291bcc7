from tests.hdl.simulation import drive, pulse, simulate
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.controls import JOYSTICK_KEYS, Controls


async def push(ctx, controls, contacts, beats=0):
    drive(ctx, controls, sample=1, joystick=sum(1 << JOYSTICK_KEYS.index(key) for key in contacts))
    await ctx.tick().repeat(6)
    for _ in range(beats):
        await pulse(ctx, controls.beat)
        await ctx.tick()
    ctx.set(controls.joystick, 0)
    await ctx.tick().repeat(6)


async def drain(ctx, controls):
    keys = []
    while ctx.get(controls.keys.valid):
        keys.append(ctx.get(controls.keys.payload))
        await pulse(ctx, controls.keys.ready)
        await ctx.tick()
    return keys


def test_each_contact_is_a_key_and_only_up_and_down_repeat():
    controls = Controls()

    @simulate(controls)
    async def _(ctx):
        for key in JOYSTICK_KEYS:
            await push(ctx, controls, [key], beats=8)
            assert await drain(ctx, controls) == [key] * (4 if key in (Key.UP, Key.DOWN) else 1)
        await push(ctx, controls, [Key.DOWN, Key.RIGHT])
        assert await drain(ctx, controls) == [Key.DOWN]


def test_left_held_for_long_is_back():
    controls = Controls()

    @simulate(controls)
    async def _(ctx):
        await push(ctx, controls, [Key.LEFT], beats=10)
        assert await drain(ctx, controls) == [Key.LEFT, Key.BACK]


def test_a_burst_or_a_preamble_marks_a_program():
    controls = Controls()

    @simulate(controls)
    async def _(ctx):
        async def scripted(keys):
            ctx.set(controls.sample, 0)
            for _ in range(keys):
                await pulse(ctx, controls.typed.valid)
                await ctx.tick()
                assert ctx.get(controls.undecided)
            ctx.set(controls.sample, 1)
            await ctx.tick().repeat(3)
            assert not ctx.get(controls.undecided)
            await drain(ctx, controls)
            return ctx.get(controls.scripted)

        await scripted(0)
        assert [await scripted(keys) for keys in (1, 2, 1)] == [0, 1, 0]
        await pulse(ctx, controls.preamble)
        assert [await scripted(1), await scripted(1)] == [1, 0]

        ctx.set(controls.joystick, 0b01111)
        await ctx.tick()
        for expected in (1, 0):
            await push(ctx, controls, [Key.ENTER])
            assert await drain(ctx, controls) == [Key.ENTER]
            assert ctx.get(controls.scripted) == expected


def test_256_keys_wait_in_order_and_a_push_among_them_is_kept():
    controls = Controls()

    @simulate(controls)
    async def _(ctx):
        typed = [32 + n % 95 for n in range(255)]
        ctx.set(controls.sample, 1)
        for count, key in enumerate(typed):
            ctx.set(controls.joystick, 0b10000 * (count >= 100))
            ctx.set(controls.typed.payload, key)
            await pulse(ctx, controls.typed.valid)
            await ctx.tick()
        keys = await drain(ctx, controls)
        keys.remove(Key.ENTER)
        assert keys == typed


def test_each_press_of_mute_turns_it_over():
    controls = Controls()

    @simulate(controls)
    async def _(ctx):
        for level, muted in [(1, 1), (0, 1), (1, 0)]:
            drive(ctx, controls, sample=1, mute=level)
            await ctx.tick().repeat(6)
            assert ctx.get(controls.muted) == muted
