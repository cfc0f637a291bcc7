import pytest

from tests.hdl.simulation import pulse, simulate
from yahtzee_hdl.io.keyboard import Key, Keyboard

UP, DOWN, LEFT, RIGHT, ENTER, ERASE, BACK, TAB, ESCAPE = Key
REPAINT = "repaint"


def decoded(*script):
    """The keys and repaints that come of bytes, and of pauses in seconds between them."""
    keyboard, heard = Keyboard(tick_hz=8), []

    @simulate(keyboard)
    async def _(ctx):
        for part in script:
            if isinstance(part, bytes):
                for byte in part:
                    ctx.set(keyboard.bytes.payload, byte)
                    await pulse(ctx, keyboard.bytes.valid)
                    heard.extend([REPAINT] * ctx.get(keyboard.repaint))
                    heard.extend([ctx.get(keyboard.keys.payload)] * ctx.get(keyboard.keys.valid))
                    await ctx.tick()
            else:
                for _ in range(round(8 * part)):
                    await pulse(ctx, keyboard.tick)
                await ctx.tick()

    assert heard[0] == REPAINT, "a terminal may have attached since power-up"
    return heard[1:]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b" a~", [*b" a~"]),
        (b"\x1b[A\x1b[B\x1b[C\x1b[D", [UP, DOWN, RIGHT, LEFT]),
        (b"\x1bOA\x1b[1;5D\x1b\x1b[C", [UP, LEFT, ESCAPE, RIGHT]),
        (b"\r\n\n\r\r\0\x1bOM", [ENTER] * 5),
        (b"\x08\x7f", [ERASE] * 2),
        (b"\x1b[2~\x1bOP\x1b[[A\x1b[M\x01\xc3\xa9x", [ord("x")]),
        (b"\x1b[\rA", [ENTER, ord("A")]),
        (b"\x1b[Z\t\x1b\x1b\0x", [BACK, TAB, ESCAPE, ord("x")]),
        (b"\x1br\x1b \x1b\r\x1b\x7fx", [ord("x")]),  # with Alt
        (b"\x1b]11;rgb:1111/2222/3333\x07x", [ord("x")]),
        (b"\x1b]11;rgb:1/2/3\x1b\\\x1bP>|xterm(390)\x1b\\\x1b_Gi=1;OK\x1b\\x", [ord("x")]),
        (b"\r\x1e\n\x1b\x1e[A", [ENTER, UP]),  # a preamble parts nothing
        (b"a\x0c", [ord("a"), REPAINT]),
    ],
)
def test_keys(data, keys):
    assert decoded(data) == keys


def test_a_pause_ends_a_sequence():
    assert decoded(b"\x1b", 0.25, b"OA") == [UP]
    assert decoded(b"\x1b", 0.5, b"OA") == [*b"OA"]
    assert decoded(b"\x1b]", 0.5, b"r") == [*b"r"]
    assert decoded(b"\r", 0.5, b"\n") == [ENTER, ENTER]


def test_a_key_after_a_long_silence_repaints_and_counts():
    assert decoded(b"a", 19, b"b", 20, b"c") == [*b"ab", REPAINT, *b"c"]
