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
from .verdict import Wrong
from .voltmeter import SUPPLY, Voltmeter, lit_in, require_contrast, require_no_dc, segment_name

__all__ = ["judge_glass"]

SEGMENTS = COMMONS * LINES
PAIRS = PHASES // 2  # in a frame
RANDOM_PICTURES = 8


class Scene(NamedTuple):
    picture: Picture
    blank: bool = False


def judge_glass(network: LutNetwork) -> str:
    """Raises ``Wrong`` with the first fault, or else says what was measured."""
    scenes = list(_scenes())
    for clock_hz in (MIN_CLOCK_HZ, WATCH_CRYSTAL_HZ):
        meter, ends = _record(network, scenes, clocks_a_phase(clock_hz))
        frames = [
            (scene, end - PHASES / PHASE_HZ, end) for scene, end in zip(scenes, ends, strict=True)
        ]
        shown = [frame for frame in frames if not frame[0].blank]

        on, off = _judge_pictures([(scene.picture, meter.rms(*span)) for scene, *span in shown])
        for _, start, end in shown:
            dc = abs(meter.mean(start, end))
            require_no_dc(dc.max(), f"across {segment_name(dc.argmax())}, in a steady picture")
        require_contrast(on, off)
        if not off < THRESHOLD * SUPPLY < on:
            raise Wrong(
                f"The contrast is lost: segments get {on:.2f} V RMS on and {off:.2f} V off, but "
                f"the glass turns dark at {THRESHOLD * SUPPLY:.2f} V."
            )
        for scene, start, end in frames:
            if scene.blank and (rms := meter.rms(start, end)).any():
                raise Wrong(
                    f"While blank is high, {segment_name(rms.argmax())} still gets {rms.max():.2f} "
                    "V RMS. Blanking must leave none: drive every pin to the same level."
                )
        require_no_dc(meter.worst_dc(), "over a second in which the picture changes")
    return (
        f"Right: it shows each picture with {on:.2f} V on and {off:.2f} V off, no DC, and blanks."
    )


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


def _record(network: LutNetwork, scenes: list[Scene], clocks: int) -> tuple[Voltmeter, list[float]]:
    """The pins, and when each scene ends. As in the game, a scene changes between two pairs of
    phases. It lasts three frames and a pair, so that the changes meet every common in turn."""
    inputs = ["rst", "phase", "pair_ends", "blank", "segments"]
    step = simulator(network, inputs, ["common", "com", "com_oe", "seg"])
    step((1, 1, 0, 0, 0, 0))
    changes: list[tuple[float, Pins]] = []
    ends, clock, clock_hz = [], 0, clocks * PHASE_HZ
    for picture, blank in scenes:
        for _ in range((3 * PAIRS + 1) * 2 * clocks):
            given = (0, clock // clocks % PHASES, int((clock + 1) % (2 * clocks) == 0), int(blank))
            common = step((0, *given, 0))[0]
            _, com, com_oe, seg = step((1, *given, (picture >> LINES * common) % (1 << LINES)))
            if not changes or changes[-1][1] != (com, com_oe, seg):
                changes.append((clock / clock_hz, (com, com_oe, seg)))
            clock += 1
        ends.append(clock / clock_hz)
    return Voltmeter(changes, ends[-1]), ends


def _judge_pictures(measured: list[tuple[Picture, np.ndarray]]) -> tuple[float, float]:
    """Each segment that is on must get more than any that is off. Returns the closest two."""
    on, off = (np.inf, ""), (0.0, "")
    for picture, rms in measured:
        lit = lit_in(picture)
        weakest, strongest = np.where(lit, rms, np.inf), np.where(lit, 0, rms)
        on = min(on, (weakest.min(), segment_name(weakest.argmin())))
        off = max(off, (strongest.max(), segment_name(strongest.argmax())))
        if on[0] <= off[0]:
            raise Wrong(
                f"The picture is wrong: {on[1]} gets {on[0]:.2f} V RMS when it should be on, and "
                f"{off[1]} gets {off[0]:.2f} V when it should be off."
            )
    return on[0], off[0]
