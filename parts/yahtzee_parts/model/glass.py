"""The LCD glass: the signals on its pins, and the voltage at which a segment shows."""

__all__ = ["THRESHOLD", "Picture", "Pins"]

#: What the LCD shows: bit ``32 * com + seg`` is set for each segment that is lit.
Picture = int

#: ``com``, ``com_oe`` and ``seg``.
Pins = tuple[int, int, int]

#: A segment shows when the RMS voltage across it is above this fraction of the supply. A correct
#: driver gives 0.661 for on and 0.433 for off.
THRESHOLD = 0.55
