"""Every peripheral: one record for each field of :class:`Board` that holds pins.

Each game and each display lists the records that it uses. The pads, the printed wiring, its
picture and the comments in an export are all made from them.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_hdl.handheld.timebase import NEW_GAME_S
from yahtzee_hdl.io import vim878
from yahtzee_hdl.io.digits import MOST_DIGITS, STROKES
from yahtzee_hdl.io.glass import COMMONS, LINES
from yahtzee_hdl.rules import DICE

from .checks import require
from .pins import Pin
from .wires import Form, Net, Peripheral, Symbol

_GROUND, _SUPPLY = ("GND", "GND"), ("3.3 V", "VCC")


def _switches(field: str, nets: Sequence[Net], **comments: str) -> Peripheral:
    """Buttons that the owner wires to ground."""
    return Peripheral(
        field=field,
        form=Form.LIST if len(nets) > 1 else Form.PIN,
        nets=nets,
        far_end="a button to GND",
        symbol=Symbol.SWITCH,
        comments=comments,
    )


def _own_buttons(field: str, nets: Sequence[Net]) -> Peripheral:
    """Buttons on the board. They work together with those that the owner wires."""
    return Peripheral(field=field, form=Form.BY_NAME, nets=nets, far_end="the board's own button")


def _button(name: str, port: str, bit: int) -> Net:
    net = Net(name.upper().replace("_", " "), port, bit)
    return replace(net, press_s=NEW_GAME_S + 0.5) if name == "new_game" else net


# The handheld's controls.
*_BUTTON_NETS, HINT_NET = (_button(name, *at) for name, at in BUTTON_PINS.items())
BUTTONS = _switches(
    "buttons",
    _BUTTON_NETS,
    btn_roll="each button is high while pressed; it may be asynchronous and bounce",
    btn_hold="bit 0 is the left die",
)
HINT = _switches("hint", [HINT_NET])
OWN_BUTTONS = _own_buttons("own_buttons", [*BUTTONS.nets, HINT_NET])
LEDS = Peripheral(
    field="leds", form=Form.ANY_NUMBER, nets=[Net(f"HELD {n + 1}", "leds", n) for n in range(DICE)]
)

# The table game's controls and sound.
JOYSTICK = _switches(
    "joystick",
    [Net(way, "joystick", bit) for bit, way in enumerate(["UP", "DOWN", "LEFT", "RIGHT", "FIRE"])],
    joystick="up, down, left, right and fire, from bit 0; high while pressed",
)
MUTE = _switches("mute", [Net("MUTE", "mute")], mute="each press turns the sound off or on")
OWN_JOYSTICK = _own_buttons("own_joystick", [*JOYSTICK.nets, *MUTE.nets])
SOUND = Peripheral(
    field="sound",
    form=Form.PIN,
    nets=[Net("SOUND", "sound")],
    far_end="330 ohms, then a piezo to GND",
    symbol=Symbol.PIEZO,
    comments={"sound": "a square wave"},
)
OWN_SOUND = Peripheral(field="own_sound", form=Form.ANY_NUMBER, nets=SOUND.nets)

#: The platform's own serial port. The pull-up keeps the line idle while the far end has no power.
UART = Peripheral(
    field="uart",
    nets=[Net("RX", "rx", pull_up=True), Net("TX", "tx")],
    comments={"rx": "serial, 115,200 baud, 8N1; tie it high if it is not used"},
)
#: It replaces ``UART`` when a board's file gives the pins.
ADAPTER = replace(
    UART,
    nets=[Net("RX", "rx", pull_up=True, terminal="TX"), Net("TX", "tx", terminal="RX")],
    far_end="a 3.3 V USB serial adapter",
    symbol=Symbol.MODULE,
    title="USB serial, 3.3 V",
    power=[_GROUND],
)
OLED = Peripheral(
    field="oled",
    # Modules bring their own pull-ups. These keep the bus idle when there is no module.
    nets=[Net("SCL", "scl", pull_up=True), Net("SDA", "sda", pull_up=True)],
    far_end="the OLED module",
    symbol=Symbol.MODULE,
    title="128 by 64 I2C OLED",
    power=[_SUPPLY, _GROUND],
    comments={
        "scl_oe": "1 pulls the line low: assign scl = scl_oe ? 1'b0 : 1'bz;",
        "sda_oe": "assign sda = sda_oe ? 1'b0 : 1'bz;",
        "sda_i": "assign sda_i = sda;",
    },
)

_BIAS = "equal resistors to 3.3 V and GND"
GLASS = Peripheral(
    field="glass",
    nets=[
        *(Net(f"COM{n}", "com", n, also_to=_BIAS) for n in range(COMMONS)),
        *(Net(f"SEG{n}", "seg", n) for n in range(LINES)),
    ],
    far_end="the glass",
    symbol=Symbol.MODULE,
    title="LCD glass",
    comments={"com_oe": "0 releases that common, to the half supply of its two resistors"},
)
_VIM878_PINS = zip(GLASS.nets, vim878.COM_PINS + vim878.SEG_PINS, strict=True)
VIM878 = replace(
    GLASS, title="VIM-878", nets=[replace(net, terminal=f"pin {n}") for net, n in _VIM878_PINS]
)
CONTRAST = _switches(
    "contrast",
    [Net("CONTRAST", "btn_contrast")],
    btn_contrast="each press lightens the glass a step, and the eighth starts again",
)


def _stroke_names(pins: Sequence[Pin]) -> list[str]:
    """The strokes of one digit. Some platforms' digits have no point."""
    signals = {pin.signal for pin in pins}
    has_point = "dp" in signals or "g" not in signals
    return [*STROKES[:-1], "POINT"] if has_point else [*STROKES[:-1]]


def count_digits(strokes: Sequence[Pin], enables: Sequence[Pin]) -> int:
    digits = len(strokes) // len(_stroke_names(strokes))
    return len(enables) if digits == 1 and enables else digits


def _fit_digits(pins: Sequence[Pin]) -> Peripheral:
    """With pins for only one digit, the digits are multiplexed. Otherwise each has its own pins."""
    names = _stroke_names(pins)
    digits, spare = divmod(len(pins), len(names))
    require(not spare, "digits", f"{len(names)} pins for each digit", len(pins))
    if digits == 1:
        return replace(DIGITS, nets=[Net(name, "strokes", bit) for bit, name in enumerate(names)])
    nets = [
        Net(f"DIGIT {digit} {name}", "static_strokes", len(STROKES) * digit + bit)
        for digit in range(min(digits, MOST_DIGITS))
        for bit, name in enumerate(names)
    ]
    return replace(DIGITS, nets=nets)


DIGITS = Peripheral(
    field="digits",
    form=Form.ANY_NUMBER,
    nets=[],
    fit=_fit_digits,
    comments={
        "strokes": "for multiplexed digits: A to G and the point, from bit 0",
        "enables": "the digit that they are for; the text is on 5 to 0, from the left",
        "static_strokes": "for static digits: those eight strokes of each, from the right",
    },
)
DIGIT_ENABLES = Peripheral(
    field="digit_enables",
    form=Form.ANY_NUMBER,
    nets=[Net(f"DIGIT {digit}", "enables", digit) for digit in range(MOST_DIGITS)],
)


def vga_socket(pins: Sequence[Pin]) -> Peripheral | None:
    """The board's own socket, if ``pins`` are a ``vga`` resource: each colour from its low bit up.

    The game has two bits for a colour. They are repeated over all of the socket's bits, so that 0
    is black and 3 is full brightness, however many bits the socket has.
    """
    ports = {"r": "red", "g": "green", "b": "blue", "hs": "hsync", "vs": "vsync"}
    signals = [(signal, len(list(run))) for signal, run in groupby(pin.signal for pin in pins)]
    if sorted(signal for signal, _ in signals) != sorted(ports):
        return None
    nets = []
    for signal, depth in signals:
        name, port = signal.upper(), ports[signal]
        if signal in ("hs", "vs"):
            nets += [Net(name, port, keeps_level=True)] * depth
        else:
            nets += [Net(f"{name}{bit}", port, (depth - bit) % 2) for bit in range(depth)]
    return Peripheral(field="vga", nets=nets, far_end="the VGA socket")


VGA = Peripheral(
    field="vga",
    nets=[  # the Pmod's pins 1 to 4, and 7 to 10
        *(Net("R1", "red", 1), Net("G1", "green", 1), Net("B1", "blue", 1), Net("VS", "vsync")),
        *(Net("R0", "red", 0), Net("G0", "green", 0), Net("B0", "blue", 0), Net("HS", "hsync")),
    ],
    far_end="the Tiny VGA Pmod",
    symbol=Symbol.MODULE,
    title="Tiny VGA Pmod",
    power=[_SUPPLY, _GROUND],
    fit=vga_socket,
    comments={
        "red": "640 by 480 at 60 Hz; bit 1 weighs twice as much as bit 0",
        "hsync": "both syncs are low in their pulses",
    },
)
HDMI = Peripheral(
    field="hdmi",
    nets=[Net(pair + side, "tmds") for pair in ("D0", "D1", "D2", "CLK") for side in "+-"],
    far_end="the HDMI socket",
    comments={"tmds": "three DVI symbols a pixel, lane 0 lowest; send bit 0 first"},
)

TIED_HIGH = Peripheral(
    field="tied_high", form=Form.ANY_NUMBER, nets=[Net("HIGH")], far_end="on the board; driven high"
)
PULLED_UP = Peripheral(
    field="pulled_up",
    form=Form.ANY_NUMBER,
    nets=[Net("PULL-UP", pull_up=True)],
    far_end="on the board; only pulled up",
)

#: A :class:`Board` checks its pins against these.
PERIPHERALS = (
    *(BUTTONS, HINT, OWN_BUTTONS, LEDS, JOYSTICK, MUTE, OWN_JOYSTICK, SOUND, OWN_SOUND),
    *(UART, OLED, GLASS, CONTRAST, DIGITS, DIGIT_ENABLES, VGA, HDMI, TIED_HIGH, PULLED_UP),
)
