"""``yahtzee_coach`` against its model."""

import os
import random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, FallingEdge, RisingEdge, with_timeout

from tests.hdl.coach.advisor import Advisor
from tests.hdl.coach.cases import EMPTY, card_inputs, packed, some_card, some_dice
from tools.coach.cards import Entries
from yahtzee_hdl.coach import MOST_CLOCKS, MOST_CLOCKS_AGAIN
from yahtzee_hdl.coach.weights import Weights

PERIOD_NS = 10


async def start(dut, card, dice, rolls):
    await FallingEdge(dut.clk)
    inputs = card_inputs(card) | {"dice": packed(dice), "rolls": rolls, "start": 1}
    for port, value in inputs.items():
        getattr(dut, port).value = value
    await FallingEdge(dut.clk)
    dut.start.value = 0
    assert dut.done.value == 0


@cocotb.test
async def advice(dut):
    rules = os.environ["RULES"]
    entries, weights = Entries(rules), Weights.fitted(rules)
    dut.start.value, dut.rst.value = 0, 1
    Clock(dut.clk, PERIOD_NS, "ns").start()
    await ClockCycles(dut.clk, 2)
    dut.rst.value = 0
    await start(dut, EMPTY, (1, 2, 3, 4, 6), 1)  # a question that is given up
    await ClockCycles(dut.clk, 500)

    card, clocks = some_card(random), MOST_CLOCKS
    advisor = Advisor(entries, card, weights)
    for _ in range(40):
        dice, rolls = some_dice(random), random.randint(1, 3)
        await start(dut, card, dice, rolls)
        await with_timeout(RisingEdge(dut.done), clocks * PERIOD_NS, "ns")
        await FallingEdge(dut.clk)
        answer = int(dut.keep.value), int(dut.category.value)
        assert answer == advisor.advise(dice, rolls), (card_inputs(card), dice, rolls)
        clocks = MOST_CLOCKS_AGAIN
