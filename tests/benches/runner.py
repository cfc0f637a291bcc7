"""Runs a cocotb bench on Icarus. ``WAVES=1`` leaves a waveform beside the build."""

import os

from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner


def run_bench(bench, verilog, top, folder, *, only=None, env=None):
    """Run the tests of the module ``bench``, or those that the pattern ``only`` finds."""
    source = folder / f"{top}.v"
    source.write_text(verilog, encoding="utf-8")
    runner = get_runner("icarus")
    runner.build(sources=[source], hdl_toplevel=top, build_dir=folder, timescale=("1ns", "1ps"))

    # By default cocotb rewrites the assertions of every imported module, which takes seconds.
    env = {"COCOTB_REWRITE_ASSERTION_FILES": "bench_*.py", **(env or {})}
    results = runner.test(
        test_module=bench,
        hdl_toplevel=top,
        test_filter=only,
        seed=os.environ.get("COCOTB_RANDOM_SEED", 1),
        extra_env={name: str(value) for name, value in env.items()},
    )
    ran, failed = get_results(results)
    assert ran and not failed, f"{bench}: {failed} of {ran} tests failed"
