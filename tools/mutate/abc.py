"""ABC's proofs that a mutant is equivalent: that no test could ever kill it."""

import subprocess
import tempfile
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from .netlist import Blif


def is_equivalent(gates: Blif, mutant: int, seconds: int) -> bool:
    """No sequence of buttons and resets makes the pins differ.

    The first try is that no flip-flop differs either, which is stronger but often easier.
    """
    fair = gates.tie("faces", 0)
    for model in (replace(fair, outputs=fair.outputs + fair.flip_flops), fair):
        prove = f"miter sound.blif mutant.blif; dprove -j -V 0 -T {seconds}"  # induction, then PDR
        log = _abc(prove, sound=model.tie("mutant", 0), mutant=model.tie("mutant", mutant))
        if "Networks are equivalent" in log:
            return True
    return False


def as_verilog(gates: Blif) -> str:
    """In few gates, each after its inputs. The ports are ``piN`` and ``poN``; flip-flop ``loN``
    starts at 0, and takes ``liN``."""
    commands = "read_blif gates.blif; strash; zero; dc2; short_names; write_verilog /dev/stdout"
    return _abc(commands, gates=gates)


def _abc(commands: str, **models: Blif) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        for name, model in models.items():
            Path(scratch, f"{name}.blif").write_text(str(model))
        abc = str(files("pyosys") / "yosys-abc")
        return subprocess.check_output([abc, "-q", commands], cwd=scratch, text=True)
