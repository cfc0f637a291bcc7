"""The prover says no when it should."""

import pytest
from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from tests.proofs.faults import Fault, unnoticed
from tests.proofs.prover import NotInductive, Proof, Refuted, Unreached


class Decade(wiring.Component):
    up: In(1)
    nine: Out(1)

    def elaborate(self, platform):
        m = Module()
        count = Signal(4)
        m.d.comb += self.nine.eq(count == 9)
        with m.If(self.up):
            m.d.sync += count.eq(Mux(self.nine, 0, count + 1))
        return m


def decade_proof():
    proof = Proof(Decade())
    proof.claim("below ten", proof.find("count") < 10)
    proof.claim(
        "wraps", proof.find("count") == 0, when=proof.past(proof.design.up & proof.design.nine)
    )
    return proof


@pytest.fixture
def proof():
    return decade_proof()


def counting(proof, clocks):
    async def witness(ctx):
        ctx.set(proof.design.up, 1)
        await ctx.tick().repeat(clocks)

    return witness


def test_true_claims_are_proven_and_reached(proof):
    proof.prove()
    proof.reach(depth=11)
    proof.reach(witness=counting(proof, 11))


def test_a_shallow_failure_is_refuted(proof):
    proof.claim("never one", proof.find("count") != 1)
    with pytest.raises(Refuted, match=r"^never one$"):
        proof.prove()


def test_a_failure_beyond_the_depth_is_no_proof(proof):
    proof.claim("never nine", ~proof.design.nine)
    with pytest.raises(NotInductive, match=r"^never nine$"):
        proof.prove()
    with pytest.raises(Refuted, match=r"^never nine$"):
        proof.reach(witness=counting(proof, 11))


def test_the_reset_is_free(proof):
    proof.claim("no reset", ~proof.reset)
    with pytest.raises(Refuted, match=r"^no reset$"):
        proof.prove()


def test_a_cover_beyond_reach_fails(proof):
    with pytest.raises(Unreached, match=r"^wraps$"):
        proof.reach(depth=10, witness=counting(proof, 10))


def test_an_assumption_cannot_hide_a_claim(proof):
    proof.assume(~proof.design.up)
    with pytest.raises(Unreached, match=r"^wraps$"):
        proof.reach(depth=12)
    with pytest.raises(AssertionError, match="breaks an assumption"):
        proof.reach(witness=counting(proof, 11))


def test_a_fault_counts_only_if_it_breaks_the_claim_that_it_names(monkeypatch):
    def runs_on(m, decade):
        m.d.comb += decade.nine.eq(0)

    def harmless(m, decade):
        pass

    def names_another_claim(m, decade):
        runs_on(m, decade)

    faults = [
        Fault(Decade, runs_on, "below ten"),
        Fault(Decade, harmless, "below ten", clocks=2),
        Fault(Decade, names_another_claim, "wraps"),
    ]
    assert unnoticed(monkeypatch, decade_proof, faults) == ["harmless", "names_another_claim"]
