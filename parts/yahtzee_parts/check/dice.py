"""The checker of a dice source. It collects faces after a reset, and tests their statistics."""

from itertools import product, repeat

import numpy as np
from numpy.typing import NDArray

from yahtzee_hdl.rules import DICE

from ..network import LutNetwork
from .chi_square import counts_of, p_value
from .simulator import initial_state, simulator
from .verdict import Marks, Stimulus, Wrong, unknown_output

__all__ = ["DICE_TESTS", "check_dice"]

DICE_TESTS = ("supply", "period", "faces", "neighbours", "hands", "rolls")

Faces = NDArray[np.uint8]

#: A million faces are enough to show the small bias of eight bits modulo 6. With the fewest, each
#: hand is expected five times, which a chi-square test needs.
MOST_FACES, FEWEST_FACES = 1_000_000, 200_000
#: A large source is slow to simulate. Once it has given the fewest faces, it is stopped when its
#: clocks times its cells reach this number.
WORK = 400_000_000
MOST_CLOCKS_A_FACE = 32
BATCH = 10_000  # clocks
#: A statistical fault does not happen at one clock, so its waveform shows this many from the start.
SHOWN_CLOCKS = 200

#: The significance of each test. There are 28 tests, so a fair source fails less than once in a
#: million. Hands also fail with a p-value this near to 1, because they can be too even.
ALPHA = 1e-8
#: If a run of this many faces comes twice, the source has a period: chance would never do that.
RUN = 64
#: A period shorter than this has too few faces for statistics.
TINY_PERIOD = 2000


def check_dice(network: LutNetwork, marks: Marks) -> str:
    """Record the faults in ``marks``, each with its likely cause."""
    if not (drawn := _draw(network, marks)):
        return ""
    period = len(drawn) - RUN - drawn.rfind(drawn[-RUN:], 0, -1)
    faces, shown = np.frombuffer(drawn, np.uint8), _after_a_reset(SHOWN_CLOCKS)
    if period <= len(drawn) - RUN:  # the last run was also found earlier
        with marks.test(shown, "period"):
            _refuse_period(faces[-period:])
    rolls = faces[: len(faces) - len(faces) % (2 * DICE)].reshape(-1, DICE)
    with marks.test(shown, "faces"):
        _check_faces(faces)
    with marks.test(shown, "neighbours"):
        _check_neighbours(faces)
    with marks.test(shown, "hands"):
        _check_hands(rolls)
    with marks.test(shown, "rolls"):
        _check_rolls(rolls[0::2], rolls[1::2])
    return f"Right: {len(faces):,} faces are fair singly, in hands, and from roll to roll."


def _after_a_reset(clocks: int) -> Stimulus:
    return Stimulus(("rst",), [(1,), *repeat((0,), clocks)])


def _draw(network: LutNetwork, marks: Marks) -> bytes:
    """Reset the source, and collect its faces. If it cannot supply them, it fails every test."""
    step = simulator(network, ["rst"], ["face", "valid"])
    _, _, state = step(initial_state(network), 1)
    faces, clocks = bytearray(), 0
    affordable = WORK // (1 + len(network.luts) + len(network.flip_flops))
    while len(faces) < (MOST_FACES if clocks < affordable else FEWEST_FACES):
        for _ in range(BATCH):
            (face, valid), (face_x, valid_x), state = step(state, 0)
            clocks += 1
            if valid_x or (valid and (face_x or not 1 <= face <= 6)):
                if valid_x or face_x:
                    wrong = unknown_output("valid" if valid_x else "face", clocks)
                else:
                    wrong = Wrong(
                        f"Face number {len(faces) + 1:,} after the reset is {face}, which is out"
                        " of range. While valid is high, face must be 1 to 6."
                    )
                marks.fail(wrong, _after_a_reset(clocks), *DICE_TESTS)
                return b""
            if valid:
                faces.append(face)
        if len(faces) < clocks // MOST_CLOCKS_A_FACE - 100:  # the 100 allows for a slow start
            wrong = Wrong(
                f"valid is high in {len(faces):,} of the first {clocks:,} clocks, but a game needs "
                f"one in {MOST_CLOCKS_A_FACE}. Is a register stuck? An XOR LFSR never leaves 0."
            )
            marks.fail(wrong, _after_a_reset(SHOWN_CLOCKS), *DICE_TESTS)
            return b""
    return bytes(faces[:MOST_FACES])


def _refuse_period(faces: Faces) -> None:
    """``faces`` are one period. If they are also unfair, the message says that first."""
    repeats = f"The faces repeat after {len(faces):,}: that is a short period."
    if len(faces) > TINY_PERIOD:
        try:
            _check_faces(faces)
            _check_neighbours(faces)
        except Wrong as wrong:
            raise Wrong(f"{wrong} {repeats}") from None
    advice = "Use an LFSR of 31 bits or more, with maximal taps and a seed that does not lock it."
    raise Wrong(f"{repeats} {advice}")


def _check_faces(faces: Faces) -> None:
    counts = counts_of(faces)
    if p_value(counts) < ALPHA:
        shares = ", ".join(f"{count / len(faces):.1%}" for count in counts)
        raise Wrong(
            f"The faces 1 to 6 come up {shares} of the time, but each should be 16.7%. The "
            "likely cause is a modulo: no power of two is a multiple of 6. Keep valid low for the "
            "values that are left over."
        )


def _check_neighbours(faces: Faces) -> None:
    pairs = faces[: len(faces) - len(faces) % 2].reshape(-1, 2)
    counts = counts_of(*pairs.T)
    if p_value(counts) < ALPHA:
        raise Wrong(
            f"One face predicts the next: {_oddest(counts)}. The likely cause is bits shared "
            "between faces: shift three new bits in for each one."
        )


def _check_hands(rolls: Faces) -> None:
    counts = counts_of(*rolls.T)
    chance = p_value(counts)
    if chance < ALPHA:
        hand = " ".join(str(face + 1) for face in np.unravel_index(counts.argmax(), [6] * DICE))
        raise Wrong(
            f"Whole hands are uneven: {np.count_nonzero(counts):,} of the 7,776 come up, and "
            f"{hand} comes up {counts.max():,} times instead of about {counts.mean():.0f}. The "
            "likely cause is bits shared between the faces of a hand."
        )
    if chance > 1 - ALPHA:
        raise Wrong(
            "Whole hands come up too evenly to be random. The likely cause is a short period, or a "
            "counter."
        )


def _check_rolls(before: Faces, after: Faces) -> None:
    for old, new in product(range(DICE), repeat=2):
        counts = counts_of(before[:, old], after[:, new])
        if p_value(counts) < ALPHA:
            raise Wrong(
                f"One roll predicts the next. From die {old + 1} to die {new + 1} of the next "
                f"roll, {_oddest(counts)}. The likely cause is bits shared between rolls, or too "
                "few taps."
            )


def _oddest(counts: NDArray[np.intp]) -> str:
    """Describe the pair of faces whose share is furthest from one in six."""
    table = counts.reshape(6, 6) / counts.reshape(6, 6).sum(axis=1, keepdims=True).clip(1)
    first, second = np.unravel_index(abs(table - 1 / 6).argmax(), table.shape)
    share = table[first, second]
    return f"a {first + 1} is followed by a {second + 1} {share:.1%} of the time, not 16.7%"
