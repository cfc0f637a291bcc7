"""The gateware's side of the serial protocol, against the words of its document."""

import random
import re
from pathlib import Path

import pytest
from amaranth import Array, Const, Module
from amaranth.sim import Simulator

from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.io.link import ButtonReceiver, FrameSender

DOCUMENT = Path(__file__).parents[3] / "docs/reference/serial-protocol.md"
ROLL = bytes.fromhex("81 C0 81 C0")


def simulate(design, bench):
    sim = Simulator(design)
    sim.add_clock(1e-6)
    sim.add_testbench(bench)
    sim.run()


def test_the_segments_are_where_the_protocol_promises():
    """If this fails, boards that are already flashed would show nonsense: see `VERSIONS`."""
    text = DOCUMENT.read_text(encoding="utf-8")
    promised = {}
    for line, cells in re.findall(r"^\| (\d+) \|((?:[^|\n]*\|){4})$", text, re.MULTILINE):
        for common, cell in enumerate(cells.split("|")):
            if name := cell.strip(" `"):
                promised[name] = (common, int(line))
    assert promised == dict(SEGMENTS)


@pytest.mark.parametrize(("version", "buttons", "echo"), [(1, 11, 0x5A3), (2, 12, 0xDA3)])
@pytest.mark.parametrize(
    ("blank", "digits"), [(0, b"0123456789ABCDEFFEDCBA9876543210"), (1, b"0" * 32)]
)
def test_one_frame_for_each_start(version, buttons, echo, blank, digits):
    m = Module()
    m.submodules.dut = dut = FrameSender(buttons=buttons, version=version)
    commons = Array(Const(n, 32) for n in (0x76543210, 0xFEDCBA98, 0x89ABCDEF, 0x01234567))
    m.d.comb += [
        dut.contents.segments.eq(commons[dut.contents.common]),
        dut.contents.blank.eq(blank),
    ]
    sent, chance = bytearray(), random.Random(0)

    async def bench(ctx):
        ctx.set(dut.echo, echo)
        for cycle in range(1000):
            ctx.set(dut.start, cycle in (10, 50, 500))  # the second comes within a frame
            ctx.set(dut.bytes.ready, chance.random() < 0.5)
            if ctx.get(dut.bytes.valid & dut.bytes.ready):
                sent.append(ctx.get(dut.bytes.payload))
            await ctx.tick()

    simulate(m, bench)
    assert sent == (b"Y%d %X " % (version, echo) + digits + b"\r\n") * 2


def buttons_after_each(events, buttons=11):
    """An event is a byte, or None for a tick."""
    dut, seen = ButtonReceiver(buttons=buttons, tick_hz=128), []

    async def bench(ctx):
        for event in events:
            ctx.set(dut.bytes.payload, event or 0)
            ctx.set(dut.bytes.valid, event is not None)
            ctx.set(dut.tick, event is None)
            await ctx.tick()
            seen.append(ctx.get(dut.buttons))

    simulate(dut, bench)
    return seen


def test_a_message_acts_with_its_last_byte():
    seen = buttons_after_each(bytes.fromhex("81C081C0 BFDFBFDF 80D080D0"))
    assert seen == [0, 0, 0, *[1] * 4, *[0x7FF] * 4, 0x400]


@pytest.mark.parametrize(("buttons", "held"), [(11, 1), (12, 0x802)])
def test_only_a_link_with_a_twelfth_button_hears_a_message_that_names_it(buttons, held):
    assert buttons_after_each(ROLL + bytes.fromhex("82E082E0"), buttons)[-1] == held


@pytest.mark.slow
@pytest.mark.parametrize("buttons", [11, 12])
def test_no_lost_or_garbled_byte_presses_another_button(buttons):
    events = bytearray()
    for place in range(4):
        for wrong in [b"", *(bytes([n]) for n in range(256))]:
            events += ROLL[:place] + wrong + ROLL[place + 1 :] + ROLL
    assert set(buttons_after_each(events, buttons)) == {0, 1}


def test_text_noise_and_its_own_frames_press_nothing():
    noise = random.Random(1).randbytes(3000) + b"\xff" * 8 + b"\x81\xe0" * 4
    text = b"AT\rAT\rAT\r\x1b[A\x1b[A" + b"Y1 000 " + b"10" * 16 + b"\r\n"
    assert not any(buttons_after_each(noise + text))


def test_half_a_second_without_a_message_releases_the_buttons():
    kept = [*ROLL, *[None] * 63] * 3
    seen = buttons_after_each([*kept, *b"text", None, None, *ROLL])
    assert all(seen[3 : len(kept)])
    assert seen[-5:] == [0, 0, 0, 0, 1]
