"""The ways to see the handheld.

A display is a component with the member ``game: In(DisplayPort)``. All its other members are pins,
which :class:`Handheld` takes as its own.
"""

from amaranth import Module, Signal
from amaranth.lib import memory, wiring
from amaranth.lib.wiring import In, Out

from ..io.buttons import Debouncer
from ..io.digits import DigitDriver
from ..io.glass import COMMONS, EIGHTHS, LINES, DeadTime, GlassPins
from ..io.link import ButtonReceiver, FrameSender
from ..io.oled import OledDriver
from ..io.uart import BAUD, UartRx, UartTx, divisor_for
from ..top_ports import forward_ports
from .artwork import artwork
from .ports import BUTTON_PINS, Buttons, DisplayPort
from .timebase import PHASE_HZ, SAMPLE_HZ, clocks_a_phase

__all__ = [
    "DEAD_EIGHTHS",
    "FRAME_HZ",
    "VERSIONS",
    "AdjustableGlass",
    "Digits",
    "Glass",
    "Oled",
    "Serial",
    "SideBySide",
    "pins_of",
]

#: The dead time at power-up. At 3.3 V it gives 1.54 V on and 1.01 V off; see docs/glass.md.
DEAD_EIGHTHS = 4

#: The serial protocol's versions, and the buttons in each. A flashed board outlives the program:
#: any change to the protocol or to the segment table needs a new one.
VERSIONS = {1: Buttons.as_shape().size, 2: len(BUTTON_PINS)}
FRAME_HZ = SAMPLE_HZ


def pins_of(display: wiring.Component) -> dict[str, wiring.Member]:
    """The members of ``display`` that lead outside."""
    return {name: member for name, member in display.signature.members.items() if name != "game"}


class Glass(wiring.Component):
    """LCD glass, at full drive. The pins are those of ``driver``, which has ``GlassPorts``."""

    game: In(DisplayPort)
    com: Out(COMMONS)
    com_oe: Out(COMMONS)
    seg: Out(LINES)

    def __init__(self, driver: wiring.Component) -> None:
        self.driver = driver
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.driver = driver = self.driver

        m.d.comb += [
            self.game.contents.common.eq(driver.common),
            driver.segments.eq(self.game.contents.segments),
            driver.blank.eq(self.game.contents.blank),
            driver.phase.eq(self.game.ticks.phase),
            driver.pair_ends.eq(self.game.ticks.step),
            self.com.eq(driver.com),
            self.com_oe.eq(driver.com_oe),
            self.seg.eq(driver.seg),
        ]
        return m


class AdjustableGlass(wiring.Component):
    """LCD glass as a board drives it: with a dead time, which a button of its own adjusts.

    Parameters
    ----------
    driver
        As for :class:`Glass`.
    clock_hz : float
        At least 4,096.

    Members
    -------
    game : In(DisplayPort)
    btn_contrast : In(1)
        Each press adds an eighth of dead time, and after seven comes none. It is high while
        pressed, and may be asynchronous and bounce.
    com, com_oe, seg : Out
        As :class:`DeadTime`.

    Attributes
    ----------
    dead : Signal
        The setting, in eighths.
    """

    def __init__(self, driver: wiring.Component, *, clock_hz: float) -> None:
        if not clock_hz >= (slowest := EIGHTHS * PHASE_HZ):
            raise ValueError(
                f"a dead time needs a clock of at least {slowest} Hz, not {clock_hz} Hz"
            )
        self.glass = Glass(driver)
        self.dead_time = DeadTime(clocks_a_phase(clock_hz))
        self.dead = Signal(range(EIGHTHS), init=DEAD_EIGHTHS)
        super().__init__({"game": In(DisplayPort), "btn_contrast": In(1), **GlassPins.members})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.glass = glass = self.glass
        m.submodules.dead_time = dead_time = self.dead_time
        m.submodules.button = button = Debouncer(1)
        ticks = self.game.ticks

        # A press comes with a sample, and so between two pairs of phases.
        m.d.comb += [button.pins.eq(self.btn_contrast), button.sample.eq(ticks.sample)]
        with m.If(button.pressed):
            m.d.sync += self.dead.eq(self.dead + 1)

        wiring.connect(m, wiring.flipped(self.game), glass.game)
        full, pins = dead_time.full, dead_time.pins
        m.d.comb += [full.com.eq(glass.com), full.com_oe.eq(glass.com_oe), full.seg.eq(glass.seg)]
        m.d.comb += [dead_time.dead.eq(self.dead), dead_time.phase_ends.eq(ticks.phase_ends)]
        m.d.comb += [self.com.eq(pins.com), self.com_oe.eq(pins.com_oe), self.seg.eq(pins.seg)]
        return m


class Digits(wiring.Component):
    """Seven-segment digits, for a :class:`TextEncoder` with one of the wordings ``DIGITS``. The
    pins are those of :class:`DigitDriver`."""

    def __init__(self, *, clock_hz: float) -> None:
        self.driver = DigitDriver(clock_hz=clock_hz)
        pins = {
            name: pin for name, pin in self.driver.signature.members.items() if name != "contents"
        }
        super().__init__({"game": In(DisplayPort), **pins})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.driver = self.driver
        wiring.connect(m, wiring.flipped(self.game.contents), self.driver.contents)
        forward_ports(m, self.driver, self, pins_of(self))
        return m


class Oled(wiring.Component):
    """A 128 by 64 I2C OLED, with a picture of the original's LCD.

    Parameters
    ----------
    clock_hz : float
        From 4 MHz up, the bus keeps to both datasheets. Below that, it may be slower.
    controller : str
        ``"ssd1306"`` or ``"sh1106"``.

    Members
    -------
    game : In(DisplayPort)
    scl_oe, sda_oe : Out(1)
        1 pulls the line low.
    sda_i : In(1)
    """

    game: In(DisplayPort)
    scl_oe: Out(1)
    sda_oe: Out(1)
    sda_i: In(1, init=1)

    def __init__(self, *, clock_hz: float, controller: str = "ssd1306") -> None:
        self.driver = OledDriver(
            clock_hz=clock_hz, tick_hz=SAMPLE_HZ, controller=controller, artwork=artwork()
        )
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.driver = driver = self.driver

        wiring.connect(m, wiring.flipped(self.game.contents), driver.contents)
        m.d.comb += [driver.tick.eq(self.game.ticks.sample), driver.sda_i.eq(self.sda_i)]
        m.d.comb += [self.scl_oe.eq(driver.scl_oe), self.sda_oe.eq(driver.sda_oe)]
        return m


class Serial(wiring.Component):
    """A host on a serial port, which is sent the segments and may press buttons.

    Parameters
    ----------
    clock_hz : float
        Within 2% of a multiple of ``baud``, and at least four times it.
    baud : int
    hint : bool
        Speak version 2, which carries HINT.

    Members
    -------
    game : In(DisplayPort)
    rx : In(1)
    tx : Out(1)
    """

    game: In(DisplayPort)
    rx: In(1, init=1)
    tx: Out(1, init=1)

    def __init__(self, *, clock_hz: float, baud: int = BAUD, hint: bool = False) -> None:
        self.divisor = divisor_for(clock_hz, baud)
        self.version = 2 if hint else 1
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        buttons, sample = VERSIONS[self.version], self.game.ticks.sample
        m.submodules.uart_rx = uart_rx = UartRx(self.divisor)
        m.submodules.uart_tx = uart_tx = UartTx(self.divisor)
        m.submodules.receiver = receiver = ButtonReceiver(buttons=buttons, tick_hz=SAMPLE_HZ)
        m.submodules.sender = sender = FrameSender(buttons=buttons, version=self.version)

        m.d.comb += uart_rx.rx.eq(self.rx)
        wiring.connect(m, uart_rx.bytes, receiver.bytes)
        m.d.comb += [receiver.tick.eq(sample), self.game.buttons.eq(receiver.buttons)]

        # A frame starts with a step, and at 115,200 baud ends before the next, so none is torn.
        m.d.comb += [sender.start.eq(sample), sender.echo.eq(receiver.buttons)]
        wiring.connect(m, wiring.flipped(self.game.contents), sender.contents)
        wiring.connect(m, sender.bytes, uart_tx.bytes)
        m.d.comb += self.tx.eq(uart_tx.tx)
        return m


class SideBySide(wiring.Component):
    """Several displays as one, with the pins of them all.

    An encoder can answer only one reader. So its segments are copied, one common in each clock,
    into a memory with a port for each display. The copy is up to four clocks old, so none of the
    displays may be glass, where the delay would leave a DC voltage.
    """

    def __init__(self, *displays: wiring.Component) -> None:
        pins: dict[str, wiring.Member] = {}
        for display in displays:
            if shared := pins.keys() & pins_of(display).keys():
                raise ValueError(f"two displays have the pin {min(shared)}")
            pins |= pins_of(display)
        self.displays = displays
        super().__init__({"game": In(DisplayPort), **pins})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        contents = self.game.contents

        m.submodules.copy = copy = memory.Memory(shape=LINES, depth=COMMONS, init=[])
        write, blank = copy.write_port(), Signal()
        m.d.sync += [contents.common.eq(contents.common + 1), blank.eq(contents.blank)]
        m.d.comb += [
            write.addr.eq(contents.common),
            write.data.eq(contents.segments),
            write.en.eq(1),
        ]

        held_down = 0
        for index, display in enumerate(self.displays):
            m.submodules[f"display_{index}"] = display
            read = copy.read_port(domain="comb")
            m.d.comb += [
                read.addr.eq(display.game.contents.common),
                display.game.contents.segments.eq(read.data),
                display.game.contents.blank.eq(blank),
            ]
            wiring.connect(m, wiring.flipped(self.game.ticks), display.game.ticks)
            forward_ports(m, display, self, pins_of(display))
            held_down |= display.game.buttons
        m.d.comb += self.game.buttons.eq(held_down)
        return m
