"""The card's totals are the sums of its entries, for every game."""

import pytest
from amaranth import Cat, Mux, Signal

from tests.proofs.faults import Fault, unnoticed
from tests.proofs.prover import Proof
from yahtzee_hdl import Card, Category


def card_proof():
    card = Card()
    proof = Proof(card)
    m, category = proof.m, card.category.as_value()
    is_upper = category < 6

    # test_game.py proves that entries come like this, and are worth what the rules give.
    is_open = card.unfilled.bit_select(category, 1)
    possible = is_open & (card.points <= Mux(is_upper, 5 * (category + 1), 50))
    proof.assume(~card.enter | card.offered & possible & ~card.counting)

    upper, expected, entries = Signal(7), Signal(11), Signal(4)
    new_upper = upper + Mux(is_upper, card.points, 0)
    hundred, earned = Mux(card.hundred, 100, 0), Mux((upper < 63) & (new_upper >= 63), 35, 0)
    with m.If(card.enter):
        m.d.sync += [
            entries.eq(entries + 1),
            upper.eq(new_upper),
            expected.eq(expected + hundred + card.points + earned),
        ]
    digits = [card.total[low : low + 4] for low in range(0, len(card.total), 4)]
    total = sum(digit * 10**place for place, digit in enumerate(digits))

    proof.claim("the total is the entries and bonuses", total == expected, when=~card.counting)
    proof.claim("the total is decimal", Cat(digit < 10 for digit in digits).all())
    preview = Mux(card.offered & is_upper, card.points, 0)
    proof.claim(
        "the sub-total is the upper sum",
        card.sub_total == upper + preview,
        when=possible | ~card.offered,
    )
    proof.cover("the upper bonus", ~card.counting & (upper >= 63))
    proof.cover("a thousand", ~card.counting & digits[3])

    # Sums in two number bases are slow work for a SAT solver. So one lemma changes the base, and
    # another adds, in the same order as `expected` does.
    counted = Signal(11)
    m.d.sync += counted.eq(Mux(card.enter, counted + hundred, counted + card.owed.any()))
    proof.claim("lemma: the total in binary", total == counted)
    due = Mux(card.bonus_due, 35, 0)
    proof.claim("lemma: what is not counted is owed", counted + card.owed + due == expected)

    filled = ~card.unfilled
    proof.claim("lemma: the upper sum", card.upper == upper)
    proof.claim("lemma: the upper bonus is earned", upper >= 63, when=card.bonus_paid)
    proof.claim("lemma: at most 105", upper <= sum(filled[n] * 5 * (n + 1) for n in range(6)))
    proof.claim("lemma: the entries", entries == sum(filled))
    proof.claim("lemma: under 2,000", expected <= 150 * entries + Mux(upper >= 63, 35, 0))
    return proof


@pytest.mark.slow
def test_card():
    proof = card_proof()
    card = proof.design

    async def witness(ctx):
        ctx.set(card.offered, 1)
        ctx.set(card.hundred, 1)
        for category in Category:
            ctx.set(card.category, category)
            ctx.set(card.points, min(5 * (category.value + 1), 30))
            ctx.set(card.enter, 1)
            await ctx.tick()
            ctx.set(card.enter, 0)
            await ctx.tick().repeat(70)

    proof.prove(depth=1)
    proof.reach(witness=witness)


def dropped_carry(m, card):
    with m.If(card.total == 0x0999):
        m.d.sync += card.total[12].eq(0)


def nine_becomes_ten(m, card):
    with m.If(card.owed.any() & (card.total == 0x0129)):
        m.d.sync += card.total.eq(0x012A)


def bonus_at_62(m, card):
    with m.If((card.upper == 62) & ~card.bonus_paid & ~card.counting & ~card.enter):
        m.d.sync += [card.bonus_paid.eq(1), card.owed.eq(1)]


def chance_goes_upper(m, card):
    with m.If(card.offered & (card.category == Category.CHANCE)):
        m.d.comb += card.sub_total.eq(card.upper + card.points)


FAULTS = [
    Fault(Card, dropped_carry, "the total is the entries and bonuses"),
    Fault(Card, nine_becomes_ten, "the total is decimal"),
    Fault(Card, bonus_at_62, "the total is the entries and bonuses", clocks=2),
    Fault(Card, chance_goes_upper, "the sub-total is the upper sum"),
]


@pytest.mark.slow
def test_each_fault_breaks_its_claim(monkeypatch):
    assert unnoticed(monkeypatch, card_proof, FAULTS) == []
