"""The benchmark runs, and prints what the docs show. Its figures are never judged here."""

import re
from pathlib import Path

from tests.needs import needs
from tests.sim.command import call
from yahtzee_fpga.export.area import Area
from yahtzee_sim.bench.scripts import Run
from yahtzee_sim.cli import bench
from yahtzee_sim.cli.bench import DESIGNS

PAGE = Path(__file__).parents[3].joinpath("docs/reference/performance.md").read_text("utf-8")


def test_the_docs_give_each_designs_area():
    assert [name for name in DESIGNS if f"\n| {name} |" not in PAGE] == []


@needs("compiled")
def test_every_table_is_in_the_docs(capsys, monkeypatch):
    """The measurements take minutes, and have tests of their own."""
    measurements = {
        "export": "",
        "area_of": Area(1, 2, 3, 4),
        "area_by_module": {"top.part": Area(1, 2, 3, 4)},
        "engine_rate": 10,
        "icarus_rate": None,
        "verilator_rate": 5,
        "models": [("A model", 1, 2, 3)],
        "hint_seconds": 1,
        "solver_figures": (1, 2),
        "time_script": Run(1, 2, 3),
    }
    for name, value in measurements.items():
        monkeypatch.setattr(bench, name, lambda *_, value=value, **__: value)
    result = call(capsys, "bench")
    assert result.status == 0, result.err
    heads = re.findall(r"^(\|.*\|)\n\|---", result.out, re.MULTILINE)
    assert len(heads) == 5
    assert [head for head in heads if head not in PAGE] == []
