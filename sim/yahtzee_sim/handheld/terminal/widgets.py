"""The LCD, a line of text and a button, as Textual widgets."""

from dataclasses import dataclass

from rich.text import Text
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from .drawing import runs

__all__ = ["KeyButton", "Lcd", "TextLine"]

INK, FAINT = "bold #16200f", "#93a37c"


class Lcd(Widget):
    picture = reactive(0)

    def render(self) -> Text:
        def piece(text: str, dark: bool) -> tuple[str, str]:
            if dark:
                return text, INK
            return " " * len(text) if self.app.no_color else text, FAINT

        rows = (Text.assemble(*(piece(*run) for run in row)) for row in runs(self.picture))
        return Text("\n", no_wrap=True).join(rows)


class TextLine(Widget):
    text = reactive("")

    def render(self) -> Text:
        return Text(self.text)


class KeyButton(Static):
    """A button that stands for the keyboard's ``key``."""

    @dataclass
    class Clicked(Message):
        key: str

    def __init__(self, label: str, key: str) -> None:
        super().__init__(label, markup=False, id=f"key-{key}")
        self.key = key

    def on_mouse_down(self) -> None:
        self.post_message(self.Clicked(self.key))
