"""The judge of a glass driver. It shows the driver some pictures, with a voltmeter on its pins."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ, PHASE_HZ, clocks_a_phase
from yahtzee_hdl.handheld.top import WATCH_CRYSTAL_HZ
from yahtzee_hdl.io.glass import COMMONS, LINES, PHASES

from ..model.glass import THRESHOLD, Picture, Pins
from ..network import LutNetwork
from .simulator import simulator
from .verdict import Marks, Stimulus, Wrong
from .voltmeter import SUPPLY, Voltmeter, lit_in, require_contrast, require_no_dc, segment_name

__all__ = ["GLASS_TESTS", "judge_glass"]

GLASS_TESTS = ("picture", "dc", "contrast", "blank")
_INPUTS = ("rst", "phase", "pair_ends", "blank", "segments")
_OUTPUTS = ("common", "com", "com_oe", "seg")

SEGMENTS = COMMONS * LINES
PAIRS = PHASES // 2  # in a frame
RANDOM_PICTURES = 8


class Scene(NamedTuple):
    picture: Picture
    blank: bool = False


class Frame(NamedTuple):
    """The last one of a scene: its times, and each clock's inputs up to its end."""

    scene: Scene
    start: float
    end: float
    inputs: list[tuple[int, ...]]


def judge_glass(network: LutNetwork, marks: Marks) -> str:
    """It measures at the slowest clock, and at a watch crystal's."""
    scenes = list(_scenes())
    for clock_hz in (MIN_CLOCK_HZ, WATCH_CRYSTAL_HZ):
        inputs: list[tuple[int, ...]] = [(1, 0, 0, 0, 0)]
        with marks.test(Stimulus(_INPUTS, inputs), *GLASS_TESTS):
            meter, ends = _record(network, scenes, clocks_a_phase(clock_hz), inputs)
            frames = [
                Frame(scene, end - PHASES / PHASE_HZ, end, inputs[: 1 + round(end * clock_hz)])
                for scene, end in zip(scenes, ends, strict=True)
            ]
            said = _judge_frames(meter, frames, marks)
        if marks.faults:
            return ""
    return said


def _judge_frames(meter: Voltmeter, frames: list[Frame], marks: Marks) -> str:
    shown = [frame for frame in frames if not frame.scene.blank]
    on, off = (np.inf, ""), (0.0, "")  # the closest two, each with its segment
    for (picture, _), start, end, inputs in shown:
        lit, rms = lit_in(picture), meter.rms(start, end)
        weakest, strongest = np.where(lit, rms, np.inf), np.where(lit, 0, rms)
        on = min(on, (weakest.min(), segment_name(weakest.argmin())))
        off = max(off, (strongest.max(), segment_name(strongest.argmax())))
        with marks.test(Stimulus(_INPUTS, inputs), "picture", "contrast"):
            if on[0] <= off[0]:
                raise Wrong(
                    f"The picture is wrong: {on[1]} gets {on[0]:.2f} V RMS when it should be on, "
                    f"and {off[1]} gets {off[0]:.2f} V when it should be off."
                )
    for _, start, end, inputs in shown:
        with marks.test(Stimulus(_INPUTS, inputs), "dc"):
            dc = abs(meter.mean(start, end))
            require_no_dc(dc.max(), f"across {segment_name(dc.argmax())}, in a steady picture")

    everything = Stimulus(_INPUTS, frames[-1].inputs)
    with marks.test(everything, "contrast"):
        require_contrast(on[0], off[0])
        if not off[0] < THRESHOLD * SUPPLY < on[0]:
            raise Wrong(
                f"The contrast is lost: segments get {on[0]:.2f} V RMS on and {off[0]:.2f} V off, "
                f"but the glass turns dark at {THRESHOLD * SUPPLY:.2f} V."
            )
    for (_, blank), start, end, inputs in frames:
        with marks.test(Stimulus(_INPUTS, inputs), "blank"):
            if blank and (rms := meter.rms(start, end)).any():
                raise Wrong(
                    f"While blank is high, {segment_name(rms.argmax())} still gets {rms.max():.2f} "
                    "V RMS. Blanking must leave none: drive every pin to the same level."
                )
    with marks.test(everything, "dc"):
        require_no_dc(meter.worst_dc(), "over a second in which the picture changes")
    volts = f"{on[0]:.2f} V on and {off[0]:.2f} V off"
    return f"Right: it shows each picture with {volts}, no DC, and blanks."


def _scenes() -> Iterator[Scene]:
    """The plainest come first. Between them, the halves tell any two segments apart."""
    whole, chance = (1 << SEGMENTS) - 1, random.Random(0)
    yield from (Scene(1 << LINES * common) for common in range(COMMONS))
    yield from (Scene(0), Scene(whole))
    for bit in range(SEGMENTS.bit_length() - 1):
        half = sum(1 << segment for segment in range(SEGMENTS) if segment >> bit & 1)
        yield from (Scene(half), Scene(whole ^ half))
    for _ in range(RANDOM_PICTURES):
        picture = chance.getrandbits(SEGMENTS)
        yield from (Scene(picture, blank=True), Scene(picture))


def _record(
    network: LutNetwork, scenes: list[Scene], clocks: int, inputs: list[tuple[int, ...]]
) -> tuple[Voltmeter, list[float]]:
    """The pins, and when each scene ends. ``inputs`` has the reset's, and gets each clock's.

    As in the game, a scene changes between two pairs of phases. It lasts three frames and a pair,
    so that the changes meet every common in turn.
    """
    step = simulator(network, _INPUTS, [*_OUTPUTS, *(f"{name}_x" for name in _OUTPUTS)])
    step((1, *inputs[0]))
    changes: list[tuple[float, Pins]] = []
    ends, clock, clock_hz = [], 0, clocks * PHASE_HZ
    for picture, blank in scenes:
        for _ in range((3 * PAIRS + 1) * 2 * clocks):
            given = (0, clock // clocks % PHASES, int((clock + 1) % (2 * clocks) == 0), int(blank))
            common = step((0, *given, 0))[0]
            inputs.append((*given, (picture >> LINES * common) % (1 << LINES)))
            _, com, com_oe, seg, *unknown = step((1, *inputs[-1]))
            unknown[1] &= com_oe  # a common that is released may be Z
            if any(unknown):
                port = next(name for name, bits in zip(_OUTPUTS, unknown, strict=True) if bits)
                raise Wrong(f"{port} is X or Z in clock {clock + 1:,} after the reset", is_x=True)
            if not changes or changes[-1][1] != (com, com_oe, seg):
                changes.append((clock / clock_hz, (com, com_oe, seg)))
            clock += 1
        ends.append(clock / clock_hz)
    return Voltmeter(changes, ends[-1]), ends
