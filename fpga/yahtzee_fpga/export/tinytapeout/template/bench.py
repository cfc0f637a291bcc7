"""Plays Yahtzee on the chip's pins. It needs only cocotb, and runs on the gates too.

chip.json says which pin is which, and where each segment of the display is.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cocotb
from cocotb.triggers import ClockCycles, FallingEdge, Timer, with_timeout

CHIP = json.loads(Path(__file__).with_name("chip.json").read_text(encoding="utf-8"))
HAS_VGA = CHIP["pixels"] is not None

#: The names of the lit segments.
Segments = set[str]


async def clocks(count: float) -> None:
    await Timer(round(count * CHIP["clock_ps"]), "ps")


def pin(name: str) -> tuple[str, int]:
    port, bit = CHIP["pins"][name].rstrip("]").split("[")
    return port, int(bit)


def drive(dut: Any, *high: str) -> None:
    """Make these inputs high, and all others low."""
    for port in ("ui_in", "uio_in"):
        dut[port].value = sum(1 << bit for at, bit in map(pin, high) if at == port)


async def reset(dut: Any) -> None:
    drive(dut, "RX")
    dut.rst_n.value = 0
    await ClockCycles(dut.clk, 10, FallingEdge)
    dut.rst_n.value = 1


async def press(dut: Any, button: str) -> None:
    """A press, and the gap after it, must last 30 ms."""
    for high in ([button], []):
        drive(dut, "RX", *high)
        await Timer(30, "ms")


async def read_byte(dut: Any) -> int:
    await with_timeout(FallingEdge(dut.tx), 20, "ms")
    await clocks(CHIP["clocks_a_bit"] // 2 + 0.5)
    byte = 0
    for bit in range(8):
        await clocks(CHIP["clocks_a_bit"])
        byte |= int(dut.tx.value) << bit
    return byte


async def read_serial(dut: Any) -> Segments:
    """The next whole line from the serial port: `Y1`, an echo, and the display in hexadecimal."""
    text = b""
    while not (line := re.search(rb"Y1 000 ([0-9A-F]{32})\r\n", text)):
        assert len(text) < 200, f"the serial port sends {text!r}"
        text += bytes([await read_byte(dut)])
    bits = int(line[1], 16)
    return {name for name, (com, seg) in CHIP["segments"].items() if bits >> 32 * com + seg & 1}


async def read_vga(dut: Any) -> Segments:
    """Read the next frame by sampling one pixel of each segment. A lit one is black on green."""
    await with_timeout(FallingEdge(dut.vsync), 20, "ms")
    # A line is 800 clocks long. The picture starts 35 lines after the sync pulse.
    beam = {name: (35 + y) * 800 + x + 0.5 for name, (x, y) in CHIP["pixels"].items()}
    lit, now = set(), 0
    for name in sorted(beam, key=beam.__getitem__):
        await clocks(beam[name] - now)
        now = beam[name]
        if not dut.uo_out.value[pin("G1")[1]]:
            lit.add(name)
    return lit


async def wait_for(dut: Any, condition: Callable[[Segments], bool]) -> Segments:
    for _ in range(2 * 128):  # two seconds, at 128 lines a second
        if condition(display := await read_serial(dut)):
            return display
    raise AssertionError(f"the display stays at {sorted(display)}")


def under(prefix: str, display: Segments) -> set[str]:
    return {name.removeprefix(f"{prefix}.") for name in display if name.startswith(f"{prefix}.")}


def is_ready(display: Segments) -> bool:
    """Prompts are lit only while the game waits for a press."""
    return bool(under("prompt", display))


def dice(display: Segments) -> list[int]:
    pips = [{name for name, faces in CHIP["pips"].items() if face in faces} for face in range(7)]
    return [pips.index(under(f"die.{die}", display)) for die in range(1, 6)]


def number(name: str, display: Segments) -> int:
    strokes = ("".join(sorted(under(f"{name}.{place}", display))) for place in range(3))
    return sum(CHIP["digits"].index(lit) * 10**place for place, lit in enumerate(strokes) if lit)


def check_new_game(display: Segments) -> None:
    assert len(under("name", display)) == 13, "every category is open"
    assert (dice(display), number("score", display)) == ([0] * 5, 0)
    assert under("prompt", display) == {"roll"}


@cocotb.test(skip=not HAS_VGA)
async def the_monitor_shows_a_new_game_and_then_a_roll(dut: Any) -> None:
    await reset(dut)
    drive(dut, "RX", "ROLL")  # the first line is sent before the press counts, at 16 ms
    check_new_game(await read_serial(dut))
    rolling = await read_vga(dut)
    assert len(under("name", rolling)) == 13 and under("arrow", rolling) == {"aces"}
    assert under("rolls", rolling) == {"1"} and not is_ready(rolling)


@cocotb.test()
async def a_turn_is_rolled_and_scored(dut: Any) -> None:
    await reset(dut)
    check_new_game(await read_serial(dut))

    await press(dut, "ROLL")
    display = await wait_for(dut, is_ready)
    rolled = dice(display)
    cocotb.log.info(f"rolled {rolled}")
    assert 0 not in rolled

    if "name.yahtzee" in display:  # five alike would have been entered automatically
        if "label.roll-value" not in display:  # after the last roll, it shows by itself
            await press(dut, "SELECT")
            display = await wait_for(dut, is_ready)
        points = number("roll-value", display)
        assert CHIP["own_scorer"] or points == rolled.count(1), "the arrow is at ACES"

        await press(dut, "SELECT")
        display = await wait_for(dut, is_ready)
        bonus = CHIP["upper_bonus"] if points >= CHIP["upper_target"] else 0
        assert number("score", display) == points + bonus
        assert "name.aces" not in display

    assert len(under("name", display)) == 12 and not under("rolls", display)
    assert dice(display) == rolled
    if HAS_VGA:
        assert await read_vga(dut) == display
