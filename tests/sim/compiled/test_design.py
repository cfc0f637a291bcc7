import resource
import subprocess
import sys

import pytest

from tests.needs import ROOT, needs
from tests.sim.command import PATIENCE_S, spawn
from tests.sim.compiled.designs import Delay
from yahtzee_sim.compiled import CompiledDesign
from yahtzee_sim.handheld.engines.compiled import handheld_build

pytestmark = needs("compiled")

FORKING = f"""
import multiprocessing
from tests.sim.compiled.designs import Delay
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.compiled import CompiledDesign

def work():
    return SimulatedHandheld(engine="compiled").roll(1, 2, 3, 4, 5).dice

CompiledDesign(Delay())
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(work).get({PATIENCE_S}))
"""


def test_any_design_runs_a_schedule():
    design = CompiledDesign(Delay())
    design.run(1)
    assert design.get("late") == 0xFFFFFFFF
    count = 50_000  # more than one call holds
    changes = design.run(count + 1, drive=[(n, "value", n) for n in range(count)], watch=["late"])
    assert changes == [(1, (0xFFFFFFFF,)), *((n + 2, (n,)) for n in range(count))]
    start = design.cycle
    changes = design.run(100, drive=[(40, "value", 7)], watch=["late"], stop=True)
    assert (changes[-1], design.cycle) == ((start + 41, (7,)), start + 42)
    with pytest.raises(ValueError, match="not an input"):
        design.set("late", 1)


def test_the_modules_memory_can_be_read():
    design = CompiledDesign(Delay())
    design.exchange[0] = 0x04030201
    at = design.function("exchange")()
    assert design.memory[at : at + 4] == bytes([1, 2, 3, 4])


def test_it_runs_in_a_small_address_space():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)

    handheld_build()
    arguments = ("run", "-", "--json", "--engine", "compiled")
    result = spawn(*arguments, stdin="roll 1 2 3 4 5\n", preexec_fn=limit)
    assert [view["dice"] for view in result.views] == [[1, 2, 3, 4, 5]], result.err


@pytest.mark.slow
def test_a_forked_worker_loads_a_model_of_its_own():
    printed = subprocess.check_output([sys.executable, "-c", FORKING], cwd=ROOT, text=True)
    assert printed == "(1, 2, 3, 4, 5)\n"


@pytest.mark.slow
def test_a_wasmtime_that_cannot_be_loaded_is_named(tmp_path, monkeypatch):
    handheld_build()
    (tmp_path / "wasmtime.py").write_text("raise OSError('_libwasmtime.so: invalid ELF header')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    result = spawn("run", "-", "--engine", "compiled", stdin="roll")
    assert result.status == 1
    assert "cannot load wasmtime" in result.err and "invalid ELF header" in result.err
