import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tests.needs import needs, slow
from tests.sim.command import PATIENCE_S, started
from tests.sim.compiled.designs import Delay
from yahtzee_hdl import Rules
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.handheld.engines.compiled import handheld_netlist

pytestmark = needs("compiled")


@pytest.mark.slow
def test_the_cache_survives_races_damage_and_being_unwritable(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    netlist = Netlist.of(Delay())
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(Netlist.build, [netlist] * 2)
    assert first == second == Netlist.of(Delay()).cached()
    assert capsys.readouterr().err.count("1/2: Yosys") == 1

    (entry,) = (tmp_path / "compiled").iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert netlist.cached() is None
    assert netlist.build() == first == netlist.cached()

    monkeypatch.setenv("YAHTZEE_CACHE", str(entry))  # a file: not even root can write under it
    assert netlist.build() == first


def test_the_key_follows_the_design_and_the_tools(monkeypatch):
    keys = {handheld_netlist(rules).key for rules in Rules} | {Netlist.of(Delay()).key}
    monkeypatch.setattr("yahtzee_sim.compiled.build.version", lambda name: "another")
    assert len(keys | {Netlist.of(Delay()).key}) == 5


@pytest.mark.slow
def test_a_design_that_needs_more_than_one_pass_says_so_and_still_runs():
    source = """module top(input clk, input [3:0] early, output reg [3:0] late);
      always @(negedge clk) late <= early;
    endmodule"""
    design = CompiledDesign.from_netlist({"top.v": source}, "read_verilog top.v", "top")
    assert not design.build.single_pass
    design.run(2, drive=[(0, "early", 9)])
    assert design.get("late") == 9


def working_in(folder):
    """The command lines of the processes whose working folder lies in ``folder``."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.readlink(process / "cwd").startswith(str(folder)):
                found.append((process / "cmdline").read_text())
    return found


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, slow(signal.SIGHUP)])
def test_a_signal_leaves_no_compiler_and_no_folder(tmp_path, number):
    (scratch := tmp_path / "scratch").mkdir()
    env = os.environ | {"TMPDIR": str(scratch), "YAHTZEE_CACHE": str(tmp_path / "cache")}
    (script := tmp_path / "s.txt").write_text("roll\n")
    with started("run", script, "--engine", "compiled", env=env) as process:
        deadline = time.monotonic() + PATIENCE_S
        while not any("\0clang\0" in command for command in working_in(scratch)):
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        process.send_signal(number)
        assert process.wait(PATIENCE_S) == 128 + number
    assert not working_in(scratch)
    assert not list(scratch.iterdir())
