"""The LCD driver alone. The handheld's scenarios hold it to the same limits in play."""

import os
import random

import cocotb
from cocotb.simtime import get_sim_time
from cocotb.triggers import Timer

from tests.benches.voltmeter import Voltmeter, assert_all_low
from yahtzee_parts.check.voltmeter import SUPPLY
from yahtzee_sim.cocotb import LcdMonitor, power_up

EVERYTHING = (1 << 128) - 1


async def start(dut):
    dut.picture.value, dut.blank.value = EVERYTHING, 0
    await power_up(dut, float(os.environ["CLOCK_HZ"]))
    return LcdMonitor(dut)


async def show(dut, lcd, picture):
    dut.picture.value = picture
    await Timer(5, "ms")
    assert await lcd.picture() == picture


async def measure(lcd):
    await lcd.picture()
    meter = Voltmeter(lcd.changes, get_sim_time("sec"))
    cocotb.log.info(meter.check(lcd.pictures))
    return meter


@cocotb.test
async def each_segment_on_and_off(dut):
    """A picture for each bit of a segment's number, and its negative, tell all 128 apart."""
    lcd = await start(dut)
    for bit in range(7):
        picture = sum(1 << n for n in range(128) if n >> bit & 1)
        await show(dut, lcd, picture)
        await show(dut, lcd, picture ^ EVERYTHING)
    meter = await measure(lcd)
    for time, picture in lcd.pictures[-14:]:
        for n, volts in enumerate(meter.frame_rms(time)):
            assert abs(volts / SUPPLY - (0.661 if picture >> n & 1 else 0.433)) < 0.001


@cocotb.test
async def no_dc_however_the_picture_changes(dut):
    lcd = await start(dut)
    await show(dut, lcd, EVERYTHING - 1)
    for _ in range(600):
        dut.picture.value = random.getrandbits(128)
        dut.blank.value = random.random() < 0.1
        await Timer(random.randint(100, 8000), "us")
    dut.blank.value = 0
    await measure(lcd)


@cocotb.test
async def no_voltage_while_blank_or_in_reset(dut):
    lcd = await start(dut)
    for pin, delay in [(dut.blank, 0.004), (dut.rst, 0.001)] * 4:
        await show(dut, lcd, random.getrandbits(128))
        await Timer(random.randint(1, 16000), "us")
        pin.value, since = 1, get_sim_time("sec")
        await Timer(200, "ms")
        assert_all_low(lcd.changes, since + delay)
        assert await lcd.picture() == 0
        pin.value = 0
    await measure(lcd)
