"""Each program in examples/ runs as a user would run it, and prints what it should."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benches.test_example import shell
from tests.needs import needs

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def run(request, tmp_path):
    """The lines printed by the example that the test is named after."""
    example = EXAMPLES / f"{request.node.name.removeprefix('test_')}.py"
    # cocotb's runner acts otherwise when it sees pytest's variable.
    env = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
    done = subprocess.run(
        [sys.executable, example], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_house_rule(run):
    assert run == ["1 1 1 2 2 scores 17", "6 6 6 5 5 scores 38", "6 6 6 5 4 scores 0"]


def test_dice_cup(run):
    lamps = ["straight" in line for line in run]
    faces = [set(line[:9].split()) for line in run]
    assert lamps == [any(set(row) <= each for row in ("1234", "2345", "3456")) for each in faces]
    assert set(lamps) == {True, False}


@needs("compiled")
def test_bot(run):
    *turns, last = map(str.split, run)
    assert len({category for *_, category, _ in turns}) == 13
    entered = sum(int(points) for *_, points in turns)
    assert (int(last[1]) - entered) % 100 in (0, 35)  # the bonuses


@pytest.mark.slow
@needs("icarus")
def test_cocotb_bench(run):
    assert any("PASS=2 FAIL=0" in line for line in run)


@pytest.mark.slow
@needs("icarus", "make")
def test_the_makefile_passes_and_can_fail(tmp_path):
    for name in ("Makefile", "cocotb_bench.py"):
        shutil.copy(EXAMPLES / name, tmp_path)
    done = shell("make", tmp_path)
    assert done.returncode == 0 and "PASS=2 FAIL=0" in done.stdout, done.stdout + done.stderr
    bench = tmp_path / "cocotb_bench.py"
    bench.write_text(bench.read_text().replace("rolls == 1", "rolls == 2"))
    done = shell("make", tmp_path)
    assert done.returncode and "PASS=1 FAIL=1" in done.stdout


def test_no_example_is_left_out():
    assert all(f"test_{path.stem}" in globals() for path in EXAMPLES.glob("*.py"))
