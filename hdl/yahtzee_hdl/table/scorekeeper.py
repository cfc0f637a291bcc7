"""The one who writes on the cards."""

from amaranth import Cat, Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from ..logic import delayed, exceeds, plus_one, reaches, tabulate
from ..rules import POINTS_BITS, UPPER, YAHTZEE_BONUS, Category, HouseRules
from .ledger import SUM_BITS, Posting, PostingPort, Sum
from .ports import PLAYERS

__all__ = ["CardPort", "Leaders", "Offer", "PenPort", "Scorekeeper"]

#: Where a line's points count next. Every chain ends at ALL_ROUNDS.
CARRIED_TO = {
    **{line.value: Sum.UPPER_TOTAL if line in UPPER else Sum.LOWER_TOTAL for line in Category},
    Sum.UPPER_TOTAL.value: Sum.GRAND_TOTAL,
    Sum.BONUS.value: Sum.GRAND_TOTAL,
    Sum.YAHTZEE_100S.value: Sum.LOWER_TOTAL,
    Sum.LOWER_TOTAL.value: Sum.GRAND_TOTAL,
    Sum.GRAND_TOTAL.value: Sum.ALL_ROUNDS,
}

#: The scorer's verdict on the dice, in the category at the cursor.
Offer = wiring.Signature(
    {
        "points": Out(POINTS_BITS),
        "allowed": Out(1),
        "open": Out(1),
        "bonus": Out(1),
        "automatic": Out(1),
    }
)

#: What a match asks of the scorekeeper, seen from the latter. A request is taken while ``ready``.
CardPort = wiring.Signature(
    {
        "player": In(range(PLAYERS)),
        "first_round": In(1),
        "wipe": In(1),  # all cards; ALL_ROUNDS only in the first round
        "fetch": In(1),  # the player's card, for a turn
        "ready": Out(1),
        "full": Out(1),  # the card that was fetched has no open line
    }
)

#: What a turn asks of it, on the card that was fetched. A filled line is never written.
PenPort = wiring.Signature(
    {
        "category": In(Category),
        "pencil": In(1),  # note the offer, for the screen to show
        "enter": In(1),  # enter it, once a turn
    }
)


class Scorekeeper(wiring.Component):
    """Keeps the cards in a :class:`Ledger`, a line at each of its clocks, as one would on paper.

    Points are entered on their line, and then added to each total that they count towards. The
    Yahtzee bonus and the upper bonus follow in the same way. Only the card in play is ever outside
    the memory.

    Members
    -------
    cards : Out(CardPort)
    pen : Out(PenPort)
    offer : In(Offer)
    ledger : In(PostingPort)
    unfilled : Out(13)
    upper : Out(7)
    has_fifty : Out(1)
        The card as it was fetched.

    Attributes
    ----------
    fsm
        For proofs, once it is elaborated.
    """

    cards: Out(CardPort)
    pen: Out(PenPort)
    offer: In(Offer)
    ledger: In(PostingPort)
    unfilled: Out(len(Category))
    upper: Out(7)
    has_fifty: Out(1)

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        cards, pen, offer = self.cards, self.pen, self.offer
        posting, held, total = self.ledger.posting, self.ledger.held, self.ledger.total
        line, seat = posting.place.line, posting.place.seat
        target, upper_bonus = self.rules.upper_target, self.rules.upper_bonus
        writing = Signal()
        yahtzee_bonus_due = Signal()
        upper_bonus_due = Signal()
        m.d.comb += [cards.full.eq(self.unfilled == 0), posting.write.eq(writing)]

        def at(wanted: Category | Sum) -> Value:
            return line == wanted.value

        with m.FSM() as self.fsm:
            with m.State("READY"):
                m.d.comb += cards.ready.eq(1)
                m.d.sync += [
                    line.eq(pen.category),
                    seat.eq(cards.player),
                    posting.points.eq(offer.points),
                    posting.offered.eq(offer.allowed),
                    posting.filled.eq(pen.enter),
                    writing.eq((pen.pencil | pen.enter) & offer.open),
                    yahtzee_bonus_due.eq(offer.bonus),
                ]
                with m.If(cards.wipe | cards.fetch):
                    m.d.sync += [line.eq(0), posting.points.eq(0)]
                with m.If(cards.wipe):
                    m.d.sync += [seat.eq(0), writing.eq(1)]
                    m.next = "WIPING"
                with m.Elif(cards.fetch):
                    m.d.sync += posting.add.eq(1)
                    m.next = "FETCHING"
                with m.Elif(pen.enter):
                    m.next = "CARRYING"

            with m.State("WIPING"):
                # A category is left open, and a sum is filled with 0.
                m.d.comb += posting.write.eq(~at(Sum.ALL_ROUNDS) | cards.first_round)
                m.d.sync += line.eq(plus_one(line))
                with m.If(at(Category.YAHTZEE)):
                    m.d.sync += posting.filled.eq(1)
                with m.If(line.all()):
                    m.d.sync += [posting.filled.eq(0), seat.eq(plus_one(seat))]
                    with m.If(seat == PLAYERS - 1):
                        m.d.sync += writing.eq(0)
                        m.next = "READY"

            with m.State("FETCHING"):
                m.d.sync += line.eq(plus_one(line))
                with m.If(at(Category.YAHTZEE)):
                    m.d.sync += self.has_fifty.eq(held.filled & total[:POINTS_BITS].any())
                with m.If(at(Sum.UPPER_TOTAL)):
                    m.d.sync += [self.upper.eq(total), posting.add.eq(0)]
                    m.next = "READY"
                with m.Else():
                    m.d.sync += self.unfilled.eq(Cat(self.unfilled[1:], ~held.filled))

            with m.State("CARRYING"):
                m.d.sync += posting.add.eq(1)
                with m.If(at(Sum.UPPER_TOTAL) & ~reaches(self.upper, target)):
                    m.d.sync += upper_bonus_due.eq(reaches(total[: len(self.upper)], target))

                with m.If(~at(Sum.ALL_ROUNDS)):
                    onward = tabulate(lambda n: CARRIED_TO.get(n, Sum.ALL_ROUNDS).value, line)
                    m.d.sync += line.eq(onward)
                with m.Elif(yahtzee_bonus_due):
                    m.d.sync += [line.eq(Sum.YAHTZEE_100S), posting.points.eq(YAHTZEE_BONUS)]
                    m.d.sync += yahtzee_bonus_due.eq(0)
                with m.Elif(upper_bonus_due):
                    m.d.sync += [line.eq(Sum.BONUS), posting.points.eq(upper_bonus)]
                    m.d.sync += upper_bonus_due.eq(0)
                with m.Else():
                    m.d.sync += [posting.add.eq(0), writing.eq(0)]
                    m.next = "READY"
        return m


class Leaders(wiring.Component):
    """Who is ahead in the match.

    Totals only grow, so it is enough to watch each new one go into the :class:`Ledger`, and to
    compare it with the best so far.

    Members
    -------
    step : In(1)
    posting : In(Posting)
    total : In(SUM_BITS)
        As the ledger has them.
    leaders : Out(3)
        A bit for each player whom nobody beats.
    """

    step: In(1)
    posting: In(Posting)
    total: In(SUM_BITS)
    leaders: Out(PLAYERS)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # The comparison takes a clock, and `total` still stands in the one after its step.
        posting, best = self.posting, Signal(SUM_BITS)
        at_all_rounds = posting.place.line == Sum.ALL_ROUNDS.value
        written = delayed(m, "written", self.step & posting.write & at_all_rounds)
        added = delayed(m, "added", posting.add)
        beats = delayed(m, "beats", exceeds(self.total, best))
        ties = delayed(m, "ties", self.total == best)
        player = delayed(m, "player", (1 << posting.place.seat)[:PLAYERS])

        with m.If(written):
            with m.If(~added):  # a wipe, for a new match
                m.d.sync += [best.eq(0), self.leaders.eq(0)]
            with m.Elif(beats):
                m.d.sync += [best.eq(self.total), self.leaders.eq(player)]
            with m.Elif(ties):
                m.d.sync += self.leaders.eq(self.leaders | player)
        return m
