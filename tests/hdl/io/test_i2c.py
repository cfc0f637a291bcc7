import pytest
from amaranth.sim import Simulator

from tests.hdl.io.oled_models import MODELS, POWER_UP, Violation
from tests.needs import slow
from yahtzee_hdl.io import i2c
from yahtzee_hdl.io.i2c import I2cWriter


def write(model, clock_hz, transfers, *, late=0):
    """Returns, for each transfer, whether it was refused."""
    dut, refused, violations = I2cWriter(clock_hz=clock_hz), [], []

    async def feed(ctx):
        for transfer in transfers:
            for count, byte in enumerate(transfer, 1):
                ctx.set(dut.bytes.payload, {"data": byte, "last": count == len(transfer)})
                ctx.set(dut.bytes.valid, 1)
                (no,) = await ctx.tick().sample(dut.refused).until(dut.bytes.ready)
                ctx.set(dut.bytes.valid, 0)
                if late:
                    await ctx.tick().repeat(late)
                if no:
                    break
            refused.append(bool(no))
        await ctx.tick().repeat(200)
        assert not ctx.get(dut.scl_oe | dut.sda_oe)

    async def bus(ctx):
        now = POWER_UP
        async for _, _, scl_oe, sda_oe in ctx.tick().sample(dut.scl_oe, dut.sda_oe):
            now += 1e9 / clock_hz
            try:
                model.pins(now, 1 - scl_oe, 1 - sda_oe)
            except Violation as violation:  # raised from here, it would orphan `feed`
                violations.append(violation)
            ctx.set(dut.sda_i, not (sda_oe or model.acknowledging))

    sim = Simulator(dut)
    sim.add_clock(1e-6)
    sim.add_testbench(feed)
    sim.add_testbench(bus, background=True)
    sim.run()
    if violations:
        raise violations[0]
    return refused


TRANSFERS = [[0x78, 0x00, 0xB3, 0x04], [0x7A, 0x00, 0xB5], [0x78, 0x40, 0xC5, 0x00, 0xFF]]


@pytest.mark.parametrize("controller", MODELS)
@pytest.mark.parametrize("mhz", [4, 12, slow(25), slow(27)])
def test_keeps_to_the_datasheet_at_each_boards_clock(controller, mhz):
    model = MODELS[controller]()
    assert write(model, mhz * 1e6, TRANSFERS) == [False, True, False]
    assert model.ram[3][4:7] == bytes([0xC5, 0x00, 0xFF])


def test_waits_for_a_late_byte():
    model = MODELS["ssd1306"]()
    assert write(model, 4e6, TRANSFERS, late=29) == [False, True, False]
    assert model.ram[3][4:7] == bytes([0xC5, 0x00, 0xFF])


def test_an_even_400_khz_would_be_caught(monkeypatch):
    monkeypatch.setattr(i2c, "QUARTER_NS", 625)
    with pytest.raises(Violation, match="clock low"):
        write(MODELS["sh1106"](), 8e6, TRANSFERS)
