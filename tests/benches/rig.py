"""What a scenario needs from a simulator: time, the reset, the buttons, the LCD, loaded dice."""

import os
import random

import cocotb
from cocotb.simtime import get_sim_time
from cocotb.triggers import ClockCycles, Timer

from yahtzee_sim.cocotb import ButtonDriver, LcdMonitor, power_up


class Rig:
    """A design under cocotb. The environment says which clock and rules it was built for."""

    def __init__(self, dut, seed):
        self.dut = dut
        self.clock_hz = float(os.environ["CLOCK_HZ"])
        self.rules = os.environ.get("RULES", "handheld")
        self.buttons = ButtonDriver(dut, seed=seed)
        self._faces = None
        self._random = random.Random(seed)

    async def start(self):
        if self.dut._name == "core":
            cocotb.start_soon(self._serve_dice())
        await power_up(self.dut, self.clock_hz)
        self.lcd = LcdMonitor(self.dut)

    def now(self):
        return get_sim_time("sec")

    async def wait(self, seconds):
        if seconds > 0:
            await Timer(seconds, "sec", round_mode="ceil")

    def set_reset(self, level):
        self.dut.rst.value = level

    def load(self, faces):
        self._faces = faces

    async def _serve_dice(self):
        """Give each die its face. One in four has to wait, with rubbish on the port."""
        dut = self.dut
        dut.source__valid.value, dut.source__face.value = 0, 0
        while True:
            await dut.position.value_change
            if position := int(dut.position.value):
                if self._random.random() < 0.25:
                    dut.source__valid.value = 0
                    dut.source__face.value = self._random.randrange(8)
                    await ClockCycles(dut.clk, 5)
                    position = int(dut.position.value)
                dut.source__valid.value = 1
                dut.source__face.value = self._faces[position.bit_length() - 1]
