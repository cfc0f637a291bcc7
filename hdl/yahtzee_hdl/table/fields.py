"""The parts of the screen that change: names, scores and dice, one cell at a time."""

from collections.abc import Mapping

from amaranth import Array, Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from .. import bcd
from ..io.characters import CHARACTER, ROWS, Cell
from ..io.video import delayed
from ..logic import named, plus_one, tabulate
from ..rules import Category
from .layout import CURRENT, NUMBERS, WINNER, Field, Slot
from .ledger import TOTAL, Entry, LedgerPort, Sum
from .looks import Style, die_picture
from .names import NamePort
from .ports import NAME_LENGTH, PLAYERS, Scene, Seat, Status

__all__ = ["FieldPort", "Fields"]

DIGITS = 5
SPACE = ord(" ")
STUDY = 16  # clocks: two to fetch a score, and one for each of its bits
LATENCY = 3

#: Asks for the cells of a field from left to right, seen from the side that answers.
FieldPort = wiring.Signature(
    {
        "slot": In(Slot),
        "row": In(range(ROWS)),
        "style": In(Style),  # that of the text around the field
        "start": In(1),  # a strobe: those three stand from now on
        "place": In(range(NAME_LENGTH)),  # counted from the right
        "asked": In(1),  # high until answered
        "answered": Out(1),
        "cell": Out(Cell),
    }
)

#: A field shows one phrase of a group, and perhaps its digits or letters over it. Each group has a
#: power of two of them, and the largest come first, so that a phrase's number needs no adder.
PHRASES = {
    "pips": [
        row for face in range(8) for row in [*(die_picture(face if 1 <= face <= 6 else 1)), ""]
    ],
    "seat": [
        f"{word} {number}"
        for word in ("PLAYER", "NOVICE", "EXPERT", "")
        for number in range(1, PLAYERS + 2)
    ],
    "score": ["", ". ", "?", "", "", ">     . ", ">      ?", ""],
    "mark": [" ROLL", " KEEP", ">ROLL", ">KEEP"],
    "verdict": ["WINNER ", "TIE "],
    "underline": ["_" * NAME_LENGTH],
    "blank": [""],
}


def phrase(group: str, *choice: Value) -> Value:
    """The number of a phrase: the bits of ``choice``, lowest first, pick it within its group."""
    first = sum(len(PHRASES[before]) for before in list(PHRASES)[: list(PHRASES).index(group)])
    return Const(first) | Cat(choice)


class Fields(wiring.Component):
    """Turns the state of the game into characters.

    Each field is first *studied*, for as long as its score takes to become decimal; a name is
    measured in that time. Then every cell takes three clocks.

    Parameters
    ----------
    lines : the line of the card that each row's scores are from

    Members
    -------
    status : In(Status)
    names : In(NamePort)
    scores : In(LedgerPort)
    port : Out(FieldPort)
    """

    status: In(Status)
    names: In(NamePort)
    scores: In(LedgerPort)
    port: Out(FieldPort)

    def __init__(self, lines: Mapping[int, Category | Sum]) -> None:
        self.lines = lines
        self._clocks = Signal(range(STUDY + 1))  # since the start
        self._player = Signal(range(PLAYERS))
        # What the field's own method makes of the cell.
        self._phrase = Signal(range(sum(map(len, PHRASES.values()))))
        self._over = Signal(CHARACTER)  # 0 lets the phrase show
        self._style = Signal(Style)
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        status, port, slot = self.status, self.port, self.port.slot

        studied = self._clocks == STUDY
        with m.If(port.start | ~studied & self.scores.busy):
            m.d.sync += self._clocks.eq(0)
        with m.Elif(~studied):
            m.d.sync += self._clocks.eq(plus_one(self._clocks))
        waited = Signal(LATENCY)
        m.d.sync += waited.eq(Mux(port.asked & studied, Cat(1, waited), 0))
        m.d.comb += port.answered.eq(waited[-1] & port.asked)

        winner = tabulate(lambda bits: max(bits.bit_length() - 1, 0), status.leaders)
        player = Mux(slot.which[:2] == CURRENT, status.player, slot.which[:2])
        m.d.sync += self._player.eq(Mux(slot.which == WINNER, winner, player))
        present = delayed(m, self._player < status.players, 1)
        current = delayed(m, self._player == status.player, 1)

        letter, is_named = self._study_name(m, studied)
        entry, number = self._study_score(m, studied)

        m.d.sync += [self._phrase.eq(phrase("blank")), self._over.eq(0), self._style.eq(port.style)]
        with m.Switch(slot.field):
            with m.Case(Field.NUMBER):
                self._digit(m, Array(status[name] for name in NUMBERS)[slot.which[:2]])
            with m.Case(Field.PIPS):
                m.d.sync += self._phrase.eq(phrase("pips", port.row[:2], status.dice[slot.which]))
                m.d.sync += self._style.eq(Style.DIE)
            with m.Case(Field.MARK):
                self._mark(m)
            with m.Case(Field.NAME, Field.HEAD), m.If(present):
                self._name(m, letter, is_named, current)
            with m.Case(Field.SCORE), m.If(present):
                self._score(m, entry, number, current)
            with m.Case(Field.VERDICT), m.If(status.leaders.bit_select(self._player, 1)):
                m.d.sync += self._phrase.eq(phrase("verdict", status.scene == Scene.TIE))
                m.d.sync += self._style.eq(Style.CURSOR)

        text = "".join(t.rjust(NAME_LENGTH)[::-1] for group in PHRASES.values() for t in group)
        m.submodules.phrases = phrases = Memory(
            shape=CHARACTER, depth=len(text), init=text.encode()
        )
        under = phrases.read_port()
        m.d.comb += [
            under.addr.eq(Cat(port.place, self._phrase)),
            port.cell.character.eq(Mux(self._over[5:].any(), self._over, under.data)),
            port.cell.style.eq(self._style),
        ]
        return m

    def _digit(self, m: Module, value: Value) -> None:
        m.d.sync += self._over.eq(value | ord("0"))

    def _study_name(self, m: Module, studied: Value) -> tuple[Value, Value]:
        """The letter at ``place``, and whether the name has any.

        To set a name to the right is to turn it round: the spaces behind it come in at the front.
        """
        names, port, clocks = self.names, self.port, self._clocks
        length, is_named, turn = Signal(3), Signal(), Signal(3)
        # Clocks 8 to 15 ask for a letter each, and so its answer comes with the length so far.
        with m.If(clocks[3:] == 0):
            m.d.sync += is_named.eq(0)
        with m.If(delayed(m, clocks[3], 1) & (names.character != SPACE)):
            m.d.sync += [length.eq(clocks), is_named.eq(1)]
        # One space stays behind a name that leaves room for it.
        to_the_right = tabulate(lambda n: (n + 1) % NAME_LENGTH if n else 0, length)
        m.d.comb += turn.eq(Mux(port.slot.field == Field.HEAD, to_the_right, 0))
        m.d.comb += [
            names.player.eq(self._player),
            names.place.eq(Mux(studied, turn + ~port.place, clocks)),
        ]
        return names.character, is_named

    def _study_score(self, m: Module, studied: Value) -> tuple[Entry, Value]:
        """This row's entry for the player, and its points in decimal."""
        scores, clocks = self.scores, self._clocks
        line = tabulate(lambda row: self.lines.get(row, Sum.ALL_ROUNDS).value, self.port.row)
        m.d.sync += scores.place.line.eq(line)
        m.d.comb += scores.place.seat.eq(self.port.slot.which)

        entry, number = Signal(Entry), Signal(4 * DIGITS - 3)
        with m.If(clocks < STUDY - TOTAL):
            m.d.sync += [entry.eq(scores.entry), number.eq(0)]
        with m.Elif(~studied):
            bit = entry.points[::-1].bit_select((clocks - (STUDY - TOTAL))[:4], 1)
            m.d.sync += number.eq(bcd.shift_in(number, bit))
        return entry, number

    def _name(self, m: Module, letter: Value, is_named: Value, current: Value) -> None:
        status = self.status
        seat = status.seats[self._player]
        editing = current & status.naming
        with m.If((seat != Seat.PERSON) | ~editing & ~is_named):
            m.d.sync += self._phrase.eq(phrase("seat", self._player, seat))
        with m.Elif(editing):
            m.d.sync += self._phrase.eq(phrase("underline"))
        with m.If((seat == Seat.PERSON) & (letter != SPACE)):
            m.d.sync += self._over.eq(letter)

        at_cursor = (~self.port.place == status.name_cursor) | (seat != Seat.PERSON)
        with m.If(editing & at_cursor | current & status.in_turn):
            m.d.sync += self._style.eq(Style.CURSOR)

    def _score(self, m: Module, entry: Entry, number: Value, current: Value) -> None:
        """``>`` at the cursor, up to five digits or a dot, and ``?`` after an offer."""
        status, place = self.status, self.port.place
        choosing = current & status.choosing & ~entry.filled
        offered = choosing & entry.offered
        dot = ~entry.filled & ~offered
        at_cursor = choosing & (self.scores.place.line == status.category.as_value())
        m.d.sync += self._phrase.eq(phrase("score", dot, offered, at_cursor))

        digit = named(m, "digit", Array([0, *bcd.digits(number), 0, 0])[place])
        begun = Signal()  # a digit has been shown, so a 0 is no longer a leading one
        with m.If(self.port.answered):
            m.d.sync += begun.eq(self._over[5] & (place != 1))
        with m.If(~dot & (digit.any() | begun | (place == 1))):
            self._digit(m, digit)

        with m.If(at_cursor):
            m.d.sync += self._style.eq(Style.CURSOR)
        with m.Elif(offered):
            m.d.sync += self._style.eq(Style.OFFER)

    def _mark(self, m: Module) -> None:
        """ROLL or KEEP under a die, with ``>`` at the cursor. A tumble shows only the KEEPs."""
        status, die = self.status, self.port.slot.which
        kept = status.kept.bit_select(die, 1)
        at_cursor = status.marking & (status.die == die)
        with m.If(status.marking | kept & ~status.choosing):
            m.d.sync += self._phrase.eq(phrase("mark", kept, at_cursor))
            with m.If(at_cursor):
                m.d.sync += self._style.eq(Style.CURSOR)
            with m.Elif(kept):
                m.d.sync += self._style.eq(Style.KEPT)
