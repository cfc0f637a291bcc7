from tests.hdl.simulation import drive, simulate, wait_for
from yahtzee_hdl.table.layout import Field
from yahtzee_hdl.table.looks import Style
from yahtzee_hdl.table.painter import Painter
from yahtzee_hdl.table.ports import Scene

PAGES = {
    Scene.TITLE: ["a{bar}b  {mark:3}c", *[""] * 22, " " * 39 + "z"],
    Scene.TIE: ["tie"] * 24,
}


def test_pages_come_out_in_reading_order_and_change_only_between_passes():
    painter = Painter(PAGES, (19, "alert"))
    fields, cells = painter.fields, painter.cells

    @simulate(painter)
    async def _(ctx):
        ctx.set(painter.scene, Scene.TIE)
        ctx.set(cells.ready, 1)
        ctx.set(painter.alert, 1)
        text, styles = "", []
        while len(text) < 963:
            await wait_for(ctx, cells.valid | fields.asked, within=8)
            ctx.set(fields.answered, ctx.get(fields.asked))
            if ctx.get(fields.asked):
                assert ctx.get(fields.slot) == {"field": Field.MARK, "which": 3}
                assert ctx.get(fields.style) == Style.BAR
                drive(ctx, fields.cell, character=ord("0") + ctx.get(fields.place), style=7)
            else:
                placed = ctx.get(cells.payload)
                assert (placed.row, placed.column) == divmod(len(text) % 960, 40)
                text += chr(placed.cell.character)
                styles.append(Style(placed.cell.style))
            await ctx.tick()

        assert text == "ab  43210c".ljust(19 * 40) + "alert".ljust(199) + "z" + "tie"
        line = [Style.PLAIN, *[Style.BAR] * 3, *[Style.KEY] * 5, *[Style.BAR] * 31]
        assert styles == line + [Style.PLAIN] * 923
