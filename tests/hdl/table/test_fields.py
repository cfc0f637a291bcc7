import pytest
from amaranth import Array, Module

from tests.hdl.simulation import drive, pulse, simulate, wait_for
from yahtzee_hdl import Category
from yahtzee_hdl.table.fields import Fields
from yahtzee_hdl.table.layout import CURRENT, WIDTHS, WINNER, Field
from yahtzee_hdl.table.ledger import Entry
from yahtzee_hdl.table.looks import LOOKS, Style
from yahtzee_hdl.table.ports import Scene, Seat

CHOOSING = {"choosing": 1, "category": Category.TWOS}
OFFER = {"points": 8, "offered": 1}


def shown(field, which=0, *, row=1, name="", entry=None, busy=0, **status):
    """A field's text, and its styles. Only player 2 has `name`; every line holds `entry`."""
    fields, cells = Fields({1: Category.ACES, 2: Category.TWOS}), []
    port, names, scores = fields.port, fields.names, fields.scores
    m = Module()
    m.submodules.fields = fields
    letters = Array(f"{'':8}{name:8}{'':8}".encode())
    m.d.sync += names.character.eq(letters[8 * names.player + names.place])
    m.d.sync += scores.entry.eq(Entry.const(entry))
    with m.If(scores.busy):
        m.d.sync += scores.entry.eq(-1)

    @simulate(m)
    async def _(ctx):
        ctx.set(fields.status, {"players": 2} | status)
        drive(ctx, port, slot={"field": field, "which": which}, row=row, style=Style.TRAY)
        await pulse(ctx, port.start)
        for _ in range(busy):
            await pulse(ctx, scores.busy)
        for place in reversed(range(WIDTHS[field])):
            drive(ctx, port, place=place, asked=1)
            await wait_for(ctx, port.answered, within=20)
            cells.append(ctx.get(port.cell))
            await ctx.tick()
            ctx.set(port.asked, 0)
            await ctx.tick()

    text = "".join(LOOKS.ascii(chr(cell.character)) for cell in cells)
    return text, {Style(cell.style) for cell in cells}


@pytest.mark.parametrize("points", [0, 7, 10, 105, 1000, 9999, 10008, 14175])
def test_a_score_is_decimal_without_leading_zeros(points):
    entry = {"points": points, "filled": 1}
    assert shown(Field.SCORE, entry=entry, busy=points % 4) == (f"{points:7} ", {Style.TRAY})


@pytest.mark.parametrize(
    ("options", "text", "style"),
    [
        ({"entry": OFFER}, "      . ", Style.TRAY),
        ({"entry": OFFER, **CHOOSING}, "      8?", Style.OFFER),
        ({"entry": OFFER, **CHOOSING, "which": 1}, "      . ", Style.TRAY),
        ({"entry": OFFER, **CHOOSING, "row": 2}, ">     8?", Style.CURSOR),
        ({"entry": {"points": 8}, **CHOOSING, "row": 2}, ">     . ", Style.CURSOR),
        ({"entry": OFFER | {"filled": 1}, **CHOOSING}, "      8 ", Style.TRAY),
        ({"entry": {"filled": 1}, "last_entry": {"made": 1}}, "      0 ", Style.BAR),
        ({"entry": {"filled": 1}, "last_entry": {"made": 1}, "row": 2}, "      0 ", Style.TRAY),
        ({"entry": {"filled": 1}, "last_entry": {"made": 1}, "which": 1}, "      0 ", Style.TRAY),
        ({"entry": {"filled": 1}, "which": 2}, "        ", Style.TRAY),
    ],
)
def test_open_lines_and_offers(options, text, style):
    assert shown(Field.SCORE, **options) == (text, {style})


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("", "PLAYER 2"),
        ("A", "      A "),
        ("A B", "    A B "),
        ("Barbara", "Barbara "),
        ("Caroline", "Caroline"),
        ("       Z", "       Z"),
    ],
)
def test_a_name_ends_over_the_ones_of_its_scores(name, head):
    assert shown(Field.HEAD, 1, name=name)[0] == head


def test_whose_name_it_is():
    assert shown(Field.NAME, CURRENT, name="Bo", player=1)[0] == "Bo      "
    assert shown(Field.HEAD, 1, player=1, in_turn=1)[1] == {Style.CURSOR}
    assert shown(Field.NAME, WINNER, name="Bo", leaders=0b010)[0] == "Bo      "
    assert shown(Field.NAME, 1, name="Bo", player=1, naming=1)[0] == "Bo______"
    assert shown(Field.HEAD, 1, name="Bo", seats=[Seat.PERSON, Seat.EXPERT])[0] == "EXPERT 2"
    assert shown(Field.NAME, 2)[0] == "        "


def test_dice_marks_verdicts_and_numbers():
    dice = [1, 2, 3, 4, 5]
    rows = [shown(Field.PIPS, 2, row=row, dice=dice) for row in (20, 21, 22)]
    assert rows == [(text, {Style.DIE}) for text in (" o   ", "  o  ", "   o ")]
    assert shown(Field.MARK, 4, marking=1, die=4) == (">ROLL", {Style.CURSOR})
    assert shown(Field.MARK, 4, marking=1, kept=0b10000) == (" KEEP", {Style.BAR})
    assert shown(Field.MARK, 4) == ("     ", {Style.TRAY})
    assert shown(Field.VERDICT, 1, leaders=0b011, scene=Scene.TIE)[0] == "    TIE "
    assert shown(Field.VERDICT, 1, leaders=0b001)[0] == "        "
    assert shown(Field.NUMBER, 1, rounds=9)[0] == "9"
