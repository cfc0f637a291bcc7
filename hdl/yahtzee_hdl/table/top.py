"""The table game, put together."""

from amaranth import Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..coach import chosen_coach
from ..dice import LfsrDice
from ..io.keyboard import Keyboard
from ..io.sound import TunePlayer
from ..io.terminal import AnsiTerminal
from ..io.text_picture import TextPicture
from ..io.uart import BAUD, UartRx, UartTx, divisor_for
from ..io.video import OutputStage, require_pixel_clock
from ..rules import AnyRules, HouseRules, Rules
from ..scorer import Scorer
from ..timing import Divider, Timer
from ..top_ports import forward_ports
from .computer import Computer
from .controls import JOYSTICK_KEYS, Controls
from .fields import Fields
from .game import TableGame
from .guard import Guard
from .looks import LOOKS
from .pages import card_lines, pages, too_soon
from .painter import Painter
from .tunes import TEMPO_HZ, TUNES, Tune

__all__ = ["Table"]

SLOWEST_CLOCK_HZ = 32768
DEBOUNCE_HZ = 128
BEAT_HZ = 8  # paces the tumble, the repeats of a key, and every pause
TUMBLE_S = 0.45
CHEER_S = 2


class Table(wiring.Component):
    """All that lies between the pins of the table game, in one clock domain.

    Parameters
    ----------
    clock_hz : float
        At least 32,768, and within 2% of a multiple, 4 or more, of ``baud``. With ``video`` it is
        the pixel clock: within 1% of 25.175 MHz.
    rules : Rules, str or HouseRules
    scorer : component with the members of ``ScorerPorts``, optional
        In place of a :class:`Scorer`.
    dice : component with the members of ``DiceSource``, optional
        In place of the LFSR.
    video : OutputStage, optional
        A ``VgaOutput`` or a ``DviOutput``, to drive a monitor as well as the terminal.
    coach : bool, or component with the members of ``CoachPort``
        Adds hints, and the computer's seats. With ``scorer``, give a ``Coach`` with a scorer of its
        own.
    baud : int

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

    With ``video``, that stage's pins are members too.

    Attributes
    ----------
    dice, video, coach, controls, guard, computer, game, painter, terminal
        The parts, for probes; they are not public. Those that were left out are None.
    """

    def __init__(
        self,
        *,
        clock_hz: float = 12e6,
        rules: AnyRules = Rules.CLASSIC,
        scorer: wiring.Component | None = None,
        dice: wiring.Component | None = None,
        video: OutputStage | None = None,
        coach: wiring.Component | bool = False,
        baud: int = BAUD,
    ) -> None:
        if not clock_hz >= SLOWEST_CLOCK_HZ:
            raise ValueError(f"the clock must be at least {SLOWEST_CLOCK_HZ} Hz, not {clock_hz} Hz")
        if video is not None:
            if not isinstance(video, OutputStage):
                raise TypeError(
                    f"video must be an output stage, such as VgaOutput(), not {video!r}"
                )
            require_pixel_clock(clock_hz)
        self._divisor = divisor_for(clock_hz, baud)
        self.clock_hz, self.rules = clock_hz, HouseRules.of(rules, Rules.CLASSIC)

        self.video, self.coach = video, chosen_coach(coach, self.rules, scorer)
        scorer = Scorer(rules=self.rules) if scorer is None else scorer
        self.dice = LfsrDice() if dice is None else dice
        self.controls = Controls()
        self.guard = Guard(tick_hz=DEBOUNCE_HZ)
        self.computer = Computer(beat_hz=BEAT_HZ) if coach else None
        self.game = TableGame(self.rules, scorer, coach=self.coach)
        self.painter = Painter(pages(self.rules, coach=bool(coach)), too_soon())
        self.terminal = AnsiTerminal(looks=LOOKS)
        pins = {
            "rx": In(1, init=1),
            "tx": Out(1, init=1),
            "joystick": In(len(JOYSTICK_KEYS)),
            "mute": In(1),
            "sound": Out(1),
        }
        super().__init__(pins if video is None else {**pins, **video.pins})

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.dice = self.dice
        m.submodules.game = self.game
        wiring.connect(m, self.dice, self.game.source)

        sample, beat = self._keep_time(m)
        self._listen(m, sample, beat)
        self._draw(m)
        self._play(m, sample)
        return m

    def _keep_time(self, m: Module) -> tuple[Value, Value]:
        game = self.game
        m.submodules.samples = samples = Timer(round(self.clock_hz / DEBOUNCE_HZ) - 1)
        m.submodules.beats = beats = Divider(DEBOUNCE_HZ // BEAT_HZ)
        m.submodules.tumble = tumble = Timer(round(TUMBLE_S * DEBOUNCE_HZ))
        m.submodules.cheer = cheer = Timer(CHEER_S * BEAT_HZ)

        sample, beat = Signal(), Signal()
        m.d.sync += [sample.eq(samples.expired), beat.eq(beats.strobe)]
        m.d.comb += [
            samples.tick.eq(1),
            samples.restart.eq(samples.expired),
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

    def _listen(self, m: Module, sample: Value, beat: Value) -> None:
        m.submodules.receiver = receiver = UartRx(self._divisor)
        m.submodules.keyboard = keyboard = Keyboard(tick_hz=BEAT_HZ)
        m.submodules.controls = controls = self.controls
        m.submodules.guard = guard = self.guard
        wiring.connect(m, receiver.bytes, keyboard.bytes)
        wiring.connect(m, keyboard.keys, controls.typed)
        wiring.connect(m, controls.keys, guard.typed)
        m.d.comb += [
            receiver.rx.eq(self.rx),
            keyboard.tick.eq(beat),
            self.terminal.repaint.eq(keyboard.repaint),
            controls.joystick.eq(self.joystick),
            controls.mute.eq(self.mute),
            controls.sample.eq(sample),
            controls.beat.eq(beat),
            controls.preamble.eq(keyboard.preamble),
            guard.tick.eq(sample),
            guard.scripted.eq(controls.scripted),
            guard.undecided.eq(controls.undecided),
            guard.new_screen.eq(self.game.new_screen),
            guard.tumbling.eq(self.game.tumbling),
            self.painter.alert.eq(guard.too_soon),
        ]
        if self.video is not None:  # without video, there is always a keyboard
            m.d.comb += self.painter.keyboard.eq(keyboard.heard)

        keys = guard.keys
        if self.computer is not None:
            m.submodules.computer = computer = self.computer
            m.d.comb += [
                computer.beat.eq(beat),
                computer.status.eq(self.game.status),
                computer.waiting.eq(self.game.waiting),
                guard.computer_plays.eq(computer.playing),
            ]
            wiring.connect(m, keys, computer.typed)
            keys = computer.keys
        wiring.connect(m, keys, self.game.keys)

    def _draw(self, m: Module) -> None:
        m.submodules.fields = fields = Fields(card_lines(self.rules))
        m.submodules.painter = painter = self.painter
        m.submodules.terminal = terminal = self.terminal
        m.submodules.transmitter = transmitter = UartTx(self._divisor)

        wiring.connect(m, self.game.names, fields.names)
        wiring.connect(m, self.game.scores, fields.scores)
        wiring.connect(m, fields.port, painter.fields)
        m.d.comb += [fields.status.eq(self.game.status), painter.scene.eq(self.game.status.scene)]

        cells = painter.cells
        if self.video is not None:
            m.submodules.picture = picture = TextPicture(looks=LOOKS)
            m.submodules.video = self.video
            wiring.connect(m, cells, picture.cells)
            wiring.connect(m, picture.pixels, self.video.pixels)
            forward_ports(m, self.video, self, self.video.pins)
            cells = picture.copy
        wiring.connect(m, cells, terminal.cells)
        wiring.connect(m, terminal.bytes, transmitter.bytes)
        m.d.comb += self.tx.eq(transmitter.tx)

    def _play(self, m: Module, sample: Value) -> None:
        game = self.game
        m.submodules.player = player = TunePlayer(
            [TUNES[tune] for tune in Tune], clock_hz=self.clock_hz, ticks=DEBOUNCE_HZ // TEMPO_HZ
        )
        m.d.comb += [
            player.tick.eq(sample),
            player.tune.eq(game.tune),
            # The next player's dice let the sound of an entry finish.
            player.play.eq(game.play & ~(player.playing & (game.tune == Tune.DICE))),
            player.mute.eq(self.controls.muted),
            self.sound.eq(player.sound),
        ]
