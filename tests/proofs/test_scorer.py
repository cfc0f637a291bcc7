"""The scorer equals its specification for every legal input."""

import pytest

from tests.needs import slow
from tests.proofs.faults import inject
from tests.proofs.prover import Proof, Refuted
from tests.proofs.specification import Specification, is_face, mask
from yahtzee_hdl import Category, Scorer
from yahtzee_sim.check.scoring import RULE_SETS


def scorer_proof(rules):
    scorer = Scorer(rules=rules)
    proof = Proof(scorer)
    category = scorer.category.as_value()
    spec = Specification(
        proof.m,
        rules,
        dice=list(scorer.dice),
        category=category,
        unfilled=scorer.unfilled,
        has_fifty=scorer.has_fifty,
    )

    for die in scorer.dice:
        proof.assume(is_face(die))
    proof.assume(category < len(Category))
    proof.assume(~(scorer.has_fifty & (scorer.unfilled & mask("yahtzee")).any()))

    proof.claim("allowed", scorer.allowed == spec.allowed.bit_select(category, 1))
    proof.claim("points", scorer.points == spec.points, when=scorer.allowed)
    proof.claim("open", scorer.open == scorer.unfilled.bit_select(category, 1))
    proof.claim("joker", scorer.joker == spec.joker)
    proof.claim("bonus", scorer.bonus == spec.bonus)
    proof.claim("automatic", scorer.automatic == spec.automatic)
    proof.claim("a way on", spec.allowed.any(), when=scorer.unfilled.any())

    for each in Category:
        scores = scorer.allowed & (scorer.category == each) & scorer.points.any()
        proof.cover(f"points in {each.label}", scores)
    if rules != "classic":
        proof.cover("an open category is refused", scorer.open & ~scorer.allowed)
        proof.cover("a Joker with the Yahtzee bonus", scorer.joker & scorer.bonus)
        proof.cover("a Joker without it", scorer.joker & ~scorer.bonus)
    if rules == "handheld":
        proof.cover("the automatic 50", scorer.automatic)
    return proof


@pytest.mark.parametrize("rules", [slow(r) if r == "official" else r for r in RULE_SETS])
def test_scorer(rules):
    proof = scorer_proof(rules)
    proof.prove(depth=1)
    proof.reach(depth=1)


def test_one_wrong_input_in_a_billion_is_found(monkeypatch):
    def fault(m, scorer):
        with m.If((scorer.dice.as_value() == 0o14263) & (scorer.unfilled == 0x0A35)):
            with m.If((scorer.category == Category.SMALL_STRAIGHT) & scorer.has_fifty):
                m.d.comb += scorer.points.eq(0)

    inject(monkeypatch, Scorer, fault)
    with pytest.raises(Refuted, match=r"^points$"):
        scorer_proof("handheld").prove(depth=1)
