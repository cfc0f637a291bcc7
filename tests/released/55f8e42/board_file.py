"""A board file as the first release had it. It must go on working unchanged."""

from yahtzee_fpga.board import Board, Pin, header
from yahtzee_fpga.clocks import Ice40Pll
from yahtzee_fpga.programmers import Iceprog

PMOD1A = header("PMOD1A", "4 2 47 45 - - 3 48 46 44 - -")
PMOD1B = header("PMOD1B", "43 38 34 31 - - 42 36 32 28 - -")

BOARD = Board(
    name="icebreaker",
    title="iCEBreaker",
    platform="amaranth_boards.icebreaker:ICEBreakerPlatform",
    programmer=Iceprog(),
    buttons=PMOD1A + PMOD1B[4:7],
    leds=[Pin(site, f"LED{n}") for n, site in enumerate(["26", "27", "25", "23", "21"], start=1)],
    oled=PMOD1B[2:4],
    joystick=PMOD1B[:5],
    mute=PMOD1B[5],
    sound=PMOD1B[7],
    vga=PMOD1A,
    video_pll=Ice40Pll(divr=0, divf=66, divq=5, filter_range=1),  # 25.125 MHz
    own_buttons={
        "ROLL": Pin("10", "BTN_N", active_low=True, pull="up"),
        # The wing pulls these down. Snapped off, they would float, and an iCE40 only pulls up.
        "LEFT": Pin("20", "BTN1", pull="up", detachable=True),
        "SELECT": Pin("19", "BTN2", pull="up", detachable=True),
        "RIGHT": Pin("18", "BTN3", pull="up", detachable=True),
    },
    notes=[
        "GND is on each Pmod's pins 5 and 11, and 3.3 V on 6 and 12.",
        "The handheld drives the wing's LEDs: if you have snapped it off, leave PMOD2 empty.",
    ],
)
