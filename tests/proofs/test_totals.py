"""Proofs about the table game's totals and bonuses, for any offers and any order of play.

They are about the scorekeeper alone, a step at each clock; table_contracts.py says what they
assume. One player's card is watched. The solver picks which, so what holds for it holds for all.
Sums are taken in the ledger's 14 bits, which the highest match fits. Each total has a proof of its
own, as the solver takes far longer over all of them at once.
"""

import re

import pytest
from amaranth import Array, Cat, Const, Mux, Signal

from tests.hdl.simulation import drive
from tests.needs import slow
from tests.proofs.faults import inject
from tests.proofs.prover import NotInductive, Proof, Refuted
from tests.proofs.table_contracts import LedgerContract, ScorekeeperContract, within_five_dice
from yahtzee_hdl import Category, HouseRules
from yahtzee_hdl.rules import POINTS_BITS, UPPER
from yahtzee_hdl.table import scorekeeper
from yahtzee_hdl.table.ledger import SUM_BITS, Entry, Sum
from yahtzee_hdl.table.ports import PLAYERS

UPPER_TOTAL = "UPPER TOTAL is the sum of the upper lines"
LOWER_TOTAL = "LOWER TOTAL is the sum of the lower lines and the Yahtzee bonuses"
GRAND_TOTAL = "GRAND TOTAL is the sum of both totals and the upper bonus"
ALL_ROUNDS = "ALL ROUNDS is the sum of the match's grand totals"
UPPER_BONUS = "the upper bonus is 35, once, from 63 on"
YAHTZEE_BONUS = "the Yahtzee bonus is 100 for each entry that the scorer gave it to"

BUILT_WITH = HouseRules()
LINES = [*Category, *Sum]
LOWER = [line for line in Category if line not in UPPER]


def equal(left, right):
    return left[:SUM_BITS] == right[:SUM_BITS]


class CardProof(Proof):
    """The watched card, and the claims that need no arithmetic."""

    def __init__(self):
        super().__init__(keeper := scorekeeper.Scorekeeper(BUILT_WITH))
        m, past, claim = self.m, self.past, self.claim
        self.posting = posting = keeper.ledger.posting
        line, seat = posting.place.line, posting.place.seat
        self.ready, self.wiping, fetching, carrying = map(
            keeper.fsm.ongoing, ("READY", "WIPING", "FETCHING", "CARRYING")
        )

        # As a memory does, the card keeps whatever it holds through a reset.
        self.card = card = {n: Signal(Entry, name=n.name, reset_less=True) for n in LINES}
        self.player, self.pick, entry = Signal(2), self.free(2, "pick"), Signal(Entry)
        watched = (seat == self.player) & (line < len(LINES))
        self.contract = contract = ScorekeeperContract(
            m, keeper, step=1, watched=watched, entry=entry
        )
        self.ledger = LedgerContract(keeper.ledger, entry)
        self.assume(self.ledger.answers | ~watched)
        m.d.comb += entry.eq(Array(held.as_value() for held in card.values())[line])
        for n, held in card.items():
            with m.If(posting.write & watched & (line == n.value)):
                m.d.sync += held.eq(self.ledger.written)
        with m.If(~contract.dealt & ~self.wiping & (self.pick < PLAYERS)):
            m.d.sync += self.player.eq(self.pick)
        for _, holds, when in contract.terms:
            self.assume(holds | ~when)

        self.in_play = contract.dealt & ~self.wiping
        self.in_hand = contract.in_hand & (contract.holder == self.player)
        self.enters = keeper.pen.enter & (keeper.cards.player == self.player)
        self.carrying = carrying & watched

        chosen, offered = past(keeper.pen.category.as_value()), past(keeper.offer.points)
        claim(
            "an entry puts the offer's points on the chosen line",
            self.carrying & (line == chosen) & (posting.points == offered),
            when=past(self.enters),
        )
        yahtzee = card[Category.YAHTZEE]
        claim(
            "the scorer is told whether YAHTZEE has scored",
            keeper.has_fifty == yahtzee.filled & yahtzee.points[:POINTS_BITS].any(),
            when=self.in_hand & (self.ready | (line == Sum.UPPER_TOTAL.value)),
        )

        # The claims below make the induction go through.
        is_category = line < len(Category)
        claim("the watched card is a player's", self.player < PLAYERS)
        claim("it works on wiped cards", contract.dealt, when=carrying | contract.in_hand)
        claim("a card is in hand until its entry", self.ready | fetching, when=contract.in_hand)
        claim(
            "at rest it only pencils",
            ~posting.add & (~posting.write | is_category & ~posting.filled),
            when=self.ready,
        )
        only_reads = posting.add & ~posting.write & (posting.points == 0)
        claim(
            "fetching reads the card in hand",
            only_reads & contract.in_hand & (seat == contract.holder) & (line <= len(Category)),
            when=fetching,
        )
        fills = posting.write & posting.filled & within_five_dice(line, posting.points)
        claim(
            "carrying fills a category, and adds to sums",
            fills & (posting.add != is_category) & (line < len(LINES)),
            when=carrying,
        )
        clears = ~posting.add & (posting.points == 0) & (posting.filled != is_category)
        claim("wiping clears the players' lines", clears & (seat < PLAYERS), when=self.wiping)
        for n in LINES[:-1]:
            cleared = ~card[n].filled if n in Category else card[n].points == 0
            claim(f"{n.name} has been wiped", cleared, when=self.wiped_past(n))

    def wiped_past(self, n):
        place = self.posting.place
        return self.wiping & (place.as_value() > Cat(Const(n.value, len(place.line)), self.player))

    def carrying_to(self, n):
        return self.carrying & (self.posting.place.line == n.value)

    def claim_sum(self, name, n, expected, *, due=0):
        """Line `n` comes to `expected`, with what is being carried to it, and what is `due`."""
        points = self.card[n].points + Mux(self.carrying_to(n), self.posting.points, 0) + due
        self.claim(name, equal(points, expected), when=self.in_play)

    def tally(self, name, points, *, when):
        """A register that starts each round at 0, and gains `points`."""
        tally = Signal(SUM_BITS, name=name)
        with self.m.If(self.design.cards.wipe):
            self.m.d.sync += tally.eq(0)
        with self.m.Elif(when):
            self.m.d.sync += tally.eq(tally + points)
        self.claim(f"{name} starts at 0", tally == 0, when=self.wiping)
        return tally

    def sum_of(self, lines):
        """The sum of those of `lines` that are filled. In one piece it is too hard for the solver,
        so each line has a subtotal, which is proven to be the one above it plus that line."""
        above, entering = Const(0), Const(0)
        for n in lines:
            entering |= self.carrying_to(n)
            subtotal = self.tally(f"down_to_{n.name}", self.posting.points, when=entering)
            counted = Mux(self.card[n].filled, self.card[n].points, 0)
            self.claim(
                f"the subtotal at {n.name}", equal(subtotal, above + counted), when=self.in_play
            )
            above = subtotal
        return above


def upper_section(proof):
    card, line, due = proof.card, proof.posting.place.line, proof.find("upper_bonus_due")
    upper = card[Sum.UPPER_TOTAL].points
    proof.claim_sum(UPPER_TOTAL, Sum.UPPER_TOTAL, proof.sum_of(UPPER))
    proof.claim_sum(
        UPPER_BONUS, Sum.BONUS, Mux(upper >= 63, 35, 0), due=Mux(proof.carrying & due, 35, 0)
    )
    proof.cover("the upper bonus is earned", proof.ready & (card[Sum.BONUS].points != 0))

    bounded = (within_five_dice(Const(n.value), card[n].points) | ~card[n].filled for n in UPPER)
    proof.claim(
        "the upper total fits 7 bits", Cat(*bounded, upper <= 105).all(), when=proof.in_play
    )
    proof.claim(
        "it knows the upper total",
        proof.design.upper == upper,
        when=proof.in_hand & proof.ready | proof.carrying & (line <= Sum.UPPER_TOTAL.value),
    )
    proof.claim(
        "the upper bonus is due only on the way from the upper total",
        proof.design.fsm.ongoing("CARRYING") & (line > Sum.BONUS.value),
        when=due,
    )


def lower_section(proof):
    bonuses = proof.card[Sum.YAHTZEE_100S].points
    earned = proof.tally("earned", 100, when=proof.enters & proof.design.offer.bonus)
    due = Mux(proof.carrying & proof.find("yahtzee_bonus_due"), 100, 0)
    proof.claim_sum(LOWER_TOTAL, Sum.LOWER_TOTAL, proof.sum_of(LOWER) + bonuses)
    proof.claim_sum(YAHTZEE_BONUS, Sum.YAHTZEE_100S, earned, due=due)
    proof.cover("two Yahtzee bonuses are earned", proof.ready & (bonuses == 200))


def grand_total(proof):
    parts = (proof.card[n].points for n in (Sum.UPPER_TOTAL, Sum.BONUS, Sum.LOWER_TOTAL))
    proof.claim_sum(GRAND_TOTAL, Sum.GRAND_TOTAL, sum(parts))


def all_rounds(proof):
    m, cards, earlier = proof.m, proof.design.cards, Signal(SUM_BITS)
    grand, total = proof.card[Sum.GRAND_TOTAL].points, proof.card[Sum.ALL_ROUNDS].points
    with m.If(cards.wipe):
        m.d.sync += earlier.eq(earlier + grand)
    with m.If(proof.wiping & cards.first_round):
        m.d.sync += earlier.eq(0)
    proof.claim_sum(ALL_ROUNDS, Sum.ALL_ROUNDS, earlier + grand)
    proof.cover("a later round scores", proof.ready & (earlier != 0) & (grand != 0))

    proof.claim(
        "only a first round wipes ALL ROUNDS",
        (total == earlier) & ((total == 0) | ~cards.first_round),
        when=proof.wiped_past(Sum.ALL_ROUNDS) | proof.wiping & ~cards.first_round,
    )


def state(claims):
    claims(proof := CardProof())
    return proof


def two_rounds(proof):
    """The second player earns every bonus, with another player's entry in between."""
    keeper = proof.design
    cards, pen, ledger = keeper.cards, keeper.pen, keeper.ledger

    async def order(ctx, what):
        ctx.set(what, 1)
        while ctx.get(what | ~cards.ready):
            drive(
                ctx,
                ledger,
                held=Entry.from_bits(ctx.get(proof.ledger.held)),
                total=ctx.get(proof.ledger.total),
            )
            await ctx.tick()
            ctx.set(what, 0)

    async def witness(ctx):
        ctx.set(proof.pick, 1)
        first = [
            (1, Category.YAHTZEE, 50, 0),
            (1, Category.SIXES, 30, 1),
            (0, Category.SIXES, 18, 0),
            (1, Category.FIVES, 20, 0),
            (1, Category.FOURS, 12, 0),
            (1, Category.ACES, 1, 1),  # from 62 to 63
            (1, Category.TWOS, 4, 0),
        ]
        for entries in (first, [(1, Category.CHANCE, 17, 0)]):
            ctx.set(cards.first_round, entries is first)
            await order(ctx, cards.wipe)
            for player, category, points, bonus in entries:
                ctx.set(cards.player, player)
                await order(ctx, cards.fetch)
                ctx.set(pen.category, category)
                drive(ctx, keeper.offer, open=1, points=points, bonus=bonus)
                await order(ctx, pen.enter)
        await order(ctx, cards.fetch)

    return witness


@pytest.mark.parametrize(
    "claims", [slow(upper_section), slow(lower_section), slow(grand_total), all_rounds]
)
def test_the_totals_add_up_and_both_bonuses_come_when_due(claims):
    proof = state(claims)
    proof.prove(depth=1)
    proof.reach(witness=two_rounds(proof))


def skipping(line, to):
    return "CARRIED_TO", scorekeeper.CARRIED_TO | {line.value: to}


@pytest.mark.parametrize(
    ("constant", "value", "claims", "broken"),
    [
        ("BUILT_WITH", HouseRules(upper_bonus=36), upper_section, UPPER_BONUS),
        ("BUILT_WITH", HouseRules(upper_target=62), upper_section, UPPER_BONUS),
        ("BUILT_WITH", HouseRules(upper_target=64), upper_section, UPPER_BONUS),
        ("YAHTZEE_BONUS", 50, lower_section, YAHTZEE_BONUS),
        (*skipping(Category.FOURS, to=Sum.GRAND_TOTAL), upper_section, UPPER_TOTAL),
        (*skipping(Sum.YAHTZEE_100S, to=Sum.GRAND_TOTAL), lower_section, LOWER_TOTAL),
        (*skipping(Sum.BONUS, to=Sum.ALL_ROUNDS), grand_total, GRAND_TOTAL),
    ],
)
def test_each_claim_fails_on_a_broken_scorekeeper(monkeypatch, constant, value, claims, broken):
    monkeypatch.setitem(
        globals() if constant == "BUILT_WITH" else vars(scorekeeper), constant, value
    )
    proof = state(claims)
    with pytest.raises(Refuted, match=re.escape(broken)):
        proof.reach(witness=two_rounds(proof))


@pytest.mark.slow
def test_all_rounds_cannot_be_proven_if_every_round_wipes_it(monkeypatch):
    def wipe_every_line(m, keeper):
        with m.If(keeper.fsm.ongoing("WIPING")):
            m.d.comb += keeper.ledger.posting.write.eq(1)

    inject(monkeypatch, scorekeeper.Scorekeeper, wipe_every_line)
    proof = state(all_rounds)
    with pytest.raises(Refuted, match=ALL_ROUNDS):
        proof.reach(witness=two_rounds(proof))
    with pytest.raises(NotInductive, match="only a first round wipes"):
        proof.prove(depth=1)
