import os

import pyte

from yahtzee_hdl.io.terminal import CLEAR
from yahtzee_sim.table.display import READING_S, ScreenWriter

DRAWING = CLEAR + b"\x1b[24;03H\x1b[30;30;43mKEEP"


def test_only_drawing_reaches_the_terminal_wherever_it_is_cut():
    received = DRAWING.join([b"\x1b(0\x0e", b"\x1b[?1000h\xff", b"\x1b[5;10r\x1bc\x1b[6n"])
    for cut in range(len(received)):
        display = ScreenWriter()
        assert display.draw(received[:cut], []) + display.draw(received[cut:], []) == DRAWING * 2


def test_with_no_room_beside_the_game_a_notice_covers_it_until_it_is_read(monkeypatch):
    monkeypatch.setattr("os.get_terminal_size", lambda *_: os.terminal_size((40, 24)))
    monkeypatch.setattr("time.monotonic", lambda: 0)
    display, screen = ScreenWriter(), pyte.Screen(40, 24)

    def shown():
        pyte.ByteStream(screen).feed(display.draw(DRAWING, ["The game cannot be saved"]))
        return " ".join("".join(screen.display).split())

    assert shown() == "The game cannot be saved KEEP"
    assert not display.dismiss() and "saved" in shown()
    monkeypatch.setattr("time.monotonic", lambda: READING_S)
    assert display.dismiss() and shown() == "KEEP"
