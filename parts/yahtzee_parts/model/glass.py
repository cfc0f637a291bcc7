"""The glass itself: what is on its pins, and when a segment shows."""

__all__ = ["THRESHOLD", "Picture", "Pins"]

#: What the LCD shows: bit ``32 * com + seg`` is set for each segment that is lit.
Picture = int

#: ``com``, ``com_oe`` and ``seg``.
Pins = tuple[int, int, int]

#: A segment shows when the RMS voltage across it passes this part of the supply. A sound driver
#: gives 0.661 for on and 0.433 for off.
THRESHOLD = 0.55
