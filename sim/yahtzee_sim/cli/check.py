"""``yahtzee check``. docs/build-it-yourself.md has its JSON."""

import json
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

from yahtzee_fpga.export.area import Area, area_of
from yahtzee_fpga.export.verilog import export, from_rtlil
from yahtzee_hdl import HouseRules
from yahtzee_parts.reading.source import Source, read_network, read_source
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError

__all__ = ["main"]


def main(args: Namespace) -> int:
    socket, rules = SOCKETS[args.part], HouseRules.of(args.rules)
    asked = {"part": args.part, "file": str(args.file), "rules": str(rules)}
    try:
        source = read_source(socket, args.file, rules)
        network = read_network(socket, source)
    except UsageError as error:
        if args.json:
            unknown = {"area": None, "our_area": None}
            print(json.dumps(asked | {"result": "unreadable", "verdict": str(error)} | unknown))
        raise

    ours = export(args.part, rules=rules)
    with ThreadPoolExecutor(1) as thread:  # Yosys counts while the judge works
        areas = thread.submit(lambda: (_area(source), area_of(ours)))
        verdict = socket.verdict_on(network, rules)
        area, our_area = areas.result()

    if args.json:
        found = {"result": "right" if verdict.right else "wrong", "verdict": verdict.text}
        found |= {"script": verdict.script} if verdict.script else {}
        print(json.dumps(asked | found | {"area": _counts(area), "our_area": _counts(our_area)}))
    else:
        lines = [verdict.text, f"Yours has {_in_words(area)}. Ours has {_in_words(our_area)}."]
        mark = "# " * bool(verdict.script)  # so that the whole output is a script
        print(*(mark + line for line in lines), sep="\n")
        print(verdict.script, end="")
    return 0 if verdict.right else 1


def _area(source: Source) -> Area:
    """Amaranth is counted as Verilog too, just as ours is."""
    if source.is_verilog:
        return area_of(source.text, source.read)
    return area_of(from_rtlil(source.text))


def _counts(area: Area) -> dict[str, int]:
    return {"luts": area.luts, "flip_flops": area.flip_flops, "block_rams": area.block_rams}


def _in_words(area: Area) -> str:
    def counted(count: int, thing: str) -> str:
        return f"{count:,} {thing}{'s' * (count != 1)}"

    rams = f", with {counted(area.block_rams, 'block RAM')}" if area.block_rams else ""
    return f"{counted(area.luts, 'LUT')} and {counted(area.flip_flops, 'flip-flop')}{rams}"
