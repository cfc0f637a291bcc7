"""The segment encoder: from the game's status to segments."""

from collections.abc import Sequence

from amaranth import Const, Module, Mux, Value
from amaranth.lib import wiring

from .. import bcd
from ..io.glass import COMMONS
from ..logic import named, reaches, tabulate
from ..rules import DICE, Category
from .ports import EncoderPorts, Prompts
from .segments import DIGITS, ROLL_MARKS, SEGMENTS, STROKES

__all__ = ["SegmentEncoder"]


# The segment that each button turns off in the self-test.
_ECHOES = {
    "roll": "prompt.roll",
    **{f"hold_{die}": f"held.{die}" for die in range(1, DICE + 1)},
    "left": "arrow.aces",
    "right": "arrow.yahtzee",
    "select": "prompt.select",
    "new_game": "prompt.game-over",
    "high_score": "label.high-score",
    "hint": "prompt.joker",
}


def _strokes(digit: int) -> int:
    return sum(1 << STROKES.index(stroke) for stroke in DIGITS[digit % 10])


class SegmentEncoder(wiring.Component):
    """The original handheld's LCD. Given a common's number, it gives that common's 32 segments.

    It has no clock. Its members are those of ``EncoderPorts``. Flashing segments are lit while
    ``ticks.flash`` is high.

    Attributes
    ----------
    echoes : Echoes
        For the self-test.
    """

    def __init__(self) -> None:
        self.echoes = {button: [SEGMENTS[name]] for button, name in _ECHOES.items()}
        super().__init__(EncoderPorts)

    def elaborate(self, platform: object) -> Module:
        m = Module()

        # Each value need only be right while its segment's common is being read.
        lit = self._score(m) | self._roll_value_and_sub_total(m) | self._symbols(m)

        at = {place: lit[name] for name, place in SEGMENTS.items()}
        for line, segment in enumerate(self.port.segments):
            row = [at.get((common, line), Const(0)) for common in range(COMMONS)]
            m.d.comb += segment.eq(self._by_common(row))
        m.d.comb += self.port.blank.eq(self.status.asleep)
        return m

    def _by_common(self, values: Sequence[Value]) -> Value:
        odd, upper = self.port.common
        return Mux(upper, Mux(odd, values[3], values[2]), Mux(odd, values[1], values[0]))

    def _decode(
        self, m: Module, name: str, digit: Value, shown: Value, places: Sequence[str]
    ) -> dict[str, Value]:
        """One decoder for several places: the digit is chosen first, and decoded after."""
        digit = named(m, f"{name}_digit", digit)
        strokes = list(named(m, f"{name}_strokes", Mux(shown, tabulate(_strokes, digit), 0)))
        return {f"{place}.{s}": strokes[i] for place in places for i, s in enumerate(STROKES)}

    def _score(self, m: Module) -> dict[str, Value]:
        status = self.status
        number = named(m, "score", Mux(status.show_high_score, status.high_score, status.score))
        ones, tens, hundreds, thousand = bcd.digits(number)
        # The fourth common has no digit, so there the choice is free.
        digit = self._by_common([ones, tens, hundreds, hundreds])
        shown = self._by_common([Const(1), number[4:].any(), number[8:].any(), Const(0)])
        return self._decode(m, "score", digit, shown, ["score.0", "score.1", "score.2"]) | {
            "score.3.bc": thousand,
            "label.score": ~status.show_high_score,
            "label.high-score": status.show_high_score,
        }

    def _roll_value_and_sub_total(self, m: Module) -> dict[str, Value]:
        status = self.status
        tens_wanted, sub_total_wanted = self.port.common
        binary = named(m, "binary", Mux(sub_total_wanted, status.sub_total, status.roll_value))
        ones, tens, hundred = bcd.digits(bcd.from_binary(m, binary))
        shown = (sub_total_wanted | status.scoring) & (~tens_wanted | tens.any() | hundred)
        places = ["roll-value.0", "roll-value.1", "sub-total.0", "sub-total.1"]
        return self._decode(m, "small", Mux(tens_wanted, tens, ones), shown, places) | {
            "sub-total.2.bc": hundred[0],
            "label.sub-total": Const(1),
            "label.roll-value": status.scoring,
        }

    def _symbols(self, m: Module) -> dict[str, Value]:
        status, prompts = self.status, self.status.prompts
        lit = {}

        for index, die in enumerate(status.dice):
            lit[f"held.{index + 1}"] = status.held[index]
            lit[f"die.{index + 1}.centre"] = die[0]
            lit[f"die.{index + 1}.rising"] = die[1] | die[2]
            lit[f"die.{index + 1}.falling"] = die[2]
            lit[f"die.{index + 1}.sides"] = die[1] & die[2]
        for roll in range(1, ROLL_MARKS + 1):
            lit[f"rolls.{roll}"] = reaches(status.rolls, roll)

        arrow = named(m, "arrow", status.unfilled.any() & (self.ticks.flash | ~prompts.arrow))
        for category in Category:
            lit[f"name.{category.label}"] = status.unfilled[category.value]
            lit[f"arrow.{category.label}"] = arrow & (status.arrow == category)

        flash = named(m, "flash", self.ticks.flash & ~status.busy)
        for name, _ in Prompts.as_shape():
            lit[f"prompt.{name.replace('_', '-')}"] = flash & prompts[name]
        return lit
