"""The project works from its wheel, outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_runs(tmp_path):
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    subprocess.run([uv, "build", "--quiet", "--wheel", "-o", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
        packed = {name for name in wheel.namelist() if ".dist-info" not in name}
    assert packed == {
        path.relative_to(ROOT / top).as_posix()
        for top in ("hdl", "plumbing", "parts", "fpga", "sim")
        for path in (ROOT / top).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }

    code = "from yahtzee_sim import cli; print(cli.__file__, flush=True); cli.main(['run', '-'])"
    env = os.environ | {"PYTHONPATH": str(site)}
    out = subprocess.check_output([sys.executable, "-c", code], input="roll", env=env, text=True)
    assert out.startswith(str(site))
    assert "rolls 1" in out


def test_the_pins_hold_no_address():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert lines
    assert [line for line in lines if "==" not in line or "/" in line] == []
