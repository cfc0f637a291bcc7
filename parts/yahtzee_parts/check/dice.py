"""The judge of dice. It takes every face that they offer after a reset, and counts."""

from itertools import product, repeat

import numpy as np
from numpy.typing import NDArray

from yahtzee_hdl.rules import DICE

from ..network import LutNetwork
from .chi_square import counts_of, p_value
from .simulator import simulator
from .verdict import Marks, Stimulus, Wrong

__all__ = ["DICE_TESTS", "judge_dice"]

DICE_TESTS = ("supply", "period", "faces", "neighbours", "hands", "rolls")

Faces = NDArray[np.uint8]

#: A million faces show the bias of eight bits modulo 6. The fewest give each hand five chances.
MOST_FACES, FEWEST_FACES = 1_000_000, 200_000
#: Between those, a source gets so many clocks times LUTs and flip-flops: some seconds.
WORK = 400_000_000
MOST_CLOCKS_A_FACE = 32
BATCH = 10_000  # clocks
#: A fault in the counts has no one clock, so its waveform has the first so many.
SHOWN_CLOCKS = 200

#: A p-value this near to 0 fails, and so does one this near to 1: dice can be too even. There are
#: 28 tests, so a fair source fails less than once in a million.
ALPHA = 1e-8
#: So many faces in a row never come twice by chance.
ECHO = 64
#: With a shorter period than this, the counts say nothing more.
TINY_PERIOD = 2000


def judge_dice(network: LutNetwork, marks: Marks) -> str:
    """A fault names its likely cause."""
    if not (drawn := _draw(network, marks)):
        return ""
    period = len(drawn) - ECHO - drawn.rfind(drawn[-ECHO:], 0, -1)
    faces, shown = np.frombuffer(drawn, np.uint8), _after_a_reset(SHOWN_CLOCKS)
    if period <= len(drawn) - ECHO:
        with marks.test(shown, "period"):
            _refuse_period(faces[-period:])
    rolls = faces[: len(faces) - len(faces) % (2 * DICE)].reshape(-1, DICE)
    with marks.test(shown, "faces"):
        _judge_faces(faces)
    with marks.test(shown, "neighbours"):
        _judge_neighbours(faces)
    with marks.test(shown, "hands"):
        _judge_hands(rolls)
    with marks.test(shown, "rolls"):
        _judge_rolls(rolls[0::2], rolls[1::2])
    return f"Right: {len(faces):,} faces are fair singly, in hands, and from roll to roll."


def _after_a_reset(clocks: int) -> Stimulus:
    return Stimulus(("rst",), [(1,), *repeat((0,), clocks)])


def _draw(network: LutNetwork, marks: Marks) -> bytes:
    """The faces. A source that gives no good supply of them fails every test."""
    step = simulator(network, ["rst"], ["face", "valid", "face_x", "valid_x"])
    step((1, 1))
    faces, clocks = bytearray(), 0
    affordable = WORK // (1 + len(network.luts) + len(network.flip_flops))
    while len(faces) < (MOST_FACES if clocks < affordable else FEWEST_FACES):
        for face, valid, face_x, valid_x in map(step, repeat((1, 0), BATCH)):
            clocks += 1
            if valid_x or (valid and not 1 <= face <= 6) or (valid and face_x):
                wrong = Wrong(
                    f"Face number {len(faces) + 1:,} after the reset is {face}, which is out of"
                    " range. While valid is high, face must be 1 to 6."
                )
                if valid_x or face_x:
                    port = "valid" if valid_x else "face"
                    wrong = Wrong(
                        f"{port} is X or Z in clock {clocks:,} after the reset", is_x=True
                    )
                marks.fail(wrong, _after_a_reset(clocks), *DICE_TESTS)
                return b""
            if valid:
                faces.append(face)
        if len(faces) < clocks // MOST_CLOCKS_A_FACE - 100:  # with room for a slow start
            wrong = Wrong(
                f"valid is high in {len(faces):,} of the first {clocks:,} clocks, and a game needs "
                f"a face in every {MOST_CLOCKS_A_FACE}. Is a register stuck, as an LFSR is at 0?"
            )
            marks.fail(wrong, _after_a_reset(SHOWN_CLOCKS), *DICE_TESTS)
            return b""
    return bytes(faces[:MOST_FACES])


def _refuse_period(faces: Faces) -> None:
    """``faces`` are one period. A fault within it says more than the period itself."""
    repeats = f"The faces repeat after {len(faces):,}: that is a short period."
    if len(faces) > TINY_PERIOD:
        try:
            _judge_faces(faces)
            _judge_neighbours(faces)
        except Wrong as wrong:
            raise Wrong(f"{wrong} {repeats}") from None
    advice = "Keep 31 bits or more, with maximal taps, and start from a state that it can leave."
    raise Wrong(f"{repeats} {advice}")


def _judge_faces(faces: Faces) -> None:
    counts = counts_of(faces)
    if p_value(counts) < ALPHA:
        shares = ", ".join(f"{count / len(faces):.1%}" for count in counts)
        raise Wrong(
            f"The faces 1 to 6 come up {shares} of the time, and each should 16.7%. The likely "
            "trap is a modulo: no power of two divides by 6. Drop the spare values, with valid low."
        )


def _judge_neighbours(faces: Faces) -> None:
    pairs = faces[: len(faces) - len(faces) % 2].reshape(-1, 2)
    counts = counts_of(*pairs.T)
    if p_value(counts) < ALPHA:
        raise Wrong(
            f"One face gives the next away: {_oddest(counts)}. The likely trap is bits shared "
            "between faces: shift three new bits in for each one."
        )


def _judge_hands(rolls: Faces) -> None:
    counts = counts_of(*rolls.T)
    chance = p_value(counts)
    if chance < ALPHA:
        hand = " ".join(str(face + 1) for face in np.unravel_index(counts.argmax(), [6] * DICE))
        raise Wrong(
            f"Whole hands are uneven: {np.count_nonzero(counts):,} of the 7,776 come up, and "
            f"{hand} does {counts.max():,} times, for an expected {counts.mean():.0f}. The likely "
            "trap is bits shared between the faces of a hand."
        )
    if chance > 1 - ALPHA:
        raise Wrong(
            "Whole hands come up too evenly for chance, as if they were dealt from a pack. The "
            "likely trap is a short period, or a counter."
        )


def _judge_rolls(before: Faces, after: Faces) -> None:
    for old, new in product(range(DICE), repeat=2):
        counts = counts_of(before[:, old], after[:, new])
        if p_value(counts) < ALPHA:
            raise Wrong(
                f"One roll gives the next away. From die {old + 1} to die {new + 1} of the next "
                f"roll, {_oddest(counts)}. The likely trap is bits shared between rolls, or too "
                "few taps."
            )


def _oddest(counts: NDArray[np.intp]) -> str:
    """Of 36 counts of pairs, the one that is furthest from its due."""
    table = counts.reshape(6, 6) / counts.reshape(6, 6).sum(axis=1, keepdims=True).clip(1)
    first, second = np.unravel_index(abs(table - 1 / 6).argmax(), table.shape)
    share = table[first, second]
    return f"a {first + 1} is followed by a {second + 1} {share:.1%} of the time, and not 16.7%"
