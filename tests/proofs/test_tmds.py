"""A sink's decoder undoes the TMDS encoder, for any bytes in any order, and the line has no DC."""

import pytest
from amaranth import Cat, Signal, signed

from tests.hdl.io.dvi_sink import CONTROL_OF, decode
from tests.proofs.faults import inject
from tests.proofs.prover import Proof, Refuted
from yahtzee_hdl.io.tmds import TmdsEncoder


def encoder_proof():
    encoder = TmdsEncoder()
    proof = Proof(encoder)
    m, symbol = proof.m, encoder.symbol

    def sent(value):
        return proof.past(proof.past(value))

    started = sent(~proof.reset)
    visible, byte, control = map(sent, (encoder.visible, encoder.byte, encoder.control))
    proof.claim("decoding undoes encoding", Cat(decode(symbol)) == byte, when=visible)
    proof.claim("no byte looks like a control symbol", ~symbol.matches(*CONTROL_OF), when=visible)
    transitions = sum(symbol[:7] ^ symbol[1:8])
    proof.claim("a byte's bits change at most three times", transitions <= 3, when=visible)
    for code, value in CONTROL_OF.items():
        blanking = started & ~visible & (control == value)
        proof.claim(f"control symbol {value}", symbol == code, when=blanking)

    # Ones less zeros on the line, since the last blanking.
    disparity, before = Signal(signed(6)), Signal(signed(6))
    m.d.sync += before.eq(disparity)
    with m.If(visible):
        m.d.comb += disparity.eq(before + 2 * sum(symbol) - 10)
    proof.claim("the running disparity stays within 8", abs(disparity) <= 8, when=visible)
    proof.claim("the encoder counts it rightly", disparity == 2 * proof.find("running_disparity"))
    return proof


@pytest.mark.slow
def test_encoder():
    proof = encoder_proof()
    proof.prove(depth=4)
    proof.reach(depth=4)


def test_one_wrong_byte_is_found(monkeypatch):
    def fault(m, encoder):
        was_chosen, twin = Signal(), 0b01_0000_1111  # a balanced symbol, of another byte
        m.d.sync += was_chosen.eq(encoder.visible & (encoder.byte == 0x10))
        with m.If(was_chosen):
            m.d.sync += encoder.symbol.eq(twin)

    inject(monkeypatch, TmdsEncoder, fault)
    with pytest.raises(Refuted, match=r"^decoding undoes encoding$"):
        encoder_proof().prove(depth=4)
