"""The benches in docs/cocotb.md, run as the page says."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.needs import needs

PAGE = Path(__file__).parents[2] / "docs/cocotb.md"

pytestmark = [needs("icarus"), pytest.mark.slow]


def block(section, language):
    pattern = rf"## {section}\n.*?```{language}\n(.*?)```"
    return re.search(pattern, PAGE.read_text("utf-8"), re.DOTALL)[1]


def shell(commands, folder):
    # cocotb's runner acts otherwise when it sees pytest's variable.
    env = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
    env["PATH"] = sysconfig.get_path("scripts") + os.pathsep + env["PATH"]
    env["COCOTB_REWRITE_ASSERTION_FILES"] = "my_bench.py"
    return subprocess.run(
        ["sh", "-ec", commands], cwd=folder, env=env, capture_output=True, text=True
    )


def passes(section, folder):
    (folder / "my_bench.py").write_text(block(section, "python"))
    done = shell(block(section, "sh"), folder)
    assert done.returncode == 0 and "PASS=1 FAIL=0" in done.stdout, done.stdout + done.stderr


def fails(section, folder, right, wrong):
    (folder / "my_bench.py").write_text(block(section, "python").replace(right, wrong))
    done = shell("WAVES=1 python my_bench.py", folder)
    assert done.returncode == 1 and "PASS=0 FAIL=1" in done.stdout, done.stdout + done.stderr
    return done.stdout


def test_the_handhelds_example_passes_and_can_fail(tmp_path):
    passes("The handheld", tmp_path)
    fails("The handheld", tmp_path, "HOLD_1", "HOLD_2")
    assert (tmp_path / "sim_build/yahtzee_handheld.fst").stat().st_size


def test_the_table_games_example_passes_and_can_fail(tmp_path):
    passes("The table game", tmp_path)
    assert "no stop bit" in fails("The table game", tmp_path, "=460800", "=400000")
