"""A cocotb bench on the exported Verilog. It needs the `cocotb` extra and Icarus Verilog.

It works in the folder `sim_build`. With `WAVES=1` in the environment, it leaves a waveform there.
"""

import subprocess
import sys
from pathlib import Path

import cocotb
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from yahtzee_sim import HandheldModel
from yahtzee_sim.cocotb import Button, ButtonDriver, LcdMonitor, power_up

CLOCK_HZ = 1024  # the lowest, and so the quickest to simulate


@cocotb.test
async def only_a_long_press_starts_a_new_game(dut):
    buttons = ButtonDriver(dut, bounce=0.005)
    await power_up(dut, clock_hz=CLOCK_HZ)
    lcd = LcdMonitor(dut)

    await buttons.press(Button.ROLL)
    before = await lcd.view()
    assert before.rolls == 1

    await buttons.press(Button.NEW_GAME, seconds=0.5)
    assert await lcd.view() == before

    await buttons.press(Button.NEW_GAME, seconds=1.4)
    assert (await lcd.view()).dice == ()


@cocotb.test
async def a_turn_goes_as_the_manual_says(dut):
    """The reference model is the scoreboard. It is told only the faces that the dice came up as."""
    buttons, model = ButtonDriver(dut), HandheldModel("handheld")
    await power_up(dut, clock_hz=CLOCK_HZ)
    lcd = LcdMonitor(dut)

    for name in ("roll", "hold-2", "roll", "left", "left", "select"):
        await buttons.press(Button[name.upper().replace("-", "_")])
        shown = await lcd.view()
        model.press(name, shown.dice)
        assert shown == model.view()


def main():
    verilog, top = Path("sim_build/handheld.v"), "yahtzee_handheld"
    verilog.parent.mkdir(exist_ok=True)
    export = ["export", "verilog", "--clock", str(CLOCK_HZ), "-o", verilog]
    subprocess.run([sys.executable, "-m", "yahtzee_sim", *export], check=True)

    simulator = get_runner("icarus")
    simulator.build(sources=[verilog], hdl_toplevel=top, timescale=("1ns", "1ps"), always=True)
    _, failed = get_results(simulator.test(Path(__file__).stem, top))
    sys.exit(failed)


if __name__ == "__main__":
    main()
