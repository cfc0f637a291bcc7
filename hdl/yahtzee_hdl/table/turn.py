"""One turn: roll, mark, choose, enter."""

from amaranth import Const, Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import any_of, minus_one, named, plus_one, tabulate
from ..rules import DICE, MOST_ROLLS, Category
from .ports import CARD_ORDER, Press
from .scorekeeper import Offer, PenPort

__all__ = ["HINT_KEY", "ROLL_KEY", "Turn"]

HINT_KEY = "H"
ROLL_KEY = "R"
DIE_KEYS = "12345"  # each switches its die between ROLL and KEEP

#: The answering half of a coach's port, seen from the coach. ``start`` lasts one of Turn's clocks.
AdvicePort = wiring.Signature(
    {"start": In(1), "done": Out(1), "keep": Out(DICE), "category": Out(Category)}
)


def neighbour(category: Value, by: int) -> Value:
    """The category ``by`` lines further down the card, wrapping round at its ends."""
    order = [line.value for line in CARD_ORDER]
    return tabulate(
        lambda n: order[(order.index(n) + by) % len(order)] if n in order else 0, category
    )


class Turn(wiring.Component):
    """The FSM of a turn. ``offer`` must follow the category within one of its clocks.

    Parameters
    ----------
    rolls_a_turn : int
    coach : bool
        Without one, the moves that ask for a hint do nothing.

    Members
    -------
    start : In(1)
    done : Out(1)
    press : In(Press)
    ready : Out(1)
        It is waiting for a press, and takes it.
    roll : Out(1)
    rolling : In(1)
    offer : In(Offer)
    pen : In(PenPort)
        Its ``category`` is the cursor on the card.
    advice : In(AdvicePort)
    cheering : Out(1)
    cheered : In(1)
        An automatic entry is on show, and has been for long enough.
    rolls, kept, marking, die, choosing, advised : Out
        As in :class:`TableStatus`.
    barred : Out(1)
        The cursor on the card is at a line that the rules forbid.
    reading : Out(1)
    page : Out(2)
        The instructions are open, at this page.
    new_screen : Out(1)
        The card, a hint or an entry comes up, or the instructions close.

    Attributes
    ----------
    fsm
        For proofs, once it is elaborated.
    """

    start: In(1)
    done: Out(1)
    press: In(Press)
    ready: Out(1)
    roll: Out(1)
    rolling: In(1)
    offer: In(Offer)
    pen: In(PenPort)
    advice: In(AdvicePort)
    cheering: Out(1)
    cheered: In(1)
    rolls: Out(range(MOST_ROLLS + 1))
    kept: Out(DICE)
    marking: Out(1)
    die: Out(range(DICE))
    choosing: Out(1)
    barred: Out(1)
    advised: Out(1)
    reading: Out(1)
    page: Out(2)
    new_screen: Out(1)

    def __init__(self, *, rolls_a_turn: int = MOST_ROLLS, coach: bool = False) -> None:
        self.rolls_a_turn, self.coach = rolls_a_turn, coach
        super().__init__()
        self._may_roll = self.rolls != rolls_a_turn

    def elaborate(self, platform: object) -> Module:
        m = Module()

        press, offer, advice = self.press, self.offer, self.advice
        moves = [press.up, press.down, press.left, press.right, press.fire, self._typed(ROLL_KEY)]
        with m.If(self.ready & any_of([*moves, *map(self._typed, DIE_KEYS)])):
            m.d.sync += self.advised.eq(0)
        card_opens = self.pen.pencil & ~self.advised  # a hint has counted as a new screen already
        m.d.comb += self.new_screen.eq(card_opens | advice.start | self.pen.enter | self.done)

        with m.FSM() as self.fsm:
            with m.State("WAITING"), m.If(self.start):
                m.d.sync += self.rolls.eq(0)
                m.next = "THROWING"

            self._roll_states(m)
            self._marking_state(m)
            self._card_states(m)
            self._reading_state(m)
            self._hint_states(m)

            with m.State("ENTERING"):
                m.d.comb += [self.pen.enter.eq(1), self.done.eq(~offer.automatic)]
                m.d.sync += [self.choosing.eq(0), self.kept.eq(0)]
                with m.If(offer.automatic):
                    m.next = "CHEERING"
                with m.Else():
                    m.next = "WAITING"

            with m.State("CHEERING"):
                m.d.comb += [self.ready.eq(1), self.cheering.eq(1)]
                with m.If(self.cheered | press.fire):
                    m.d.comb += self.done.eq(1)
                    m.next = "WAITING"
        return m

    def _roll_states(self, m: Module) -> None:
        with m.State("THROWING"):
            m.d.comb += self.roll.eq(1)
            m.d.sync += [self.rolls.eq(plus_one(self.rolls)), self.die.eq(0)]
            m.d.sync += self.marking.eq(0)
            m.next = "TUMBLING"

        with m.State("TUMBLING"), m.If(~self.rolling):
            with m.If(self.offer.automatic):
                m.d.sync += self.pen.category.eq(Category.YAHTZEE)
                m.next = "ENTERING"
            with m.Elif(self._may_roll):
                self._mark_the_dice(m)
            with m.Else():
                self._open_the_card(m)

    def _marking_state(self, m: Module) -> None:
        """The player marks each die ROLL or KEEP."""
        press = self.press
        with m.State("MARKING"):
            m.d.comb += self.ready.eq(1)
            for die, kept in enumerate(self.kept):
                with m.If((press.left | press.right) & (self.die == die)):
                    m.d.sync += kept.eq(press.right)
                with m.If(self._typed(DIE_KEYS[die])):
                    m.d.sync += kept.eq(~kept)
            with m.If(press.up & (self.die != 0)):
                m.d.sync += self.die.eq(minus_one(self.die))
            with m.Elif(press.up):
                m.next = "READING"

            at_last_die = named(m, "at_last_die", self.die == DICE - 1)
            with m.If(press.fire & ~at_last_die):
                m.d.sync += self.die.eq(plus_one(self.die))
            with m.Elif(press.fire | self._typed(ROLL_KEY)):
                with m.If(self.kept.all()):
                    self._open_the_card(m)
                with m.Else():
                    m.next = "THROWING"
            with m.Elif(self._asks_for_hint(press.down)):
                m.next = "ASKING"

    def _card_states(self, m: Module) -> None:
        """The offers are written on the card, and the player moves the cursor among them."""
        press, offer, advice, category = self.press, self.offer, self.advice, self.pen.category
        upwards = Signal()

        def move(by: int) -> None:
            m.d.sync += category.eq(neighbour(category, by))

        with m.State("PENCILLING"):
            m.d.comb += self.pen.pencil.eq(1)
            move(+1)
            with m.If(category == CARD_ORDER[-1]):
                m.next = "SEEKING_FIRST"

        with m.State("SEEKING_FIRST"):
            with m.If(self.advised):
                m.d.sync += category.eq(advice.category)
                m.next = "SEEKING_OPEN"
            with m.Elif(offer.allowed):
                m.next = "SEEKING_OPEN"
            with m.Else():
                move(+1)

        with m.State("SEEKING_OPEN"):
            with m.If(offer.open):
                m.d.sync += [self.choosing.eq(1), self.barred.eq(~offer.allowed)]
                m.next = "CHOOSING"
            with m.Elif(upwards):
                move(-1)
            with m.Else():
                move(+1)

        with m.State("CHOOSING"):
            m.d.comb += self.ready.eq(1)
            for pressed, by in [(press.up, -1), (press.down, +1)]:
                with m.If(pressed):
                    m.d.sync += upwards.eq(by < 0)
                    move(by)
                    m.next = "SEEKING_OPEN"
            with m.If(press.left & self._may_roll):
                m.d.sync += self.die.eq(0)
                self._mark_the_dice(m)
            with m.Elif(press.left & ~self.advised):
                m.next = "READING"
            with m.Elif(press.fire & offer.allowed):
                m.next = "ENTERING"
            with m.Elif(self._asks_for_hint(press.right)):
                m.next = "ASKING"

    def _reading_state(self, m: Module) -> None:
        """The player turns the pages of the instructions."""
        press = self.press
        with m.State("READING"):
            m.d.comb += [self.ready.eq(1), self.reading.eq(1)]
            with m.If(press.right):
                m.d.sync += self.page.eq(plus_one(self.page))
            with m.If(press.left):
                m.d.sync += self.page.eq(minus_one(self.page))
            with m.If(press.fire):
                m.d.comb += self.new_screen.eq(1)
                m.d.sync += self.page.eq(0)
                with m.If(self._may_roll):
                    self._mark_the_dice(m)
                with m.Else():
                    m.next = "SEEKING_OPEN"

    def _hint_states(self, m: Module) -> None:
        """A hint sets the marks or the cursor, and leaves the last press of fire to the player."""
        advice = self.advice
        with m.State("ASKING"):
            m.d.comb += advice.start.eq(1)
            m.next = "LISTENING"

        with m.State("LISTENING"), m.If(advice.done & self.coach):
            m.d.sync += [self.advised.eq(1), self.kept.eq(advice.keep), self.die.eq(DICE - 1)]
            with m.If(self._may_roll & ~advice.keep.all()):
                self._mark_the_dice(m)
            with m.Elif(self.choosing):
                m.next = "SEEKING_FIRST"
            with m.Else():
                self._open_the_card(m)

    def _mark_the_dice(self, m: Module) -> None:
        m.d.sync += [self.marking.eq(1), self.choosing.eq(0)]
        m.next = "MARKING"

    def _open_the_card(self, m: Module) -> None:
        m.d.sync += [self.marking.eq(0), self.pen.category.eq(CARD_ORDER[0])]
        m.next = "PENCILLING"

    def _typed(self, key: str) -> Value:
        return self.press.text & self.press.character.matches(*{ord(key.upper()), ord(key.lower())})

    def _asks_for_hint(self, spare_direction: Value) -> Value:
        return spare_direction | self._typed(HINT_KEY) if self.coach else Const(0)
