"""The ledger keeps its `LedgerContract`, whatever the screen reads meanwhile."""

import pytest
from amaranth import Const, Mux

from tests.proofs.faults import inject
from tests.proofs.prover import Proof, Refuted
from tests.proofs.table_contracts import LedgerContract, paced
from yahtzee_hdl.table.game import CLOCKS_PER_STEP
from yahtzee_hdl.table.ledger import Ledger, Place

ADDS = "it adds a posting to what its line holds"
KEEPS = "a line keeps what was last written on it"
HERE = {"seat": 2, "line": 18}


def state():
    ledger = Ledger()
    watched = ledger.entries.read_port(domain="comb")
    proof = Proof(ledger)
    past, posting, entry = proof.past, ledger.keeper.posting, watched.data

    # One line is watched. The solver picks which, so what holds for it holds for all.
    proof.place = place = proof.free(Place, "place")
    running = past(Const(1))  # for a clock since the reset
    proof.m.d.comb += watched.addr.eq(place)
    proof.assume((place.as_value() == past(place.as_value())) | ~running)
    proof.assume(paced(proof, ledger.step, posting) | ~ledger.step)

    contract, posted = LedgerContract(ledger.keeper, entry), ledger.step & (posting.place == place)
    kept = Mux(posted & posting.write, contract.written, entry.as_value())
    proof.claim(ADDS, contract.answers, when=posted)
    proof.claim(KEEPS, entry.as_value() == past(kept), when=running)
    return proof


def three_postings(proof):
    ledger = proof.design

    async def witness(ctx):
        ctx.set(proof.place, HERE)
        for add in (0, 1, 1):
            ctx.set(ledger.keeper.posting, {"place": HERE, "points": 5, "add": add, "write": 1})
            for clock in reversed(range(CLOCKS_PER_STEP)):
                ctx.set(ledger.step, clock == 0)
                await ctx.tick()

    return witness


@pytest.mark.slow
def test_it_adds_and_keeps_what_is_posted():
    proof = state()
    proof.prove(CLOCKS_PER_STEP)
    proof.reach(witness=three_postings(proof))


def forget_the_line(m, ledger):
    m.d.sync += ledger.keeper.held.eq(0)


def write_on_another_card(m, ledger):
    m.d.comb += ledger.entries.write_ports[0].addr[-1].eq(0)


@pytest.mark.parametrize(
    ("fault", "claim"), [(forget_the_line, ADDS), (write_on_another_card, KEEPS)]
)
def test_each_claim_fails_on_a_broken_ledger(monkeypatch, fault, claim):
    inject(monkeypatch, Ledger, fault)
    proof = state()
    with pytest.raises(Refuted, match=claim):
        proof.reach(witness=three_postings(proof))
