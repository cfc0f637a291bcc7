"""The game on a simulated VIM-878, in the terminal: what a board would show, with no board."""

from collections import deque

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from yahtzee_fpga.own import OURS, OwnParts
from yahtzee_hdl.handheld.text_face import TextFace
from yahtzee_hdl.io.glass import LINES
from yahtzee_hdl.io.vim878 import CHARACTERS, PLACES
from yahtzee_hdl.rules import AnyRules

from .device import GAP_S, LONG_PRESS_S, PRESS_S, Button, Picture
from .engines import PythonEngine
from .terminal.keys import ALIASES, ON, PRESSES
from .terminal.screen import FullScreenApp

__all__ = ["PreviewApp", "drawing"]

SLICE_S = 0.04

# Where each stroke lies in a character, and what draws it.
_SHAPE = [
    " AAAAA ' ",
    "FH I JB  ",
    "F HIJ B  ",
    " GG KK   ",
    "E NML C  ",
    "EN M LC  ",
    " DDDDD . ",
]
_INKS = {"#": "ABCDEFGIKM", "\\": "HL", "/": "JN", "@": ".", "'": "'"}
_INK = {stroke: ink for ink, strokes in _INKS.items() for stroke in strokes}


def drawing(picture: Picture) -> str:
    """The strokes that are lit, in ASCII."""
    lit = {stroke for stroke, (com, seg) in PLACES.items() if picture >> LINES * com + seg & 1}
    return "\n".join(
        "".join(_INK[s] if (place, s) in lit else " " for place in range(CHARACTERS) for s in row)
        for row in _SHAPE
    )


class PreviewApp(FullScreenApp):
    """Each key is a press. As on a board, one that comes while the dice tumble does nothing."""

    CSS = """
    Screen { align: center middle; background: #101418; }
    Static { width: 76; text-wrap: nowrap; text-overflow: clip; }
    #glass { padding: 1 1 1 3; background: #b4c29a; color: #16200f; text-style: bold; }
    .words { margin: 1 0; text-align: center; }
    """

    def __init__(self, rules: AnyRules, seed: int, own: OwnParts = OURS) -> None:
        super().__init__()
        self._engine = PythonEngine(rules, seed, face=TextFace, own=own)
        self._glass = Static(drawing(0), id="glass")
        self._picture: Picture = 0
        self._slices: deque[Button] = deque()  # the buttons to hold in each slice to come

    def compose(self) -> ComposeResult:
        yield Static("A preview of the VIM-878. This game is not kept.", classes="words")
        yield self._glass
        yield Static(
            "R roll   1-5 hold   Left, Right arrow   Enter select\n"
            "H high score   O wake   N new game   Q quit",
            classes="words",
        )

    def on_mount(self) -> None:
        self.set_interval(SLICE_S, self._advance)

    def on_key(self, event: events.Key) -> None:
        key = ALIASES.get(event.key.lower(), event.key.lower())
        if key in ("q", "ctrl+q"):
            self.exit()
        elif key == "ctrl+c":
            self.interrupt()
        elif key == "ctrl+z":
            self.action_suspend_process()
        elif (press := PRESSES.get(key)) and press.button != Button.HINT:
            if not (self._picture or self._slices):  # it sleeps
                press = ON
            held = LONG_PRESS_S if press.long else PRESS_S
            self._slices += [press.button] * round(held / SLICE_S)
            self._slices += [Button(0)] * round(GAP_S / SLICE_S)

    def _advance(self) -> None:
        self._engine.set_buttons(self._slices.popleft() if self._slices else Button(0))
        self._engine.advance(SLICE_S)
        picture = self._engine.read()
        if picture not in (None, self._picture):
            self._picture = picture
            self._glass.update(Text(drawing(picture)))
