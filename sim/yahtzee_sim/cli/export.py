"""``yahtzee export``."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from yahtzee_fpga.plumbing.files import replacing
from yahtzee_fpga.verilog import export
from yahtzee_hdl import SEGMENTS, Rules

__all__ = ["main"]


def main(args: Namespace) -> None:
    if args.output in (None, Path("-")):
        sys.stdout.write(_text(args))
    else:
        with replacing(args.output) as draft:
            draft.write_text(_text(args), encoding="utf-8")


def _text(args: Namespace) -> str:
    if args.format == "verilog":
        return export(args.part, clock_hz=args.clock, rules=args.rules or Rules.HANDHELD)
    rows = (f"  {json.dumps(name)}: {json.dumps(place)}" for name, place in SEGMENTS.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"
