"""Notes for the platforms of amaranth-boards that need more than a USB cable to play."""

from amaranth.build import Platform

__all__ = ["NO_PICTURE_ON_A_TANG", "notes_on"]

NO_PICTURE_ON_A_TANG = (
    "No picture over HDMI? A stock Tang Nano 9K gives none on some TVs, whatever it runs. Try a "
    "monitor first. Owners report that a solder bridge at R1 mends it."
)

#: By the platform's module.
_NOTES = {
    "blackice_ii": [
        "Its programmer copies the bitstream to /dev/ttyACM0, and cannot tell whether that worked.",
        "Before you flash, make that port raw: stty -F /dev/ttyACM0 raw",
    ],
    "colorlight_5a75b_r7_0": [
        "It has no USB. Flashing needs a JTAG cable, and playing a 3.3 V serial adapter.",
        "RX and TX are the pins of its key and its LED, on J19.",
    ],
    "ecp5_5g_evn": [
        "Its serial port reaches USB only once two resistors are moved: see its platform's file."
    ],
    "icepi_zero": ["Flashing needs openFPGALoader 1.0 or later. Debian 12 has 0.10."],
    "tang_nano": [
        "Its USB chip is reported to need new firmware before it gives a serial port.",
        "Sources differ on which pin is RX: if it stays silent, swap the two in a board file.",
    ],
    "tang_nano_9k": [NO_PICTURE_ON_A_TANG],
}


def notes_on(platform: Platform) -> list[str]:
    modules = [kind.__module__ for kind in type(platform).__mro__]
    return next((_NOTES[name] for name in _NOTES if f"amaranth_boards.{name}" in modules), [])
