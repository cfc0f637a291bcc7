"""The whole handheld, with its pins free: the game gets what its proof assumes, and the glass
gets no DC."""

import pytest
from amaranth import Cat, Mux

from tests.proofs.faults import inject
from tests.proofs.prover import NotInductive, Proof, Refuted
from tests.proofs.specification import is_face
from yahtzee_hdl import Handheld
from yahtzee_hdl.handheld.timebase import Timebase


def handheld_proof(clock_hz):
    top = Handheld(clock_hz=clock_hz)
    proof = Proof(top)
    core, game, past = top.core, top.core.game, proof.past

    pressed = game.buttons.pressed.as_value().any()
    proof.claim(
        "presses come on a step, when it is ready",
        game.ticks.step & game.buttons.ready,
        when=pressed,
    )
    proof.claim("the dice source gives faces", is_face(game.source.face), when=game.source.valid)

    status = game.status.as_value()
    proof.claim(
        "the status changes only on a step", status == past(status), when=past(~game.ticks.step)
    )

    # Within a pair of phases, each segment's voltage keeps its size, and turns its sign with the
    # phase. A released common is at half supply, so there the segment line alone must turn.
    odd = core.phase[0]
    pins = Cat(top.seg, top.com)
    dark = top.com_oe.all() & (pins == 0)
    pattern = Cat(top.com_oe, dark, Mux(odd & ~dark, ~pins, pins))
    proof.claim(
        "a pair's phases mirror each other", pattern == past(pattern), when=past(~core.step)
    )
    proof.cover("a lit pair turns", ~dark & odd & past(~odd))

    proof.claim("a pair ends as its odd phase does", past(core.step) == (past(odd) & ~odd))
    return proof


@pytest.mark.parametrize("clock_hz", [pytest.param(1024, marks=pytest.mark.full), 32768])
def test_handheld(clock_hz):
    proof = handheld_proof(clock_hz)

    async def witness(ctx):
        ctx.set(proof.design.btn_roll, 1)
        await ctx.tick().repeat(clock_hz // 32)

    proof.prove(depth=1)
    proof.reach(witness=witness)


@pytest.mark.full
def test_a_flash_that_changes_within_a_pair_is_found(monkeypatch):
    def fault(m, timebase):
        m.d.comb += timebase.flash.eq(timebase.phase[0])

    inject(monkeypatch, Timebase, fault)
    with pytest.raises((Refuted, NotInductive), match="mirror"):
        handheld_proof(1024).prove(depth=1)
