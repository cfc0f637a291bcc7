"""The voltage across each of the 128 segments, from a recording of the pins, and the limits
that it must keep."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from yahtzee_hdl.io.glass import COMMONS, LINES

from ..model.glass import Picture, Pins
from .verdict import Wrong

__all__ = ["SUPPLY", "Voltmeter", "lit_in", "require_contrast", "require_no_dc", "segment_name"]

Volts = NDArray[np.floating]

SUPPLY = 3.3
MOST_DC = 0.05
#: The ratio of the RMS voltages, on to off. Four commons at 1/2 bias give 1.53.
LEAST_CONTRAST = 1.5


class Voltmeter:
    """``changes`` has each new state of the pins with its time, and ``now`` is when the recording
    ends. A result for each segment is an array, indexed by ``32 * com + seg``."""

    def __init__(self, changes: Sequence[tuple[float, Pins]], now: float) -> None:
        self.times = np.array([*(time for time, _ in changes), now])
        self.pins = com, com_oe, seg = np.array([pins for _, pins in changes], np.int64).T
        self.com = SUPPLY * np.where(_bits(com_oe, COMMONS), _bits(com, COMMONS), 0.5)
        self.seg = SUPPLY * _bits(seg, LINES)

    def mean(self, start: float, end: float, power: int = 1) -> Volts:
        """Each segment's mean voltage between two times, or the mean of a power of it."""
        spans = np.diff(self.times.clip(start, end))
        within = spans > 0
        across = self.seg[within, None, :] - self.com[within, :, None]
        return np.ravel(np.average(across**power, axis=0, weights=spans[within]))

    def rms(self, start: float, end: float) -> Volts:
        return np.sqrt(self.mean(start, end, power=2))

    def worst_dc(self) -> float:
        """The largest mean voltage across any segment, over any one second."""
        # A mean is at its largest when the second starts or ends at a change of the pins.
        starts = np.concatenate([self.times, self.times - 1])

        def means(pins: Volts) -> Iterator[Volts]:
            for pin in pins.T:
                area = np.concatenate([[0], np.cumsum(pin * np.diff(self.times))])
                yield np.interp(starts + 1, self.times, area) - np.interp(starts, self.times, area)

        seg, com = np.array(list(means(self.seg))), np.array(list(means(self.com)))
        return float(max((seg.max(0) - com.min(0)).max(), (com.max(0) - seg.min(0)).max()))


def lit_in(picture: Picture) -> NDArray[np.bool_]:
    return np.array([picture >> bit & 1 for bit in range(COMMONS * LINES)], bool)


def segment_name(index: int | np.intp) -> str:
    return f"COM{index // LINES} SEG{index % LINES}"


def require_no_dc(volts: float, where: str) -> None:
    if volts >= MOST_DC:
        raise Wrong(
            f"There is {1000 * volts:,.0f} mV of DC {where}, but the limit is "
            f"{1000 * MOST_DC:.0f} mV. Each phase needs a second one with the opposite voltages."
        )


def require_contrast(on: float, off: float) -> None:
    if on < LEAST_CONTRAST * off:
        raise Wrong(
            f"The contrast is too low: {on:.2f} V RMS on against {off:.2f} V off. The ratio must "
            f"be {LEAST_CONTRAST} or more. Drive one common at a time, and release the others."
        )


def _bits(words: NDArray[np.int64], width: int) -> NDArray[np.int64]:
    return words[:, None] >> np.arange(width) & 1
