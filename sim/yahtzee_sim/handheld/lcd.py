"""The virtual LCD. It knows only the COM and SEG pins."""

from collections.abc import Sequence
from functools import lru_cache

from yahtzee_hdl.io.glass import COMMONS, LINES
from yahtzee_parts.model.glass import THRESHOLD, Picture, Pins

__all__ = ["THRESHOLD", "Frames", "Pins", "VirtualLcd", "picture_of", "volts"]


def volts(pins: Pins, common: int, line: int) -> float:
    """The voltage across one segment, as a fraction of the supply."""
    com, com_oe, seg = pins
    return (seg >> line & 1) - (com >> common & 1 if com_oe >> common & 1 else 0.5)


@lru_cache(maxsize=4096)  # a bench meets the same frames again and again
def picture_of(frame: Sequence[Pins]) -> Picture:
    """The picture of one whole frame, from evenly spaced samples of the pins."""
    return sum(
        1 << (LINES * common + line)
        for common in range(COMMONS)
        for line in range(LINES)
        if sum(volts(pins, common, line) ** 2 for pins in frame) > THRESHOLD**2 * len(frame)
    )


class Frames:
    """Decides which frames to trust, whether they come from pins or from a board's serial port.

    A frame that spans a change mixes two pictures. So ``picture`` is the last one that two frames
    in a row agreed on, and ``steady`` says whether those were the last two frames.
    """

    def __init__(self) -> None:
        self.picture: Picture = 0
        self.steady = False
        self._last: Picture | tuple[Pins, ...] | None = None

    def take(self, frame: Picture | tuple[Pins, ...]) -> bool:
        """Take a picture, or evenly spaced samples of one whole frame. Returns ``steady``."""
        self.steady, self._last = frame == self._last, frame
        if self.steady:
            self.picture = frame if isinstance(frame, int) else picture_of(frame)
        return self.steady

    def read(self) -> Picture | None:
        """The picture, or None while it changes."""
        return self.picture if self.steady else None


class VirtualLcd(Frames):
    """Cuts samples of the pins into frames."""

    def __init__(self, samples_a_frame: int) -> None:
        super().__init__()
        self._length = samples_a_frame
        self._frame: list[Pins] = []

    def sample(self, pins: Pins) -> bool:
        """Take one sample. Returns whether it ends a frame."""
        self._frame.append(pins)
        if len(self._frame) < self._length:
            return False
        self.take(tuple(self._frame))
        self._frame.clear()
        return True
