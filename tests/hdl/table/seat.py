"""A player's place at the table game: a keyboard, and a real terminal emulator to read."""

import re

import pyte

from yahtzee_hdl.table.controls import JOYSTICK_KEYS
from yahtzee_sim.table.harness import CLOCK_HZ

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
FIRE = "\r"
BACK = "\x1b[Z"
REPAINT = "\x0c"
HURRY = "."  # a key that means nothing in a turn, and so only cuts the tumble short
COLUMNS = (13, 22, 31)

FACES = {
    ("   ", " o ", "   "): 1,
    ("o  ", "   ", "  o"): 2,
    ("o  ", " o ", "  o"): 3,
    ("o o", "   ", "o o"): 4,
    ("o o", " o ", "o o"): 5,
    ("o o", "o o", "o o"): 6,
}


class Terminal:
    """What the bytes on the line come to."""

    def __init__(self, columns=40, rows=24):
        self.screen = pyte.Screen(columns, rows)
        self.feed = pyte.ByteStream(self.screen).feed

    def text(self, row, start=0, end=40):
        return "".join(self.screen.buffer[row][column].data for column in range(start, end))

    @property
    def rows(self):
        return [self.text(row) for row in range(24)]

    @property
    def cells(self):
        return [[self.screen.buffer[row][column] for column in range(40)] for row in range(24)]

    def shows(self, text):
        return any(text in row for row in self.rows)

    def lit(self, row, column):
        """Whether a cell has the cursor's colours."""
        return self.screen.buffer[row][column].bg == "brown"

    def columns(self, row):
        """The three players' cells, without the spaces after a cursor."""
        return [re.sub("^> +", ">", self.text(row, x, x + 8).strip()) for x in COLUMNS]

    @property
    def card(self):
        """Each line's label, in order, with its cells."""
        labels = {row: self.text(row, 0, 13).strip() for row in range(1, 19)}
        return [(label, self.columns(row)) for row, label in labels.items() if label]

    @property
    def dice(self):
        lefts = range(2, 32, 6)
        return tuple(FACES[tuple(self.text(r, x, x + 3) for r in (20, 21, 22))] for x in lefts)

    @property
    def marks(self):
        return self.text(23, 0, 31).split()


class Seat(Terminal):
    def __init__(self, table):
        super().__init__()
        self.table = table

    def type(self, keys, until=None):
        """Send `keys` at full speed, and wait for the answer or for a text. Returns the bytes."""
        self.table.send(keys.encode() if isinstance(keys, str) else keys)
        answer, deadline = b"", self.table.design.cycle + 5_000_000
        while not (self.shows(until) if until else self.table.quiet):
            assert not self.table.quiet, f"{until!r} never came:\n" + "\n".join(self.rows)
            assert self.table.design.cycle < deadline, "the game does not come to rest"
            self.feed(received := self.table.run(1024))
            answer += received
        assert answer.isascii(), "a byte has no stop bit"
        return answer

    def wait(self, cycles):
        self.feed(received := self.table.run(round(cycles)))
        return received

    def hold(self, key, seconds, gap=0.15):
        """Close the joystick's contact for `key`, and open it again."""
        for contacts, time in [(1 << JOYSTICK_KEYS.index(key), seconds), (0, gap)]:
            self.table.design.set("joystick", contacts)
            self.wait(time * CLOCK_HZ)

    def load(self, dice):
        """The faces of the next roll."""
        self.table.design.set("faces", sum(face << 3 * index for index, face in enumerate(dice)))

    def go_to_set_up(self):
        self.type(FIRE + FIRE)
        assert self.shows("How many players")
