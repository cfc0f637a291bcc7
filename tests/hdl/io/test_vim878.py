"""The VIM-878's wiring and font."""

from tests.hdl.io.vim878_glass import strokes_of
from tests.hdl.simulation import simulate
from yahtzee_hdl.io.panel import PanelWiring
from yahtzee_hdl.io.vim878 import COM_PINS, FONT, PANEL, SEG_PINS


def test_each_stroke_lights_itself_alone():
    glass = PanelWiring(PANEL)

    @simulate(glass)
    async def _(ctx):
        for character in range(8):
            for bit, stroke in enumerate(PANEL.strokes):
                ctx.set(glass.glyphs, [(each == character) << bit for each in range(8)])
                picture = 0
                for common in range(4):
                    ctx.set(glass.port.common, common)
                    picture |= ctx.get(glass.port.segments) << 32 * common
                assert strokes_of(picture) == [
                    {stroke} if each == character else set() for each in range(8)
                ]


def test_every_pin_is_used_once():
    assert sorted(COM_PINS + SEG_PINS) == list(range(1, 37))


def test_no_two_characters_look_alike():
    assert len({frozenset(strokes) for strokes in FONT.values()}) == len(FONT) == 37
