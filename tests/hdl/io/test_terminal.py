from tests.hdl.io.looks import LOOKS, STAR
from tests.hdl.simulation import pulse, simulate
from yahtzee_hdl.io.terminal import CLEAR, AnsiTerminal


async def show(ctx, terminal, cells):
    """One pass over a screen of dots, but for `cells`. Returns the bytes that it takes."""
    sent = bytearray()
    ctx.set(terminal.cells.valid, 1)
    ctx.set(terminal.bytes.ready, 1)
    watched = (terminal.bytes.valid, terminal.bytes.payload, terminal.cells.ready)
    for row, column in (divmod(n, 40) for n in range(960)):
        character, style = cells.get((row, column), (".", 0))
        cell = {"character": ord(character), "style": style}
        ctx.set(terminal.cells.payload, {"row": row, "column": column, "cell": cell})
        async for _, _, valid, byte, taken in ctx.tick().sample(*watched):
            sent.extend([byte] * valid)
            if taken:
                break
    ctx.set(terminal.cells.valid, 0)
    return bytes(sent)


def test_only_what_changed_is_sent_until_a_repaint():
    terminal = AnsiTerminal(looks=LOOKS)
    dots = CLEAR + b"".join(b"\x1b[%02d;01H\x1b[30;30;47m" % n + b"." * 40 for n in range(1, 25))
    changes = {(9, 8): ("a", 1), (9, 9): (STAR, 1), (9, 10): (".", 7), (23, 39): ("z", 0)}

    @simulate(terminal)
    async def _(ctx):
        assert await show(ctx, terminal, {}) == dots
        # A bright ink comes after its plain form, which is all that minicom understands.
        assert await show(ctx, terminal, changes) == (
            b"\x1b[10;09H\x1b[31;31;46ma*\x1b[37;97;40m.\x1b[24;40H\x1b[30;30;47mz"
        )
        assert await show(ctx, terminal, changes) == b""
        await pulse(ctx, terminal.repaint)
        assert await show(ctx, terminal, {}) == dots
