"""The checker of dice, on fair sources and on planted faults."""

import random

import pytest

from tests.needs import slow
from tests.own_parts import DICE, edited, verdict_on
from yahtzee_hdl import LfsrDice
from yahtzee_parts.check import dice
from yahtzee_parts.check.verdict import Marks

FACE = "assign face = state[2:0];"
STEP = "state <= next;"
LFSR_16 = "state <= {state[12:0], state[15:13] ^ state[14:12] ^ state[12:10] ^ state[3:1]};"
ONE_SHIFT = "state <= {state[14:0], state[15] ^ state[14] ^ state[12] ^ state[3]};"


@pytest.mark.slow
@pytest.mark.parametrize(
    "edits",
    [(), ("face != 7", "face != 7 && state[5:3] == 0")],
    ids=["xorshift", "seldom valid"],
)
def test_a_fair_source_passes(edits):
    assert verdict_on("dice", edited(DICE, *edits)).right


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ((" && face != 7", ""), ["is 7", "out of range"]),
        (("32'h2545f491", "0"), ["valid is high in 0 of", "stuck"]),
        slow((FACE, "assign face = state[2:0] % 6 + 1;"), ["25.0%", "12.5%", "modulo"]),
        slow((FACE, "assign face = state[7:0] % 8'd6 + 3'd1;"), ["16.8%", "16.4%", "modulo"]),
        slow((STEP, LFSR_16), ["short period"]),
        slow((STEP, ONE_SHIFT), ["bits shared", "repeat after 49,152"]),
    ],
    ids=["range", "stuck", "3 bits modulo 6", "8 bits modulo 6", "16 bits", "two causes"],
)
def test_the_verdict_names_the_cause(edits, words):
    verdict = verdict_on("dice", edited(DICE, *edits))
    assert not verdict.right and [each for each in words if each not in verdict.text] == []


@pytest.mark.slow
@pytest.mark.parametrize("stride", [1, 2])
def test_our_lfsr_is_wrong_with_too_few_shifts_a_face(stride):
    assert "bits shared between faces" in verdict_on("dice", LfsrDice(stride=stride)).text


def fair(seed):
    return random.Random(seed).choices(range(1, 7), k=dice.FEWEST_FACES)


def faults_in(monkeypatch, faces):
    monkeypatch.setattr(dice, "_draw", lambda network, marks: bytes(faces))
    dice.check_dice(None, marks := Marks())
    return {name: str(fault) for name, fault in marks.faults.items()}


def test_true_chance_passes(monkeypatch, full):
    for seed in range(100 if full else 5):
        assert faults_in(monkeypatch, fair(seed)) == {}


@pytest.mark.parametrize(
    ("lag", "verdict"),
    [(3, "Whole hands are uneven"), (7, "From die 1 to die 3 of the next roll")],
)
def test_a_face_that_often_comes_back_is_found(monkeypatch, lag, verdict):
    faces = fair(1)
    for at in range(0, len(faces) - lag, 20):
        faces[at + lag] = faces[at]
    assert verdict in next(iter(faults_in(monkeypatch, faces).values()))


def test_hands_dealt_from_a_pack_are_too_even(monkeypatch):
    pack = [[1 + number // 6**die % 6 for die in range(5)] for number in range(6**5)] * 6
    random.Random(1).shuffle(pack)
    assert "too evenly" in faults_in(monkeypatch, [face for hand in pack for face in hand])["hands"]
