"""The parts of the screen that change: names, scores and dice, one cell at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from amaranth import Array, Cat, Module, Mux, ResetInserter, Signal, Value
from amaranth.hdl import ValueLike
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from ..io.characters import CHARACTER, ROWS, Cell
from ..logic import delayed, exceeds, named, reaches, tabulate
from ..rules import Category
from .layout import CURRENT, WINNER, Digit, Field, Slot
from .ledger import LedgerPort, Sum
from .looks import Style
from .names import SPACE, NamePort
from .phrases import TEXT, phrase
from .ports import NAME_LENGTH, PLAYERS, Scene, Seat, TableStatus
from .readers import NameReader, ScoreReader

__all__ = ["FieldPort", "Fields"]

LATENCY = 3  # clocks from a place to its cell, once the readers are done
ONES_PLACE = 1  # a score's last digit leaves room for a question mark

#: Asks for the cells of a field from left to right, seen from the side that answers.
FieldPort = wiring.Signature(
    {
        "slot": In(Slot),
        "row": In(range(ROWS)),
        "style": In(Style),  # that of the text around the field
        "start": In(1),  # a strobe: the three above are stable from now on
        "place": In(range(NAME_LENGTH)),  # counted from the right
        "asked": In(1),  # high until answered, and then low for a clock
        "answered": Out(1),
        "cell": Out(Cell),
    }
)


class Appearance(NamedTuple):
    """How a field shows the cell at one place."""

    phrase: Value
    style: ValueLike
    overlaid: ValueLike = 0  # by a letter or a digit, in place of the phrase's character


class Fields(wiring.Component):
    """Turns the state of the game into characters.

    A field is one of the :mod:`.phrases`, with perhaps a name or a number over it.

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
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status, port, slot = self.status, self.port, self.port.slot

        # Whose field it is.
        player = Signal(range(PLAYERS))
        winner = tabulate(lambda bits: max(bits.bit_length() - 1, 0), status.leaders)
        whose = Mux(slot.which[:2] == CURRENT, status.player, slot.which[:2])
        m.d.sync += player.eq(Mux(slot.which == WINNER, winner, whose))
        present = delayed(m, "present", exceeds(status.players, player))
        current = delayed(m, "current", player == status.player)
        leads = status.leaders.bit_select(player, 1)

        name, score = self._read(m, player)
        digit = delayed(m, "digit", (score.decimal << 4 * ONES_PLACE).word_select(port.place, 4))
        overlay = self._overlay(m, name.letter, digit)

        blank = phrase("blank")
        pips = phrase("pips", port.row[:2], status.dice[slot.which])
        verdict = phrase("verdict", status.scene == Scene.TIE)
        chosen, overlaid = Signal.like(blank), Signal()

        def show(appearance: Appearance) -> None:
            m.d.sync += [
                chosen.eq(appearance.phrase),
                port.cell.style.eq(appearance.style),
                overlaid.eq(appearance.overlaid),
            ]

        table = [
            ([Field.NUMBER], 1, Appearance(blank, port.style, overlaid=1)),
            ([Field.PIPS], 1, Appearance(pips, Style.DIE)),
            ([Field.MARK], 1, self._mark()),
            ([Field.NAME, Field.HEAD], present, self._name(name, current)),
            ([Field.SCORE], present, self._score(m, score, digit, current)),
            ([Field.VERDICT], leads, Appearance(verdict, Style.CURSOR)),
        ]
        show(Appearance(blank, port.style))
        with m.Switch(slot.field):
            for fields, shown, appearance in table:
                with m.Case(*fields), m.If(shown):
                    show(appearance)

        m.submodules.phrases = phrases = Memory(shape=CHARACTER, depth=len(TEXT), init=TEXT)
        text = phrases.read_port()
        m.d.comb += [
            text.addr.eq(Cat(port.place, chosen)),
            port.cell.character.eq(Mux(overlaid, overlay, text.data)),
        ]
        return m

    def _read(self, m: Module, player: Value) -> tuple[NameReader, ScoreReader]:
        """Run the readers at the start of a field. Then answer for each cell after ``LATENCY``."""
        port, name, score = self.port, NameReader(), ScoreReader()
        interrupted = self.scores.busy & ~score.done
        restarted = ResetInserter(named(m, "restart", port.start | interrupted))
        m.submodules.name, m.submodules.score = restarted(name), restarted(score)
        wiring.connect(m, wiring.flipped(self.names), name.names)
        wiring.connect(m, wiring.flipped(self.scores), score.scores)

        waited = Signal(LATENCY)
        line = tabulate(lambda row: self.lines.get(row, Sum.ALL_ROUNDS).value, port.row)
        m.d.sync += [
            score.place.line.eq(line),
            waited.eq(Mux(port.asked & score.done, Cat(1, waited), 0)),
        ]
        m.d.comb += [
            port.answered.eq(port.asked & waited[-1]),
            score.place.seat.eq(port.slot.which),
            name.player.eq(player),
            name.align_right.eq(port.slot.field == Field.HEAD),
            # One counter serves both: the score's last eight bits count off the name's places.
            name.measuring.eq(~reaches(score.bit, NAME_LENGTH)),
            name.place.eq(Mux(score.done, port.place, score.bit)),
        ]
        return name, score

    def _overlay(self, m: Module, letter: Value, digit: Value) -> Value:
        """The character that may go over the phrase."""
        status, slot, overlay = self.status, self.port.slot, Signal(CHARACTER)
        numbers = {
            Digit.PLAYERS: status.players,
            Digit.ROUNDS: status.rounds,
            Digit.ROUND: status.round,
            Digit.ROLLS: status.rolls,
        }
        with m.Switch(slot.field):
            with m.Case(Field.NAME, Field.HEAD):
                m.d.sync += overlay.eq(letter)
            with m.Case(Field.SCORE):
                m.d.sync += overlay.eq(ord("0") | digit)
            with m.Default():
                m.d.sync += overlay.eq(ord("0") | Array(map(numbers.get, Digit))[slot.which[:2]])
        return overlay

    def _mark(self) -> Appearance:
        """ROLL or KEEP under a die, with ``>`` at the cursor. A tumble shows only the KEEPs."""
        status, die = self.status, self.port.slot.which
        kept = status.kept.bit_select(die, 1) & (status.marking | ~status.choosing)
        at_cursor = status.marking & (status.die == die)
        return Appearance(
            Mux(status.marking | kept, phrase("mark", kept, at_cursor), phrase("blank")),
            Mux(at_cursor, Style.CURSOR, Mux(kept, Style.BAR, self.port.style)),
        )

    def _name(self, name: NameReader, current: Value) -> Appearance:
        """A person's own name, or else the seat's. Over the card, it is lit in its turn."""
        status, seat = self.status, self.status.seats[name.player]
        person = seat == Seat.PERSON
        editing = current & status.naming
        at_cursor = editing & ((~self.port.place == status.name_cursor) | ~person)
        has_the_dice = current & status.in_turn & name.align_right
        behind = Mux(person & name.named, phrase("blank"), phrase("seat", name.player, seat))
        return Appearance(
            Mux(person & editing, phrase("underline"), behind),
            Mux(at_cursor | has_the_dice, Style.CURSOR, self.port.style),
            overlaid=person & (name.letter != SPACE),
        )

    def _score(self, m: Module, score: ScoreReader, digit: Value, current: Value) -> Appearance:
        """``>`` at the cursor, up to five digits or a dot, and ``?`` after an offer. The
        computer's last entry is lit."""
        status, entry = self.status, score.entry
        choosing = current & status.choosing & ~entry.filled
        offered = choosing & entry.offered
        dot = ~entry.filled & ~offered
        at_cursor = choosing & (score.place.line == status.category.as_value())
        last, place = status.last_entry, score.place
        latest = last.made & (place.line == last.category.as_value()) & (place.seat == last.player)
        style = Mux(offered, Style.OFFER, Mux(latest, Style.BAR, self.port.style))

        begun = Signal()  # a digit has been shown, so a 0 is no longer a leading one
        at_ones = self.port.place == ONES_PLACE
        significant = digit.any() | begun | at_ones
        with m.If(self.port.answered):
            m.d.sync += begun.eq(significant & ~at_ones)

        return Appearance(
            phrase("score", dot, offered, at_cursor),
            Mux(at_cursor, Style.CURSOR, style),
            overlaid=significant & ~dot,
        )
