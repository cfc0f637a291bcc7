"""The LFSR's period and its remaining bias, by algebra and by counting every state."""

from collections import Counter

import numpy as np
import pytest
from amaranth import Cat, Const

from tests.benches.dice.algebra import exact_hands, independent_draws, is_maximal
from tests.proofs.prover import Proof
from yahtzee_hdl import LfsrDice
from yahtzee_hdl.lfsr import shift_int

TAPS = LfsrDice.TAPS
PERIOD = 2**31 - 1
HANDHELD_STRIDES = [3 * 4, 3 * 128]  # shifts a step, at 1,024 Hz and at 32,768 Hz


@pytest.mark.parametrize("stride", [1, 2, 3])
def test_the_gateware_is_this_polynomial(stride):
    """Inverted, the state follows the linear recurrence of the taps, on every clock."""
    dice = LfsrDice(stride=stride)
    proof = Proof(dice)
    proof.m.d.comb += dice.seed.eq(proof.free(31, "seed"))
    bits = list(proof.past(~dice.state))
    for _ in range(stride):
        bits = [Cat(bits[tap - 1] for tap in TAPS).xor(), *bits[:-1]]
    proof.assume(~dice.seed.all())
    proof.claim("the recurrence", ~dice.state == Cat(bits), when=proof.past(Const(1)))
    proof.claim("it never locks up", ~dice.state.all())
    proof.claim("a face is the three newest bits", dice.face == dice.state[:3])
    proof.claim("0 and 7 are rejected", dice.valid == ~dice.state[:3].matches(0, 7))
    proof.prove(depth=1)
    proof.reach(depth=2)


def test_the_polynomial_is_primitive():
    assert max(TAPS) == LfsrDice.WIDTH == 31
    assert is_maximal(TAPS)


@pytest.mark.parametrize("stride", [2, 3, *HANDHELD_STRIDES])
def test_the_stride_keeps_the_period(stride):
    assert is_maximal(TAPS, stride)


def test_the_algebra_can_say_no():
    assert not is_maximal((31, 26, 24, 22))
    assert not is_maximal((4, 3, 2, 1))  # irreducible, but with a period of 5
    assert is_maximal((32, 22, 2, 1))
    assert not is_maximal((32, 22, 2, 1), stride=3)  # 3 divides 2**32 - 1
    assert independent_draws(TAPS, stride=1) == 1


@pytest.mark.parametrize("stride", [3, *HANDHELD_STRIDES])
def test_nine_draws_in_a_row_are_independent(stride):
    assert independent_draws(TAPS, stride) >= 9


@pytest.mark.parametrize("clocks", [4, 7])
def test_the_count_of_hands_agrees_with_stepping_a_small_lfsr(clocks):
    taps, state, draws = (13, 4, 3, 1), 0, []
    for _ in range(2**13 + 100):
        draws.append(0)
        for _ in range(clocks):
            for _ in range(3):
                state = shift_int(state, taps)
            draws[-1] = state & 7 if 1 <= state & 7 <= 6 else draws[-1]
    throws = ([d - 1 for d in draws[at : at + 100] if d] for at in range(2**13 - 1))
    expected = Counter(sum(faces[die] * 6**die for die in range(5)) for faces in throws)
    assert exact_hands(taps, clocks, block=512).tolist() == [expected[n] for n in range(6**5)]


@pytest.mark.slow
@pytest.mark.parametrize(("clocks", "limit"), [(4, 0.0018), (128, 0.002)])
def test_the_remaining_bias(clocks, limit):
    """The figures of docs/dice.md."""
    counts = exact_hands(TAPS, clocks)
    assert counts.sum() == PERIOD
    by_die = counts.reshape([6] * 5)
    faces = np.array([np.moveaxis(by_die, die, 0).reshape(6, -1).sum(1) for die in range(5)])
    hand_bias = np.abs(counts / PERIOD * 6**5 - 1).max()
    face_bias = np.abs(faces / PERIOD * 6 - 1).max()
    print(f"{clocks} clocks: a hand is off by at most {hand_bias:.2e}, a face by {face_bias:.2e}")
    assert hand_bias < limit
    assert face_bias < 1e-6
