"""The game on a simulated VIM-878 or on digits, in the terminal: what a board would show."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from yahtzee_hdl.handheld.text_encoder import TextEncoder
from yahtzee_hdl.handheld.wordings import DIGITS, VIM_878, Wording
from yahtzee_hdl.io.glass import LINES
from yahtzee_parts.edition import AnyEdition

from ..device import GAP_S, LONG_PRESS_S, PRESS_S, Button, Picture
from ..engines import PythonEngine
from .keys import ON, PRESSES
from .screen import FullScreenApp

__all__ = ["PREVIEWS", "PreviewApp"]

SLICE_S = 0.04


class Preview(NamedTuple):
    """A display to preview. ``shape`` shows where each stroke lies in a character."""

    title: str
    wording: Wording
    shape: Sequence[str]

    def drawing(self, picture: Picture) -> str:
        """The strokes that are lit, in ASCII."""
        panel = self.wording.panel
        lit = {at for at, (com, seg) in panel.places.items() if picture >> LINES * com + seg & 1}
        return "\n".join(
            "".join(
                _INKS.get(stroke, "#") if (place, stroke) in lit else " "
                for place in range(panel.characters)
                for stroke in row
            )
            for row in self.shape
        )


# fmt: off
_FOURTEEN = [
    " AAAAA ' ",
    "FH I JB  ",
    "F HIJ B  ",
    " GG KK   ",
    "E NML C  ",
    "EN M LC  ",
    " DDDDD . ",
]
_SEVEN = [
    "  AAAAA     ",
    " F     B    ",
    " F     B    ",
    "  GGGGG     ",
    " E     C    ",
    " E     C    ",
    "  DDDDD  .  ",
]
# fmt: on
#: The character that draws each stroke. All other strokes are drawn with #.
_INKS = {"H": "\\", "L": "\\", "J": "/", "N": "/", ".": "@", "'": "'"}
PREVIEWS = {
    "vim-878": Preview("the VIM-878", VIM_878, _FOURTEEN),
    "digits": Preview("six digits", DIGITS[6], _SEVEN),
}


class PreviewApp(FullScreenApp):
    """Each key is a press. As on a board, one that comes while the dice tumble does nothing."""

    CSS = """
    Screen { align: center middle; background: #101418; }
    Static { width: 76; text-wrap: nowrap; text-overflow: clip; }
    #glass { padding: 1 1 1 3; background: #b4c29a; color: #16200f; text-style: bold; }
    #glass.digits { background: #1c0c0a; color: #ff5540; }
    .words { margin: 1 0; text-align: center; }
    """

    def __init__(self, display: str, edition: AnyEdition, seed: int) -> None:
        super().__init__()
        self._preview = preview = PREVIEWS[display]
        self._engine = PythonEngine(edition, seed, encoder=partial(TextEncoder, preview.wording))
        self._glass = Static(preview.drawing(0), id="glass", classes=display)
        self._picture: Picture = 0
        self._slices: deque[Button] = deque()  # the buttons to hold in each slice to come

    def compose(self) -> ComposeResult:
        yield Static(f"A preview of {self._preview.title}. This game is not kept.", classes="words")
        yield self._glass
        yield Static(
            "R roll   1-5 hold   Left, Right arrow   Enter select\n"
            "H high score   O wake   N new game   Q quit",
            classes="words",
        )

    def on_mount(self) -> None:
        self.set_interval(SLICE_S, self._advance)

    async def type_key(self, key: str) -> None:
        if key == "q":
            self.exit()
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
            self._glass.update(Text(self._preview.drawing(picture)))
