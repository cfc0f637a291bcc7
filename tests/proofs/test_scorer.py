"""The scorer equals its specification for every legal input, by the judge of `yahtzee check`."""

import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from tests.needs import slow
from tests.own_parts import verdict_on
from tests.proofs.prover import Proof
from yahtzee_hdl import HouseRules, Scorer
from yahtzee_hdl.rules import HAND
from yahtzee_parts.check.specification import Specification, is_face
from yahtzee_parts.model.scoring import RULE_SETS

HOUSE = HouseRules(base="official", full_house=60, small_straight=1, large_straight=63, yahtzee=7)


@pytest.mark.parametrize("rules", ["handheld", slow("official"), "classic", HOUSE], ids=str)
def test_scorer(rules):
    assert verdict_on("scorer", Scorer(rules=rules), rules).right


class Inputs(wiring.Component):
    dice: In(HAND)
    unfilled: In(13)

    def elaborate(self, platform):
        return Module()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_dice_may_always_go_somewhere(rules):
    proof = Proof(given := Inputs())
    card = {"unfilled": given.unfilled, "has_fifty": 0}
    spec = Specification(proof.m, rules, dice=list(given.dice), category=0, **card)
    for die in given.dice:
        proof.assume(is_face(die))
    proof.claim("a way on", spec.allowed.any(), when=given.unfilled.any())
    proof.prove(depth=1)
    proof.reach(depth=1)
