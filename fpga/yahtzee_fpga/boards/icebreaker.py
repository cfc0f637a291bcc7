"""1BitSquared iCEBreaker: an iCE40 UP5K at 12 MHz."""

from dataclasses import replace

from amaranth_boards.icebreaker import ICEBreakerPlatform

from ..board import Board, connector, resource
from ..programmers import Iceprog

PLATFORM = ICEBreakerPlatform()
PLATFORM.add_resources(PLATFORM.break_off_pmod)
PMOD1A = connector(PLATFORM, "pmod", 0, "PMOD1A")
PMOD1B = connector(PLATFORM, "pmod", 1, "PMOD1B")

WING_LEDS = resource(PLATFORM, "led")[2:]
BTN_N, *WING_BUTTONS = resource(PLATFORM, "button")
# Their pull-downs are on the wing, which can be snapped off. The pins would then float. An iCE40
# has only pull-ups, so without the wing they read as pressed, and must be ignored.
BTN1, BTN2, BTN3 = (
    replace(pin, label=f"BTN{n}", pull="up", detachable=True)
    for n, pin in enumerate(WING_BUTTONS, start=1)
)

BOARD = Board(
    name="icebreaker",
    title="iCEBreaker",
    platform=ICEBreakerPlatform,
    programmer=Iceprog(),
    buttons=PMOD1A + PMOD1B[4:7],
    hint=PMOD1B[7],
    leds=[replace(pin, label=f"LED{n}") for n, pin in enumerate(WING_LEDS, start=1)],
    oled=PMOD1B[2:4],
    joystick=PMOD1B[:5],
    mute=PMOD1B[5],
    sound=PMOD1B[7],
    vga=PMOD1A,
    own_buttons={
        "ROLL": replace(BTN_N, label="BTN_N", pull="up"),
        "LEFT": BTN1,
        "SELECT": BTN2,
        "RIGHT": BTN3,
    },
    notes=[
        "GND is on each Pmod's pins 5 and 11, and 3.3 V on 6 and 12.",
        "The handheld drives the wing's LEDs: if you have snapped it off, leave PMOD2 empty.",
        "The VGA Pmod takes the handheld's HOLD pins: with it, hold dice over the serial link.",
    ],
)
