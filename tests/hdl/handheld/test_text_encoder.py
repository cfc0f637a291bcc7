"""A whole game, read as text off the VIM-878's pins, beside one on the original's glass."""

import pytest

from tests.hdl.io.vim878_glass import text_of
from tests.hdl.simulation import decimal, simulate
from tests.needs import needs
from yahtzee_hdl import Rules
from yahtzee_hdl.handheld.text_encoder import TextEncoder
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.handheld.device import GAP_S, PRESS_S
from yahtzee_sim.handheld.engines.base import Stimulus
from yahtzee_sim.handheld.engines.compiled import CompiledEngine
from yahtzee_sim.handheld.harness import cycles_of

#: The dice of each turn, where they go, and what the glass says of that.
GAME = [
    ("11123", "aces", "ACES   3"),
    ("22221", "twos", "TWOS   8"),
    ("33334", "threes", "THREE 12"),
    ("44441", "fours", "FOURS 16"),
    ("55552", "fives", "FIVES 20"),
    ("66661", "sixes", "SIXES 24"),
    ("55555", None, None),
    ("44444", "three-of-a-kind", "3SAME 20"),
    ("12346", "four-of-a-kind", "4SAME  0"),
    ("22333", "full-house", "HOUSE 25"),
    ("66654", "chance", "CHNCE 27"),
    ("33333", "small-straight", "SMALL 30"),
    ("66666", "large-straight", "LARGE 40"),
]


class Reader:
    """Makes each press on both handhelds, and reads the VIM-878."""

    def __init__(self):
        self.original = SimulatedHandheld(engine="compiled")
        self.engine = CompiledEngine(Rules.HANDHELD, 0, encoder=TextEncoder)

    def press(self, button, faces=""):
        """Returns what shows when the game is at rest again."""
        engine, loaded = self.engine, int(faces[::-1] or "0", 8)
        view = self.original.roll(*map(int, faces)) if faces else self.original.press(button)
        rest = 0.7 if faces else 2 * GAP_S
        stimuli = [(PRESS_S, int(button)), (rest, 0)]
        *_, picture = engine.run([Stimulus(cycles_of(s), b, faces=loaded) for s, b in stimuli])
        return text_of(picture), view

    def watch(self, seconds=9):
        """The lines that show in the next seconds, once each, in order."""
        stimuli = [Stimulus(cycles_of(0.5))] * (2 * seconds)
        return list(dict.fromkeys(map(text_of, self.engine.run(stimuli))))


@pytest.fixture
def reader():
    return Reader()


@pytest.mark.slow
@needs("compiled")
def test_a_whole_game(reader):
    assert set(reader.watch()) == {"TOT    0", "SUB    0", "  ROLL  "}
    for faces, category, offer in GAME:
        first, view = reader.press(Button.ROLL, faces)
        if category is None:  # the automatic 50
            assert first == "55555   "
        else:
            assert first == f"{faces} R1"
            joker = [f"{faces}JKR"] * ("joker" in view.flashing)
            assert reader.watch() == [first, *joker, *(faces + s for s in ("HLD", "SEL", "ROL"))]
            while view.arrow != category or "arrow" not in view.flashing:
                shown, view = reader.press(Button.RIGHT)
                assert int(shown[5:]) == view.roll_value
            assert shown == offer
            upper = [f"SUB {view.sub_total:4}"] * (GAME.index((faces, category, offer)) < 6)
            assert reader.watch() == [offer, *upper, " SELECT ", first, *joker]
            _, view = reader.press(Button.SELECT)

        bonus = [" BONUS  "] * ("bonus" in view.flashing)
        prompts = ["  ROLL  "] if view.open else ["  GAME  ", "  OVER  "]
        numbers = [f"TOT {view.score:4}", f"SUB {view.sub_total:4}"]
        between = [*bonus, *numbers, *prompts, f"{faces}   "]
        assert reader.watch() == (between if category else between[-1:] + between[:-1])

    assert view.score == 610
    assert reader.press(Button.HIGH_SCORE)[0] == "HI   610"
    assert reader.watch(33)[-1] == " " * 8


@pytest.mark.slow
@needs("compiled")
def test_holds_and_rolls(reader):
    reader.press(Button.ROLL, "66623")
    reader.press(Button.HOLD_1)
    assert reader.press(Button.HOLD_3)[0] == "6.66.23 R1"
    assert reader.press(Button.ROLL, "11111")[0] == "6.16.11 R2"
    assert reader.press(Button.ROLL, "12345")[0] == "6.26.45 R3"
    assert reader.watch() == ["6.26.45 R3", "ACES   0", "SUB    0", " ENTER  "]
    assert reader.press(Button.LEFT)[0] == "YAHTZ  0"


def test_a_status_is_spelled_out():
    encoder = TextEncoder()

    @simulate(encoder)
    async def _(ctx):
        for status, text in [
            ({"dice": [6, 6, 6, 2, 3], "held": 0b00101, "rolls": 2}, "6.66.23 R2"),
            ({"score": decimal(305)}, "TOT  305"),
            ({"high_score": decimal(1575), "show_high_score": 1}, "HI  1575"),
        ]:
            ctx.set(encoder.status, status)
            picture = 0
            for common in range(4):
                ctx.set(encoder.port.common, common)
                picture |= ctx.get(encoder.port.segments) << 32 * common
            assert text_of(picture) == text
