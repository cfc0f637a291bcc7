"""The simulated table game, on the compiled engine. The API, the terminal and the page share it."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from amaranth import Shape

from yahtzee_hdl import Category, Rules
from yahtzee_hdl.io.characters import COLUMNS, ROWS, Cell
from yahtzee_hdl.io.keyboard import PREAMBLE
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.table.ports import NAME_LENGTH, PLAYERS, Seat
from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import Failure

from ..compiled import Build, CompiledDesign, Netlist
from ..dice import lfsr_seed
from .harness import CLOCK_HZ, DIVISOR, Position, TableHarness
from .keys import KEY_BYTES, KEY_CODES, REPAINT

__all__ = ["AUDIO_HZ", "LOG_BYTES", "TableMachine", "table_build", "table_netlist"]

AUDIO_HZ = 32768
LOG_BYTES = 1 << 20
#: The most cycles in one call, so that their bytes fit the buffer, and Ctrl-C can act.
STRETCH = 1 << 19
#: A game that does not wait for a person after so many stretches has hung. The longest
#: match of three computers takes under half of that.
MOST_STRETCHES = 64
#: A key that means nothing during a match, and so only ends a wait.
IDLE_KEY = "."


def table_netlist(edition: AnyEdition) -> Netlist:
    """The harness, with the C++ files of this folder."""

    def listed(items: Iterable[object]) -> str:
        return "{" + ", ".join(map(str, items)) + "}"

    names = {
        "ROWS": ROWS,
        "COLUMNS": COLUMNS,
        "DICE": DICE,
        "FACE": FACE,
        "PLAYERS": PLAYERS,
        "NAME_LENGTH": NAME_LENGTH,
        "CLOCK_HZ": CLOCK_HZ,
        "DIVISOR": DIVISOR,
        "CLOCKS_A_SAMPLE": CLOCK_HZ // AUDIO_HZ,
        "LOG_BYTES": LOG_BYTES,
        "POSITION_BITS": Position.as_shape().size,
        "IDLE_KEY": json.dumps(IDLE_KEY),
        "PREAMBLE": ord(PREAMBLE),
        "SEAT_BITS": Shape.cast(Seat).width,
        "CATEGORIES": listed(json.dumps(category.label) for category in Category),
        "NAMED_KEYS": listed(
            listed([KEY_CODES[word], json.dumps(word), json.dumps(sent)])
            for word, sent in KEY_BYTES.items()
        ),
    }
    parts = (f"{part}.cc" for part in ("cable", "log", "machine", "replay"))
    source = "".join(files(__package__).joinpath(part).read_text("utf-8") for part in parts)
    return Netlist.of(TableHarness(edition), extension=source, macros=names)


@cache
def table_build(edition: Edition) -> Build:
    return table_netlist(edition).build()


class TableMachine:
    """The gateware, with a cable on its serial pins, a copy of its screen, and a log of the match.

    Time passes only in :meth:`run` and :meth:`settle`. ``design`` has the harness's other pins.
    Without a ``terminal`` nothing comes from the serial output, and the screen is drawn sooner.
    """

    def __init__(self, edition: AnyEdition, seed: int, *, terminal: bool = True) -> None:
        edition = Edition.of(edition, Rules.CLASSIC).with_coach()
        self.rules, self._state = edition.rules, lfsr_seed(seed)
        self.design = CompiledDesign(table_build(edition))
        self.design.set("no_terminal", not terminal)
        self.power_up()

    def power_up(self) -> None:
        """Start afresh, at the title."""
        self._call("power_up", self._state)

    def new_match(self) -> None:
        """As :meth:`power_up`, but the set-up will offer the last names."""
        self._call("new_match", self._state)
        self.send(REPAINT)  # the terminal has missed what was drawn meanwhile

    def send(self, data: bytes) -> None:
        """Queue bytes for the serial input."""
        for byte in data:
            self._call("send", byte)

    def load(self, faces: int) -> None:
        """The dice of the next roll, as the harness's ``faces``."""
        self._call("load", faces)

    def run(self, cycles: int) -> bytes:
        """Let time pass. Returns what came from the serial output."""
        answer = b""
        for start in range(0, cycles, STRETCH):
            self._call("advance", min(STRETCH, cycles - start))
            answer += self._answer()
        self.design.cycle += cycles
        return answer

    def settle(self) -> bytes:
        """Run until it is :attr:`quiet`, and cut every wait short. Returns as :meth:`run`."""
        answer = b""
        for _ in range(MOST_STRETCHES):
            if self.quiet:
                return answer
            self.design.cycle += self._call("settle", STRETCH)
            answer += self._answer()
        raise Failure("the game does not go on; `yahtzee check` finds what is wrong with a part")

    def finish(self) -> None:
        """Run ahead, unseen, until the last keys have acted and their dice have landed."""
        self._call("finish")

    def replay(self, log: str) -> None:
        """Start afresh, and play ``log``. If it is not a match, raise ``ValueError``, and go on as
        before."""
        text = log.encode("ascii", "backslashreplace")
        if len(text) > LOG_BYTES:
            raise ValueError("its log is too long")
        self._bytes("replay_text", len(text))[:] = text
        word = self._call("replay", self._state, len(text))
        self.send(REPAINT)  # the terminal has missed what was drawn meanwhile
        if word:
            raise ValueError(f"the game cannot play word {word} of its log")

    @property
    def quiet(self) -> bool:
        """Whether all that was sent is answered in full, and only a person's key will move it."""
        return bool(self._call("quiet"))

    @property
    def log(self) -> str:
        """The match so far; empty between matches."""
        return str(self._bytes("log_text", self._call("log_length")), "ascii")

    @property
    def characters(self) -> list[str]:
        """The screen's rows, in the gateware's own characters."""
        words = self._bytes("cells", 4 * ROWS * COLUMNS).cast("I")
        field = Cell.as_shape()["character"]
        text = "".join(chr(word >> field.offset & (1 << field.width) - 1) for word in words)
        return [text[start : start + COLUMNS] for start in range(0, len(text), COLUMNS)]

    def _answer(self) -> bytes:
        return bytes(self._bytes("answer_bytes", self._call("answer_length")))

    def _bytes(self, export: str, length: int) -> memoryview:
        address = self._call(export)
        return self.design.memory[address : address + length]

    def _call(self, export: str, *arguments: int) -> int:
        return self.design.function(export)(*arguments)
