"""A cocotb bench: from the title to the end of a turn, by a bouncing joystick alone."""

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, FallingEdge, Timer

from tests.hdl.table.referee import column
from tests.hdl.table.seat import Terminal
from tests.model import scoring

CLOCK_HZ = 32768
DIVISOR = 4
PERIOD_NS = 30518
UP, DOWN, LEFT, RIGHT, FIRE = (1 << bit for bit in range(5))


class Player(Terminal):
    def __init__(self, dut):
        super().__init__()
        self.dut, self.heard = dut, 0

    async def listen(self):
        bit = Timer(DIVISOR * PERIOD_NS, "ns")
        while True:
            await FallingEdge(self.dut.tx)
            await Timer(DIVISOR * PERIOD_NS // 2, "ns")
            byte = 0
            for place in range(8):
                await bit
                byte |= int(self.dut.tx.value) << place
            await bit
            assert self.dut.tx.value == 1, "no stop bit"
            self.feed(bytes([byte]))
            self.heard += 1

    async def push(self, *contacts, hold_ms=25):
        for contact in contacts:
            for level, rest_ms in [(contact, hold_ms), (0, 25)]:
                for bounce in (level, level ^ contact) * 2:
                    self.dut.joystick.value = bounce
                    await Timer(700, "us")
                self.dut.joystick.value = level
                await Timer(rest_ms, "ms")

    async def look(self):
        """Wait until the screen is still."""
        heard = None
        while heard != self.heard:
            heard = self.heard
            await Timer(300, "ms")


@cocotb.test(timeout_time=60, timeout_unit="sec")
async def a_turn_by_joystick(dut):
    dut.rx.value, dut.joystick.value, dut.mute.value, dut.rst.value = 1, 0, 0, 1
    Clock(dut.clk, PERIOD_NS, "ns", impl="gpi").start(start_high=False)
    await ClockCycles(dut.clk, 4)
    dut.rst.value = 0
    player = Player(dut)
    cocotb.start_soon(player.listen())

    await player.push(FIRE, FIRE, FIRE)  # no instructions, one player
    await player.push(UP, UP, RIGHT, UP, FIRE, FIRE)  # called BA, one round
    await player.look()
    assert player.columns(0) == ["BA", "", ""]
    first = player.dice

    await player.push(RIGHT, FIRE, RIGHT, FIRE, UP, LEFT, FIRE, FIRE, FIRE, RIGHT, FIRE)
    await player.look()
    dice = player.dice
    assert player.marks == [">KEEP", "ROLL", "ROLL", "ROLL", "KEEP"]
    assert dice != first and (dice[0], dice[4]) == (first[0], first[4])

    await player.push(*[RIGHT, FIRE] * 5, DOWN, UP, UP, FIRE)  # round the top, to CHANCE
    await player.look()
    card = scoring.Card("classic")
    card.enter(dice, "chance")
    assert {label: cells[0] for label, cells in player.card} == column(card)
    assert player.shows("ROLL 1/3")
