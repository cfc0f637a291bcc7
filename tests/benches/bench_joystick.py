"""A cocotb bench: from the title to the end of a turn, by a bouncing joystick alone."""

import cocotb
from cocotb.triggers import Timer

from tests.hdl.table.referee import column
from tests.sim.table.play import dice, line
from yahtzee_parts.model import scoring
from yahtzee_sim.cocotb import Joystick, JoystickDriver, ScreenMonitor, power_up

CLOCK_HZ = 32768
BAUD = CLOCK_HZ // 4
UP, DOWN, LEFT, RIGHT, FIRE, MUTE = Joystick


@cocotb.test(timeout_time=60, timeout_unit="sec")
async def a_turn_by_joystick(dut):
    stick, screen = JoystickDriver(dut, bounce=0.005), ScreenMonitor(dut, baud=BAUD)
    await power_up(dut, CLOCK_HZ)

    async def push(*contacts):
        for contact in contacts:
            await stick.press(contact)
        return await screen.still(0.5, timeout=20)

    # No instructions, one player called BA, one round.
    rows = await push(FIRE, FIRE, FIRE, UP, UP, RIGHT, UP, FIRE, FIRE)
    assert line(rows, "ROUND") == ["1/1", "BA"]
    first = dice(rows)

    rows = await push(RIGHT, FIRE, RIGHT, FIRE, UP, LEFT, FIRE, FIRE, FIRE, RIGHT, FIRE)
    faces = dice(rows)
    assert rows[23].split()[:5] == [">KEEP", "ROLL", "ROLL", "ROLL", "KEEP"]
    assert faces != first and (faces[0], faces[4]) == (first[0], first[4])

    await stick.press(MUTE)
    heard = cocotb.start_soon(dut.sound.rising_edge)
    rows = await push(*[RIGHT, FIRE] * 5, DOWN, UP, UP, FIRE)  # round the top, to CHANCE
    assert not heard.done()
    card = scoring.ScoreCard("classic")
    card.enter(faces, "chance")
    assert {label: line(rows, label)[0] for label in column(card)} == column(card)
    assert "ROLL 1/3" in rows[21]

    # The drivers are programs, so they need not wait for the dice or the card.
    for _ in range(2):
        await screen.type("r")
        await Timer(50, "ms")
    await stick.press(FIRE)
    assert line(await screen.still(timeout=20), "ACES")[0].isdigit()
