"""The folders of sim import each other in one direction."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.needs import ROOT

SIM = ROOT / "sim"


def imported(path, package):
    """The dotted names that a file imports, also inside its functions."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_no_folders_import_each_other_in_a_circle():
    packages = {path: ".".join(path.parent.relative_to(SIM).parts) for path in SIM.rglob("*.py")}
    uses = defaultdict(set)
    for path, package in packages.items():
        for name in imported(path, package):
            while name and name not in packages.values():
                name = name.rpartition(".")[0]
            uses[package] |= {name} - {"", package}
    order = list(TopologicalSorter(uses).static_order())  # a circle raises an error that names it
    assert order.index("yahtzee_sim.handheld.engines") < order.index("yahtzee_sim.cli")
