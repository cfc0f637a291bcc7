"""The checker of a glass driver. It gives the driver test patterns, and measures its pins."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ, PHASE_HZ, clocks_a_phase
from yahtzee_hdl.handheld.top import WATCH_CRYSTAL_HZ
from yahtzee_hdl.io.glass import COMMONS, LINES, PHASES

from ..model.glass import THRESHOLD, Picture, Pins
from ..network import LutNetwork
from .simulator import initial_state, simulator
from .verdict import Marks, Stimulus, Wrong, unknown_output
from .voltmeter import SUPPLY, Voltmeter, lit_in, require_contrast, require_no_dc, segment_name

__all__ = ["GLASS_TESTS", "check_glass"]

GLASS_TESTS = ("picture", "dc", "contrast", "blank")
_INPUTS = ("rst", "phase", "pair_ends", "blank", "segments")
_OUTPUTS = ("common", "com", "com_oe", "seg")

SEGMENTS = COMMONS * LINES
PAIRS = PHASES // 2  # in a frame
RANDOM_PICTURES = 8


class Pattern(NamedTuple):
    picture: Picture
    blank: bool = False


class Frame(NamedTuple):
    """The last frame of a pattern, with its times and all inputs from the reset to its end."""

    pattern: Pattern
    start: float
    end: float
    inputs: list[tuple[int, ...]]


def check_glass(network: LutNetwork, marks: Marks) -> str:
    """Record the faults in ``marks``. It measures at the slowest clock and at 32,768 Hz."""
    patterns = list(_patterns())
    for clock_hz in (MIN_CLOCK_HZ, WATCH_CRYSTAL_HZ):
        inputs: list[tuple[int, ...]] = [(1, 0, 0, 0, 0)]
        with marks.test(Stimulus(_INPUTS, inputs), *GLASS_TESTS):
            meter, ends = _record(network, patterns, clocks_a_phase(clock_hz), inputs)
            frames = [
                Frame(pattern, end - PHASES / PHASE_HZ, end, inputs[: 1 + round(end * clock_hz)])
                for pattern, end in zip(patterns, ends, strict=True)
            ]
            summary = _check_frames(meter, frames, marks)
        if marks.faults:
            return ""
    return summary


def _check_frames(meter: Voltmeter, frames: list[Frame], marks: Marks) -> str:
    shown = [frame for frame in frames if not frame.pattern.blank]
    on, off = (np.inf, ""), (0.0, "")  # (volts, name) of the weakest on and the strongest off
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
                f"The contrast is wrong: segments get {on[0]:.2f} V RMS on and {off[0]:.2f} V off, "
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


def _patterns() -> Iterator[Pattern]:
    """Simple patterns come first. Any two segments differ in one of the half-lit patterns."""
    whole, rng = (1 << SEGMENTS) - 1, random.Random(0)
    yield from (Pattern(1 << LINES * common) for common in range(COMMONS))
    yield from (Pattern(0), Pattern(whole))
    for bit in range(SEGMENTS.bit_length() - 1):
        half = sum(1 << segment for segment in range(SEGMENTS) if segment >> bit & 1)
        yield from (Pattern(half), Pattern(whole ^ half))
    for _ in range(RANDOM_PICTURES):
        picture = rng.getrandbits(SEGMENTS)
        yield from (Pattern(picture, blank=True), Pattern(picture))


def _record(
    network: LutNetwork, patterns: list[Pattern], clocks: int, inputs: list[tuple[int, ...]]
) -> tuple[Voltmeter, list[float]]:
    """Simulate the patterns. Return a voltmeter on the pins, and the time at which each one ends.

    ``clocks`` is the length of a phase. ``inputs`` starts with the reset, and each clock's inputs
    are appended to it. As in the game, the picture changes only between two pairs of phases. A
    pattern lasts three frames and one pair, so that a change comes at each common in turn.
    """
    step = simulator(network, _INPUTS, _OUTPUTS)
    _, _, state = step(initial_state(network), *inputs[0])
    changes: list[tuple[float, Pins]] = []
    ends, clock, clock_hz = [], 0, clocks * PHASE_HZ
    for picture, blank in patterns:
        for _ in range((3 * PAIRS + 1) * 2 * clocks):
            given = (0, clock // clocks % PHASES, int((clock + 1) % (2 * clocks) == 0), int(blank))
            (common, *_), _, _ = step(state, *given, 0)  # no clock edge: only ask which common
            inputs.append((*given, (picture >> LINES * common) % (1 << LINES)))
            (_, com, com_oe, seg), x_masks, state = step(state, *inputs[-1])
            for port, unknown in zip(_OUTPUTS, x_masks, strict=True):
                if unknown & (com_oe if port == "com" else -1):  # a released common may be Z
                    raise unknown_output(port, clock + 1)
            if not changes or changes[-1][1] != (com, com_oe, seg):
                changes.append((clock / clock_hz, (com, com_oe, seg)))
            clock += 1
        ends.append(clock / clock_hz)
    return Voltmeter(changes, ends[-1]), ends
