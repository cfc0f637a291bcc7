"""The voltage across each of the 128 segments, worked out from a recording of the pins."""

import numpy as np

SUPPLY = 3.3
ALL_LOW = (0, 0b1111, 0)
LONGEST_DEAD_TIME = 1 / 512  # a phase


class Voltmeter:
    """``changes`` is an ``LcdMonitor``'s, and ``now`` is when the recording ends."""

    def __init__(self, changes, now):
        self.times = np.array([*(time for time, _ in changes), now])
        com, com_oe, seg = np.array([pins for _, pins in changes]).T
        self.com = SUPPLY * np.where(_bits(com_oe, 4), _bits(com, 4), 0.5)
        self.seg = SUPPLY * _bits(seg, 32)
        all_low = (com == 0) & (com_oe == 0b1111) & (seg == 0)
        self.stopped = all_low & (np.diff(self.times) > LONGEST_DEAD_TIME)
        first_phase = (com_oe == 1) & (com & 1 == 0)
        self.frames = 1 + np.flatnonzero(first_phase[1:] & ~first_phase[:-1])

    def worst_dc(self):
        """The largest mean voltage across any segment, over any one second."""
        # A mean is at its largest when one end of the second meets a change.
        starts = np.concatenate([self.times, self.times - 1])

        def means(pins):
            for pin in pins.T:
                area = np.concatenate([[0], np.cumsum(pin * np.diff(self.times))])
                yield np.interp(starts + 1, self.times, area) - np.interp(starts, self.times, area)

        seg, com = np.array(list(means(self.seg))), np.array(list(means(self.com)))
        return max((seg.max(0) - com.min(0)).max(), (com.max(0) - seg.min(0)).max())

    def frame_rates(self):
        """Of each frame that sleep or a reset did not break."""
        whole = np.diff(np.cumsum(self.stopped)[self.frames]) == 0
        return 1 / np.diff(self.times[self.frames])[whole]

    def rms(self, time):
        """Each segment's RMS voltage, in a picture's order, over the next frame from ``time``."""
        frame = np.searchsorted(self.frames, np.searchsorted(self.times, time))
        first, end = self.frames[frame : frame + 2]
        across = self.seg[first:end, None, :] - self.com[first:end, :, None]
        spans = np.diff(self.times[first : end + 1])
        return np.sqrt(np.average(across**2, axis=0, weights=spans)).ravel()

    def check(self, pictures):
        """Hold the whole recording to the glass's limits. Returns the worst figures."""
        dc, rates = self.worst_dc(), self.frame_rates()
        assert dc < 0.05, f"{1000 * dc:.0f} mV of DC"
        assert 30 <= rates.min() <= rates.max() <= 100, f"{rates.min()} to {rates.max()} frames/s"
        on, off = SUPPLY, 0
        for time, picture in pictures:
            if picture:
                rms = self.rms(time)
                lit = np.array([picture >> bit & 1 for bit in range(128)], bool)
                on, off = rms[lit].min(initial=on), rms[~lit].max(initial=off)
        assert off and on / off >= 1.5, f"{on:.3f} V on against {off:.3f} V off"
        return f"on/off {on / off:.3f}, {rates.max():.1f} frames/s, DC {1000 * dc:.1f} mV"


def assert_all_low(changes, since):
    """No segment has had any voltage from ``since`` to the end of the recording."""
    time, pins = changes[-1]
    assert pins == ALL_LOW and time <= since, f"the pins were {pins} at {time:.4f} s"


def _bits(words, width):
    return words[:, None] >> np.arange(width) & 1
