"""The table game as it is simulated: at a low clock, with loaded dice, a seed and probes."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import LfsrDice, Rules
from yahtzee_hdl.io.characters import COLUMNS, ROWS
from yahtzee_hdl.io.uart import MIN_DIVISOR
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.table.controls import JOYSTICK
from yahtzee_hdl.table.top import Table

from ..dice import LoadedDice

__all__ = ["CLOCK_HZ", "DIVISOR", "TableHarness"]

CLOCK_HZ = 131072
DIVISOR = MIN_DIVISOR


class TableHarness(wiring.Component):
    """The table game with its UART as fast as can be. A reset loads ``seed`` into the LFSR.

    Members
    -------
    animating : Out(1)
        The game is waiting for a timer.
    quiet : Out(1)
        It is waiting for a key, and the terminal is up to date.
    """

    rx: In(1, init=1)
    joystick: In(len(JOYSTICK))
    mute: In(1)
    faces: In(DICE * FACE)
    seed: In(LfsrDice.WIDTH, init=LfsrDice.START)
    tx: Out(1, init=1)
    sound: Out(1)
    animating: Out(1)
    quiet: Out(1)

    def __init__(
        self, rules: Rules | str = Rules.CLASSIC, coach: wiring.Component | bool = False
    ) -> None:
        self.dice = LoadedDice()
        self.table = Table(
            clock_hz=CLOCK_HZ, baud=CLOCK_HZ // DIVISOR, rules=rules, dice=self.dice, coach=coach
        )
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.table = table = self.table
        game, cells = table.game, table.painter.cells

        # Two ends of a pass with nothing stirring have a whole clean pass between them.
        ends, scene = Signal(range(3)), Signal.like(game.status.scene)
        last_cell = (cells.payload.row == ROWS - 1) & (cells.payload.column == COLUMNS - 1)
        m.d.sync += scene.eq(game.status.scene)
        playing, pausing = (
            (table.computer.playing, table.computer.pausing) if table.computer else (0, 0)
        )
        busy = self.animating | game.keys.valid | ~game.waiting | (scene != game.status.scene)
        with m.If(busy | playing | ~self.rx | ~self.tx):
            m.d.sync += ends.eq(0)
        with m.Elif(cells.ready & last_cell & ~self.quiet):
            m.d.sync += ends.eq(ends + 1)

        m.d.comb += [
            table.rx.eq(self.rx),
            table.joystick.eq(self.joystick),
            table.mute.eq(self.mute),
            self.dice.faces.eq(self.faces),
            self.dice.lfsr.seed.eq(self.seed),
            self.tx.eq(table.tx),
            self.sound.eq(table.sound),
            self.animating.eq(game.tumbling | game.cheering | pausing),
            self.quiet.eq(ends == 2),
        ]
        return m
