"""What lets the table game be proven in three parts.

                        proven in         assumed in
`paced`                 test_table.py     test_ledger.py
`LedgerContract`        test_ledger.py    test_table.py, test_totals.py
`ScorekeeperContract`   test_table.py     test_totals.py
"""

from amaranth import Cat, Const, Mux, Signal

from yahtzee_hdl import Category
from yahtzee_hdl.rules import DICE, UPPER
from yahtzee_hdl.table.game import CLOCKS_PER_STEP
from yahtzee_hdl.table.ledger import SUM_BITS


def paced(proof, step, posting):
    """Whether `posting` has stood for a step's clocks, with no `step` but in the last of them."""
    stood, posting = Const(1), posting.as_value()
    unchanged = (posting == proof.past(posting)) & proof.past(~step)
    for _ in range(CLOCKS_PER_STEP - 1):
        stood &= unchanged
        unchanged = proof.past(unchanged)
    return stood


class LedgerContract:
    """What a ledger's `port` does at a step, if `entry` is at the posting's place.

    Attributes
    ----------
    held, total : what it should answer
    answers : it does
    written : what a posting that writes leaves on its line
    """

    def __init__(self, port, entry):
        self.held = Mux(port.posting.add, entry.as_value(), 0)
        self.total = (self.held[:SUM_BITS] + port.posting.points)[:SUM_BITS]
        self.answers = (port.held.as_value() == self.held) & (port.total == self.total)
        self.written = Cat(port.total, port.posting.offered, port.posting.filled)


def within_five_dice(category, points):
    """Whether an upper category has no more points than five dice of its face."""
    return ~Cat(
        (category == line.value) & (points > DICE * face) for face, line in enumerate(UPPER, 1)
    ).any()


class ScorekeeperContract:
    """`keeper` moves at `step`. While `watched`, `entry` is the ledger's at the posting's place.

    Attributes
    ----------
    terms : the name, `holds` and `when` of each
    dealt : the cards have been wiped since the reset
    in_hand : the card of `holder` has been fetched, and has had no entry since
    """

    def __init__(self, m, keeper, *, step, watched, entry):
        cards, pen, offer = keeper.cards, keeper.pen, keeper.offer
        posting, wiping = keeper.ledger.posting, keeper.fsm.ongoing("WIPING")
        orders = [cards.wipe, cards.fetch, pen.pencil, pen.enter]
        category = pen.category.as_value()

        self.dealt, self.in_hand, self.holder = Signal(), Signal(), Signal.like(cards.player)
        self.was_wiping, self.was_first_round = Signal(), Signal()
        with m.If(step):
            m.d.sync += [self.was_wiping.eq(wiping), self.was_first_round.eq(cards.first_round)]
            with m.If(wiping):
                m.d.sync += self.dealt.eq(1)
            with m.If(cards.fetch):
                m.d.sync += [self.in_hand.eq(1), self.holder.eq(cards.player)]
            with m.If(cards.wipe | pen.enter):
                m.d.sync += self.in_hand.eq(0)

        terms = [
            (
                "only an open line is written on",
                ~entry.filled,
                watched & posting.write & ~wiping & (posting.place.line < len(Category)),
            ),
            ("orders come singly, when it is ready", cards.ready & (sum(orders) == 1), Cat(orders)),
            ("a reset is followed by a first round", cards.first_round, wiping & ~self.dealt),
            (
                "a wipe is for one round",
                cards.first_round == self.was_first_round,
                wiping & self.was_wiping,
            ),
            ("no card is fetched before a wipe", self.dealt, cards.fetch),
            ("only a category is open", category < len(Category), offer.open),
            (
                "an entry is on an open line of the card that was fetched",
                offer.open & self.in_hand & (cards.player == self.holder),
                pen.enter,
            ),
            ("an upper line counts five dice", within_five_dice(category, offer.points), pen.enter),
        ]
        self.terms = [(name, holds, step & when.any()) for name, holds, when in terms]
