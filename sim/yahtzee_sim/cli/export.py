"""``yahtzee export``."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from yahtzee_fpga.export.parts import Part
from yahtzee_fpga.export.verilog import export_part
from yahtzee_hdl import SEGMENTS
from yahtzee_plumbing.files import writing

from .edition import chosen_edition

__all__ = ["main"]


def main(args: Namespace) -> None:
    to_stdout = args.output in (None, Path("-"))
    with nullcontext(sys.stdout) if to_stdout else writing(args.output) as file:
        file.write(_verilog(args) if args.format == "verilog" else _segments())


def _verilog(args: Namespace) -> str:
    part = Part.choose(args.part, chosen_edition(args), clock_hz=args.clock, display=args.display)
    text = export_part(part, args.name)
    if part.caution:
        print(part.caution, file=sys.stderr)
    return text


def _segments() -> str:
    rows = (f"  {json.dumps(name)}: {json.dumps(place)}" for name, place in SEGMENTS.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"
