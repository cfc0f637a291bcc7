import pytest
from amaranth.sim import Simulator

from yahtzee_hdl.io.uart import UartRx, UartTx, divisor_for

SAMPLES = [0x00, 0xFF, 0x55, 0xAA, 0x01, 0x80, 0x7F, 0xFE]


def bits(byte, stop=1):
    return [0, *(byte >> n & 1 for n in range(8)), stop]


def received(divisor, levels, clocks_a_bit):
    """What a receiver makes of `levels`, whose edges fall anywhere between its clocks."""
    dut, got = UartRx(divisor), []

    async def line(ctx):
        for level in [1, *levels, 1, 1]:
            ctx.set(dut.rx, level)
            await ctx.delay(clocks_a_bit * 1e-6)

    async def listen(ctx):
        async for _, _, valid, byte in ctx.tick().sample(dut.bytes.valid, dut.bytes.payload):
            if valid:
                got.append(byte)

    sim = Simulator(dut)
    sim.add_clock(1e-6)
    sim.add_testbench(line)
    sim.add_testbench(listen, background=True)
    sim.run()
    return got


@pytest.mark.parametrize(("divisor", "error"), [(4, 0.02), (5, 0.02), (13, 0.035), (32, 0.04)])
@pytest.mark.parametrize("sign", [-1, 0, 1])
def test_receives_bytes_back_to_back_from_a_sender_that_is_off(divisor, error, sign):
    levels = [level for byte in SAMPLES for level in bits(byte)]
    assert received(divisor, levels, divisor * (1 + sign * error)) == SAMPLES


def test_a_break_and_a_missing_stop_bit_give_nothing():
    levels = [*[0] * 35, 1, *bits(0x5A, stop=0), 1, *bits(0xC3)]
    assert received(8, levels, 8) == [0xC3]


def test_a_glitch_starts_no_byte():
    quarters = [level for level in bits(0x3C) for _ in range(4)]
    assert received(16, [0, 1, 1, 1, 1, 1, *quarters], 4) == [0x3C]


@pytest.mark.parametrize("divisor", [4, 7])
def test_sends_bytes_with_no_gap_and_then_idles(divisor):
    dut, levels = UartTx(divisor), []

    async def feed(ctx):
        for byte in SAMPLES:
            ctx.set(dut.bytes.payload, byte)
            ctx.set(dut.bytes.valid, 1)
            await ctx.tick().until(dut.bytes.ready)
        ctx.set(dut.bytes.valid, 0)
        await ctx.tick().repeat(15 * divisor)

    async def listen(ctx):
        async for _, _, level in ctx.tick().sample(dut.tx):
            levels.append(str(level))

    sim = Simulator(dut)
    sim.add_clock(1e-6)
    sim.add_testbench(feed)
    sim.add_testbench(listen, background=True)
    sim.run()
    expected = "".join(str(level) * divisor for byte in SAMPLES for level in bits(byte))
    assert "".join(levels).strip("1") == expected.strip("1")


def test_divisors():
    assert [divisor_for(mhz * 1e6) for mhz in (12, 25, 27)] == [104, 217, 234]
    for clock_hz in (32768, 4.5 * 115200):
        with pytest.raises(ValueError, match="cannot make 115200 baud"):
            divisor_for(clock_hz)
