"""The table game, put together."""

from amaranth import Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..dice import LfsrDice
from ..io.characters import PALETTE, Style
from ..io.font import GLYPHS
from ..io.keyboard import Keyboard
from ..io.sound import TunePlayer
from ..io.terminal import AnsiTerminal
from ..io.text_picture import TextPicture
from ..io.uart import BAUD, UartRx, UartTx, divisor_for
from ..io.video import OutputStage, VgaOutput, require_pixel_clock, rgb
from ..pins import bring_out
from ..rules import Rules
from ..timing import Divider, Timer
from .controls import JOYSTICK, Controls
from .fields import Fields
from .game import Game
from .painter import Painter
from .tunes import BEAT_HZ as TUNE_BEAT_HZ
from .tunes import TUNES, Tune

__all__ = ["Table"]

MIN_CLOCK_HZ = 32768
SAMPLE_HZ = 128
BEAT_HZ = 8
TUMBLE_S = 0.45
CHEER_S = 2


class Table(wiring.Component):
    """All that lies between the pins of the table game, in one clock domain.

    Parameters
    ----------
    clock_hz : float
        At least 32,768, and within 2% of a multiple, 4 or more, of ``baud``. With ``video`` it is
        the pixel clock: within 1% of 25.175 MHz.
    rules : Rules or str
    video : bool
        Drive a VGA monitor as well as the terminal.
    baud : int
    dice : component with ``source: Out(DiceSource)``, optional
        In place of the LFSR.

    Members
    -------
    rx : In(1)
    tx : Out(1)
        A terminal, 8N1.
    joystick : In(5)
        Up, down, left, right and fire, from bit 0.
    mute : In(1)
        Each press turns the sound off or on. Like ``joystick`` it is high while pressed, and may
        be asynchronous and bounce.
    sound : Out(1)
    red, green, blue, hsync, vsync : Out
        Only with ``video``. As :class:`VgaDisplay`.

    Attributes
    ----------
    game, painter
        For probes.
    """

    def __init__(
        self,
        *,
        clock_hz: float = 12e6,
        rules: Rules | str = Rules.CLASSIC,
        dice: wiring.Component | None = None,
        video: OutputStage | None = None,
        coach: wiring.Component | bool = False,
        baud: int = BAUD,
    ) -> None:
        if not clock_hz >= MIN_CLOCK_HZ:
            raise ValueError(f"the clock must be at least {MIN_CLOCK_HZ} Hz, not {clock_hz} Hz")
        if isinstance(video, bool):
            video = VgaOutput() if video else None
        if video is not None:
            require_pixel_clock(clock_hz)
        self.divisor = divisor_for(clock_hz, baud)
        self.clock_hz, self.rules, self.video = clock_hz, Rules(rules), video
        self.dice = LfsrDice(stride=1) if dice is None else dice
        self.game = Game(rules=self.rules)
        self.painter = Painter(rules=self.rules)
        ports = {
            "rx": In(1, init=1),
            "tx": Out(1, init=1),
            "joystick": In(len(JOYSTICK)),
            "mute": In(1),
            "sound": Out(1),
        }
        super().__init__(ports if video is None else ports | video.pins)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.dice = self.dice
        m.submodules.game = self.game
        wiring.connect(m, self.dice.source, self.game.source)

        sample, beat = self._keep_time(m)
        repaint, muted = self._listen(m, sample, beat)
        self._draw(m, repaint)
        self._play(m, muted)
        return m

    def _keep_time(self, m: Module) -> tuple[Value, Value]:
        game = self.game
        m.submodules.samples = samples = Divider(round(self.clock_hz / SAMPLE_HZ))
        m.submodules.beats = beats = Divider(SAMPLE_HZ // BEAT_HZ)
        m.submodules.tumble = tumble = Timer(round(TUMBLE_S * SAMPLE_HZ))
        m.submodules.cheer = cheer = Timer(CHEER_S * BEAT_HZ)

        sample, beat = Signal(), Signal()
        m.d.sync += [sample.eq(samples.strobe), beat.eq(beats.strobe)]
        m.d.comb += [
            beats.tick.eq(sample),
            game.shake.eq(beat),
            tumble.tick.eq(sample),
            tumble.restart.eq(~game.tumbling),
            game.tumbled.eq(tumble.expired),
            cheer.tick.eq(beat),
            cheer.restart.eq(~game.cheering),
            game.cheered.eq(cheer.expired),
        ]
        return sample, beat

    def _listen(self, m: Module, sample: Value, beat: Value) -> tuple[Value, Value]:
        m.submodules.receiver = receiver = UartRx(self.divisor)
        m.submodules.keyboard = keyboard = Keyboard(tick_hz=BEAT_HZ)
        m.submodules.controls = controls = Controls()
        m.d.comb += [
            receiver.rx.eq(self.rx),
            keyboard.tick.eq(beat),
            keyboard.byte.eq(receiver.byte),
            keyboard.received.eq(receiver.valid),
            controls.joystick.eq(self.joystick),
            controls.mute.eq(self.mute),
            controls.sample.eq(sample),
            controls.beat.eq(beat),
            controls.key.eq(keyboard.key),
            controls.typed.eq(keyboard.pressed),
        ]
        wiring.connect(m, controls.keys, self.game.keys)
        return keyboard.repaint, controls.muted

    def _draw(self, m: Module, repaint: Value) -> None:
        game = self.game
        m.submodules.fields = fields = Fields(rules=self.rules)
        m.submodules.painter = painter = self.painter
        m.submodules.terminal = terminal = AnsiTerminal()
        m.submodules.transmitter = transmitter = UartTx(self.divisor)

        wiring.connect(m, game.names, fields.names)
        wiring.connect(m, game.card, fields.card)
        wiring.connect(m, fields.port, painter.fields)
        wiring.connect(m, painter.cells, terminal.cells)
        wiring.connect(m, terminal.bytes, transmitter.bytes)
        m.d.comb += [
            fields.status.eq(game.status),
            painter.scene.eq(game.status.scene),
            terminal.repaint.eq(repaint),
            self.tx.eq(transmitter.tx),
        ]

        if self.video is not None:
            m.submodules.video = self.video
            m.submodules.picture = picture = TextPicture(
                glyphs={character: rows[1:] for character, rows in GLYPHS.items()},
                colours=[(rgb(*PALETTE[s][0].rgb), rgb(*PALETTE[s][1].rgb)) for s in Style],
                border=0,
            )
            m.d.comb += [
                picture.cells.payload.eq(painter.cells.payload),
                picture.cells.valid.eq(painter.cells.valid),
            ]
            wiring.connect(m, picture.pixels, self.video.pixels)
            bring_out(m, self.video, self, self.video.pins)

    def _play(self, m: Module, muted: Value) -> None:
        game = self.game
        m.submodules.player = player = TunePlayer(
            [TUNES[tune] for tune in Tune], clock_hz=self.clock_hz, beat_hz=TUNE_BEAT_HZ
        )
        m.d.comb += [
            player.tune.eq(game.tune),
            # The next player's dice let the sound of an entry finish.
            player.play.eq(game.play & ~(player.playing & (game.tune == Tune.DICE))),
            player.mute.eq(muted),
            self.sound.eq(player.sound),
        ]
