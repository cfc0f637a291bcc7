"""What the tests of boards and builds share."""

import gc
import json
import re
import warnings
from dataclasses import replace
from pathlib import Path

from amaranth import Module, Signal
from amaranth.build import Clock, Pins, Resource
from amaranth.hdl import UnusedElaboratable
from amaranth.lib import wiring

from yahtzee_fpga.board import Pin, resource
from yahtzee_fpga.boards import BOARDS, find_board
from yahtzee_fpga.build import open_flow
from yahtzee_fpga.design.games import GAMES
from yahtzee_fpga.design.offers import choose, targets
from yahtzee_fpga.design.target import Target
from yahtzee_fpga.vendors.family import OpenFamily
from yahtzee_parts.edition import Edition

DOCS = Path(__file__).parents[2] / "docs"
BOARD_FILES = Path(__file__).with_name("board_files")
FIRST_RELEASE = Path(__file__).parents[1] / "released/55f8e42/board_file.py"
#: Those that the open tools build for. Their owners wire the buttons and most displays.
OPEN_BOARDS = [name for name in BOARDS if isinstance(Target(BOARDS[name]).family, OpenFamily)]
TARGETS = [target for name in OPEN_BOARDS for target in targets(BOARDS[name])]
_SIGNATURES = {}

ICEBREAKER, NO_UART = BOARDS["icebreaker"], find_board(str(BOARD_FILES / "no_uart.py"))
GPIO = [Pin(f"gpio_0:{n}", f"pin {n}") for n in range(1, 25)]


def with_crystal(name, mhz):
    platform = BOARDS[name].platform
    (pin,) = resource(platform(), platform.default_clk)[:1]
    crystal = Resource("crystal", 0, Pins(pin.site, dir="i"), Clock(mhz * 1e6))
    changes = {"default_clk": "crystal", "resources": [*platform.resources, crystal]}
    return replace(BOARDS[name], platform=type("Changed", (platform,), changes))


def target(name, game="handheld", display="serial", rules=None, coach=False):
    edition = Edition.of(rules, GAMES[game].rules).with_coach(coach)
    return choose(BOARDS[name], game, display, edition)


class Shell(wiring.Component):
    """A game's ports, with nothing behind them. `counter` is a little work for the tools."""

    def __init__(self, signature, counter):
        self.counter = counter
        super().__init__(signature)

    def elaborate(self, platform):
        m = Module()
        count = Signal(48)
        m.d.sync += count.eq(count + 1)
        if self.counter:
            m.d.comb += self.tx.eq(count[-1])
        return m


def signature_of(target, gateware=Target.gateware):
    """The ports of its gateware, which takes a second to elaborate and is not needed for them."""
    kind = (target.game, target.display, target.coach)
    if kind not in _SIGNATURES:
        with warnings.catch_warnings(action="ignore", category=UnusedElaboratable):
            _SIGNATURES[kind] = gateware(target).signature
            gc.collect()
    return _SIGNATURES[kind]


def hollow(monkeypatch, counter=False):
    """From now on every target's gateware is a shell. Returns the list of those made."""
    shells = []

    def shell(self):
        shells.append(Shell(signature_of(self), counter))
        return shells[-1]

    monkeypatch.setattr(Target, "gateware", shell)
    return shells


def docs_board_files():
    """The docs' board files, by the name of their board."""
    pages = "".join((DOCS / page).read_text() for page in ("new-board.md", "reference/hardware.md"))
    examples = re.findall(r"```python\n(.*?)```", pages, re.S)
    return {re.search(r'name="(.*?)"', text)[1]: text for text in examples}


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def pretend_tools(folder, monkeypatch, mhz):
    """Scripts in the place of Yosys, nextpnr and the packers, for a design of one clock."""
    hollow(monkeypatch)
    monkeypatch.setattr(open_flow, "require_extra", lambda *_: None)
    netlist = json.dumps({"modules": {"yahtzee": {"cells": {}}}})
    kinds = ("ICESTORM_LC", "ICESTORM_RAM", "TRELLIS_COMB", "DP16KD", "LUT4", "BSRAM")
    placed = {
        "fmax": {"clk": {"constraint": mhz, "achieved": 99}},
        "utilization": {kind: {"used": 1, "available": 2} for kind in kinds},
    }
    tools = {
        "YOSYS": f"for f in json syn.json; do echo '{netlist}' > yahtzee.$f; done",
        "NEXTPNR_ICE40 NEXTPNR_ECP5 NEXTPNR_HIMBAECHEL_GOWIN": (
            f"echo '{json.dumps(placed)}' > nextpnr.json"
        ),
        "ICEPACK ECPPACK GOWIN_PACK": "for f in bin bit fs; do echo bits > yahtzee.$f; done",
    }
    for variables, text in tools.items():
        for variable in variables.split():
            monkeypatch.setenv(variable, str(script(folder / variable, text)))
