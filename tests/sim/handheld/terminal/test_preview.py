"""`yahtzee play --display vim-878`, and `digits`."""

import signal

from tests.needs import needs
from tests.sim.handheld.terminal.emulator import RIGHT, launched
from yahtzee_hdl.io.vim878 import FONT, PLACES
from yahtzee_sim.handheld.terminal.preview import PREVIEWS


def drawn(text):
    places = (PLACES[place, stroke] for place, each in enumerate(text) for stroke in FONT[each])
    return PREVIEWS["vim-878"].drawing(sum(1 << 32 * com + seg for com, seg in places)).splitlines()


def test_strokes_are_drawn_where_they_lie():
    assert [row.rstrip() for row in drawn("R0M")] == [
        r" #####    #####",
        r"#     #  #    /#  #\   /#",
        r"#     #  #   / #  # \ / #",
        r" ## ##",
        r"#   \    # /   #  #     #",
        r"#    \   #/    #  #     #",
        r"          #####",
    ]


@needs("terminal")
def test_a_roll_and_a_category(state_folder):
    def until_shown(text):
        rows = [row.rstrip() for row in drawn(text)]

        def shown():
            glass = [row[5:] for row in terminal.screen.display[8:15]]
            return all(
                line[9 * place :][:7].rstrip() == row[9 * place :][:7].rstrip()
                for line, row in zip(glass, rows, strict=True)
                for place, letter in enumerate(text)
                if letter != " "
            )

        terminal.until(shown)

    with launched("--display", "vim-878") as terminal:
        until_shown("TOT    0")
        terminal.type("r")
        until_shown("     HLD")
        terminal.type(RIGHT + RIGHT)
        until_shown("TWOS")
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.exit_status() == 128 + signal.SIGTERM
    assert not any(state_folder.iterdir())


@needs("terminal")
def test_digits_show_a_roll_as_one_bar_and_a_hold_as_a_point():
    def cell(digit):
        return [row[5 + 12 * digit :][:10].strip() for row in terminal.screen.display[8:15]]

    with launched("--display", "digits") as terminal:
        terminal.sees("#####")
        terminal.type("r")
        terminal.until(lambda: cell(5) == [""] * 6 + ["#####"])
        terminal.type("h" * 8 + "2")  # those presses outlast the tumble
        terminal.until(lambda: "@" in cell(1)[-1])
        terminal.quit()
