"""The checker's voltmeter, on a recording whose frames it must find for itself."""

import numpy as np

from yahtzee_parts.check import voltmeter
from yahtzee_parts.check.voltmeter import SUPPLY, lit_in, require_contrast, require_no_dc

ALL_LOW = (0, 0b1111, 0)
LONGEST_DEAD_TIME = 1 / 512  # a phase


class Voltmeter(voltmeter.Voltmeter):
    """``changes`` is an ``LcdMonitor``'s, and ``now`` is when the recording ends."""

    def __init__(self, changes, now):
        super().__init__(changes, now)
        com, com_oe, seg = self.pins
        all_low = (com == 0) & (com_oe == 0b1111) & (seg == 0)
        self.stopped = all_low & (np.diff(self.times) > LONGEST_DEAD_TIME)
        first_phase = (com_oe == 1) & (com & 1 == 0)
        self.frames = 1 + np.flatnonzero(first_phase[1:] & ~first_phase[:-1])

    def frame_rates(self):
        """Of each frame that sleep or a reset did not break."""
        whole = np.diff(np.cumsum(self.stopped)[self.frames]) == 0
        return 1 / np.diff(self.times[self.frames])[whole]

    def frame_rms(self, time):
        """Each segment's RMS voltage, in a picture's order, over the next frame from ``time``."""
        frame = np.searchsorted(self.frames, np.searchsorted(self.times, time))
        return self.rms(*self.times[self.frames[frame : frame + 2]])

    def check(self, pictures):
        """Hold the whole recording to the glass's limits. Returns the worst figures."""
        dc, rates = self.worst_dc(), self.frame_rates()
        require_no_dc(dc, "over a second")
        assert 30 <= rates.min() <= rates.max() <= 100, f"{rates.min()} to {rates.max()} frames/s"
        on, off = SUPPLY, 0
        for time, picture in pictures:
            if picture:
                rms, lit = self.frame_rms(time), lit_in(picture)
                on, off = rms[lit].min(initial=on), rms[~lit].max(initial=off)
        assert off, "no picture was measured"
        require_contrast(on, off)
        return f"on/off {on / off:.3f}, {rates.max():.1f} frames/s, DC {1000 * dc:.1f} mV"


def assert_all_low(changes, since):
    """No segment has had any voltage from ``since`` to the end of the recording."""
    time, pins = changes[-1]
    assert pins == ALL_LOW and time <= since, f"the pins were {pins} at {time:.4f} s"
