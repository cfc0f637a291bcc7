from amaranth import Const, Module

from tests.hdl.simulation import simulate
from yahtzee_hdl.table.phrases import GROUPS, TEXT, phrase


def test_each_choice_finds_its_phrase_with_no_adder():
    @simulate(Module())
    async def _(ctx):
        for group, texts in GROUPS.items():
            for choice, text in enumerate(texts):
                number = ctx.get(phrase(group, Const(choice, range(len(texts)))))
                assert TEXT[8 * number :][:8][::-1].decode() == text.rjust(8)
