"""The parts of the screen that change: names, scores and dice, one cell at a time."""

from collections.abc import Mapping

from amaranth import Array, Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..io.characters import CHARACTER, ROWS, Cell
from ..logic import plus_one, tabulate
from ..rules import Category
from .layout import CURRENT, NUMBERS, WINNER, Field, Slot
from .ledger import LedgerPort, Sum
from .looks import Style
from .names import SPACE, NamePort
from .phrases import PHRASES, TEXT, phrase
from .ports import NAME_LENGTH, PLAYERS, Scene, Seat, TableStatus
from .readers import STUDY, NameReader, ScoreReader

__all__ = ["FieldPort", "Fields"]

LATENCY = 3  # clocks from a place to its cell, once the field has been studied
ONES = 1  # the place of a score's last digit

#: Asks for the cells of a field from left to right, seen from the side that answers.
FieldPort = wiring.Signature(
    {
        "slot": In(Slot),
        "row": In(range(ROWS)),
        "style": In(Style),  # that of the text around the field
        "start": In(1),  # a strobe: those three stand from now on
        "place": In(range(NAME_LENGTH)),  # counted from the right
        "asked": In(1),  # high until answered, and then low for a clock
        "answered": Out(1),
        "cell": Out(Cell),
    }
)


class Fields(wiring.Component):
    """Turns the state of the game into characters.

    A field is one of the ``PHRASES``, with perhaps a name's letters or a number's digits over it.

    Parameters
    ----------
    lines : the line of the card that each row's scores are from

    Members
    -------
    status : In(TableStatus)
    names : In(NamePort)
    scores : In(LedgerPort)
    port : Out(FieldPort)
    """

    status: In(TableStatus)
    names: In(NamePort)
    scores: In(LedgerPort)
    port: Out(FieldPort)

    def __init__(self, lines: Mapping[int, Category | Sum]) -> None:
        self.lines = lines
        self._phrase = Signal(range(len(PHRASES)))
        self._covered, self._cover = Signal(), Signal(CHARACTER)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status, port, slot = self.status, self.port, self.port.slot

        player, present, current = Signal(range(PLAYERS)), Signal(), Signal()
        winner = tabulate(lambda bits: max(bits.bit_length() - 1, 0), status.leaders)
        whose = Mux(slot.which[:2] == CURRENT, status.player, slot.which[:2])
        m.d.sync += [
            player.eq(Mux(slot.which == WINNER, winner, whose)),
            present.eq(player < status.players),
            current.eq(player == status.player),
        ]
        name, score = self._study(m, player)

        m.d.sync += [self._phrase.eq(phrase("blank")), self._covered.eq(0)]
        m.d.sync += port.cell.style.eq(port.style)
        with m.Switch(slot.field):
            with m.Case(Field.NUMBER):
                m.d.sync += self._covered.eq(1)
            with m.Case(Field.PIPS):
                self._show(m, phrase("pips", port.row[:2], status.dice[slot.which]), Style.DIE)
            with m.Case(Field.MARK):
                self._mark(m)
            with m.Case(Field.NAME, Field.HEAD), m.If(present):
                self._name(m, name, current)
            with m.Case(Field.SCORE), m.If(present):
                self._score(m, score, current)
            with m.Case(Field.VERDICT), m.If(status.leaders.bit_select(player, 1)):
                self._show(m, phrase("verdict", status.scene == Scene.TIE), Style.CURSOR)

        # What would cover the phrase.
        with m.Switch(slot.field):
            with m.Case(Field.NAME, Field.HEAD):
                m.d.sync += self._cover.eq(name.letter)
            with m.Case(Field.SCORE):
                digit = (score.decimal << 4 * ONES).word_select(port.place, 4)
                m.d.sync += self._cover.eq(ord("0") | digit)
            with m.Default():
                number = Array(status[member] for member in NUMBERS)[slot.which[:2]]
                m.d.sync += self._cover.eq(ord("0") | number)

        m.submodules.phrases = phrases = Memory(shape=CHARACTER, depth=len(TEXT), init=TEXT)
        text = phrases.read_port()
        m.d.comb += [
            text.addr.eq(Cat(port.place, self._phrase)),
            port.cell.character.eq(Mux(self._covered, self._cover, text.data)),
        ]
        return m

    def _study(self, m: Module, player: Value) -> tuple[NameReader, ScoreReader]:
        """Give the readers their time at the start of a field, and each cell its ``LATENCY``."""
        port = self.port
        m.submodules.name = name = NameReader()
        m.submodules.score = score = ScoreReader()
        wiring.connect(m, wiring.flipped(self.names), name.names)
        wiring.connect(m, wiring.flipped(self.scores), score.scores)

        clocks, waited = Signal(range(STUDY + 1)), Signal(LATENCY)
        studied = clocks[-1]
        with m.If(port.start | ~studied & self.scores.busy):
            m.d.sync += clocks.eq(0)
        with m.Elif(~studied):
            m.d.sync += clocks.eq(plus_one(clocks))

        line = tabulate(lambda row: self.lines.get(row, Sum.ALL_ROUNDS).value, port.row)
        m.d.sync += [
            score.place.line.eq(line),
            waited.eq(Mux(port.asked & studied, Cat(1, waited), 0)),
        ]
        m.d.comb += [
            port.answered.eq(port.asked & waited[-1]),
            score.clocks.eq(clocks),
            score.place.seat.eq(port.slot.which),
            name.clocks.eq(clocks),
            name.player.eq(player),
            name.place.eq(port.place),
            name.to_the_right.eq(port.slot.field == Field.HEAD),
        ]
        return name, score

    def _show(self, m: Module, number: Value, style: Style) -> None:
        m.d.sync += [self._phrase.eq(number), self.port.cell.style.eq(style)]

    def _name(self, m: Module, name: NameReader, current: Value) -> None:
        """A person's own name, or else the seat's. Over the card, it is lit in its turn."""
        status = self.status
        seat = status.seats[name.player]
        person, editing = seat == Seat.PERSON, current & status.naming
        with m.If(person & editing):
            m.d.sync += self._phrase.eq(phrase("underline"))
        with m.Elif(~person | ~name.named):
            m.d.sync += self._phrase.eq(phrase("seat", name.player, seat))
        m.d.sync += self._covered.eq(person & (name.letter != SPACE))

        at_cursor = (~self.port.place == status.name_cursor) | ~person
        with m.If(editing & at_cursor | current & status.in_turn & name.to_the_right):
            m.d.sync += self.port.cell.style.eq(Style.CURSOR)

    def _score(self, m: Module, score: ScoreReader, current: Value) -> None:
        """``>`` at the cursor, up to five digits or a dot, and ``?`` after an offer."""
        status, entry, last = self.status, score.entry, self.port.place == ONES
        choosing = current & status.choosing & ~entry.filled
        offered = choosing & entry.offered
        dot = ~entry.filled & ~offered
        at_cursor = choosing & (score.place.line == status.category.as_value())
        m.d.sync += self._phrase.eq(phrase("score", dot, offered, at_cursor))

        begun = Signal()  # a digit has been shown, so a 0 is no longer a leading one
        with m.If(self.port.answered):
            m.d.sync += begun.eq(self._covered & ~last)
        m.d.sync += self._covered.eq(~dot & (self._cover[:4].any() | begun | last))

        with m.If(at_cursor):
            m.d.sync += self.port.cell.style.eq(Style.CURSOR)
        with m.Elif(offered):
            m.d.sync += self.port.cell.style.eq(Style.OFFER)

    def _mark(self, m: Module) -> None:
        """ROLL or KEEP under a die, with ``>`` at the cursor. A tumble shows only the KEEPs."""
        status, die = self.status, self.port.slot.which
        kept = status.kept.bit_select(die, 1)
        at_cursor = status.marking & (status.die == die)
        with m.If(status.marking | kept & ~status.choosing):
            m.d.sync += self._phrase.eq(phrase("mark", kept, at_cursor))
            with m.If(at_cursor):
                m.d.sync += self.port.cell.style.eq(Style.CURSOR)
            with m.Elif(kept):
                m.d.sync += self.port.cell.style.eq(Style.BAR)
