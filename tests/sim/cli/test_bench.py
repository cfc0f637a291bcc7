"""The benchmark runs, and prints what the docs show. Its figures are never judged here."""

import re
from pathlib import Path

import pytest

from tests.sim.command import call
from yahtzee_sim.cli.bench import DESIGNS

PAGE = Path(__file__).parents[3].joinpath("docs/performance.md").read_text("utf-8")


def test_the_docs_give_each_designs_area():
    assert [name for name in DESIGNS if f"\n| {name} |" not in PAGE] == []


@pytest.mark.slow
@pytest.mark.timeout(3600)
def test_every_table_is_in_the_docs(capsys):
    result = call(capsys, "bench")
    assert result.status == 0, result.err
    heads = re.findall(r"^(\|.*\|)\n\|---", result.out, re.MULTILINE)
    assert len(heads) == 5
    assert [head for head in heads if head not in PAGE] == []
