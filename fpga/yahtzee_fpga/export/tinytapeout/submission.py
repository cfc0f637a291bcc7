"""All that Tiny Tapeout's template repository needs from an author."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from string import Template

from yahtzee_hdl import SEGMENTS
from yahtzee_hdl.handheld.artwork import shapes
from yahtzee_hdl.handheld.segments import DIGITS, PIPS
from yahtzee_hdl.io.segment_picture import place_of
from yahtzee_hdl.io.uart import divisor_for
from yahtzee_plumbing.errors import UsageError, quoted

from ...design.chip import ChipTarget
from .sources import BANKS, game_verilog, port_of, top_verilog

__all__ = ["Submission"]

PROJECT = "amaranth-yahtzee"
#: The Unicode categories that YAML does not allow, or reads as the end of a line.
_NOT_TEXT = {"Cc", "Cs", "Cn", "Zl", "Zp"}


@dataclass(frozen=True)
class Submission:
    """``target`` under the name of its ``author``, as the module ``top``."""

    target: ChipTarget
    author: str
    top: str

    @classmethod
    def of(
        cls, target: ChipTarget, *, author: str | None = None, top: str | None = None
    ) -> "Submission":
        """Check the values of ``--author`` and ``--name``, and fill in their defaults."""
        author = PROJECT if author is None else author
        top = "tt_um_yahtzee" if top is None else top
        if not author.strip() or _NOT_TEXT & set(map(unicodedata.category, author)):
            raise UsageError(f"--author takes a name on one line, not {quoted(author)}")
        if not re.fullmatch(r"tt_um_\w{1,80}", top, re.ASCII):
            raise UsageError(
                f"--name takes tt_um_ and up to 80 letters, digits and _, not {quoted(top)}"
            )
        return cls(target, author, top)

    def files(self) -> dict[str, str]:
        """The text of each file, by its path in the repository."""
        game = f"{self.top}_game"
        return {
            "info.yaml": self._info(),
            "docs/info.md": self._datasheet(),
            "src/project.v": top_verilog(self.target, self.top, game),
            "src/game.v": game_verilog(self.target, game),
            "test/Makefile": _template("Makefile"),
            "test/requirements.txt": _template("requirements.txt"),
            "test/tb.v": self._testbench(),
            "test/test.py": _template("bench.py"),
            "test/chip.json": f"{json.dumps(self._facts(), indent=1)}\n",
        }

    @property
    def _clock_hz(self) -> int:
        return round(self.target.clocks["game"])

    @property
    def _half_period_ps(self) -> int:
        return round(0.5e12 / self._clock_hz)

    @property
    def _has_video(self) -> bool:
        return self.target.display.video is not None

    def _info(self) -> str:
        shown_on = "a VGA monitor" if self._has_video else "a serial port"
        project = {
            "title": "Yahtzee",
            "author": self.author,
            "discord": "",
            "description": f"The handheld dice game, with eleven buttons and {shown_on}",
            "language": "Amaranth",
            "clock_hz": self._clock_hz,
            "tiles": self.target.tiles,
            "top_module": self.top,
            "source_files": ["project.v", "game.v"],
        }
        nets = {wire.pin.label: wire.net.name for wire in self.target.wires}
        labels = [f"{bank}[{bit}]" for bank in BANKS for bit in range(8)]
        pinout = {label: nets.get(label, "") for label in labels}
        return f"{_section('project', project)}\n{_section('pinout', pinout)}\nyaml_version: 6\n"

    def _datasheet(self) -> str:
        target = self.target
        own = " and ".join(target.edition.own_parts)
        rows = (f"| `{w.pin.label}` | {w.net.name} | {w.goes_to} |" for w in target.wires)
        return Template(_template("info.md")).substitute(
            version=version(PROJECT),
            rules=target.rules,
            own_parts=f" The author wrote the {own}." if own else "",
            clock_hz=f"{self._clock_hz:,}",
            wiring="\n".join(rows),
            start=_template(f"start_{target.display.name}.md").rstrip(),
            hardware=_template(f"hardware_{target.display.name}.md").rstrip(),
        )

    def _testbench(self) -> str:
        (tx,) = (port_of(wire) for wire in self.target.wires if wire.net.port == "tx")
        half_ns = self._half_period_ps / 1000
        return Template(_template("tb.v")).substitute(top=self.top, tx=tx, half_ns=half_ns)

    def _facts(self) -> dict[str, object]:
        """What the test must know of the design."""
        target, rules = self.target, self.target.rules
        dots = {name: place_of(*min(shape)) for name, shape in shapes().items()}
        return {
            "clock_ps": 2 * self._half_period_ps,
            "clocks_a_bit": divisor_for(self._clock_hz),
            "pins": {wire.net.name: port_of(wire) for wire in target.wires},
            "own_scorer": "scorer" in target.edition.own_parts,
            "upper_target": rules.upper_target,
            "upper_bonus": rules.upper_bonus,
            "digits": DIGITS,
            "pips": PIPS,
            "segments": dict(SEGMENTS),
            "pixels": dots if self._has_video else None,
        }


def _section(name: str, fields: Mapping[str, object]) -> str:
    """A section of YAML. Values are written as JSON, which is valid YAML and quotes all text."""
    lines = (f"  {key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
    return f"{name}:\n{''.join(lines)}"


def _template(name: str) -> str:
    return (files(__package__) / "template" / name).read_text(encoding="utf-8")
