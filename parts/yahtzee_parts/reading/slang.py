"""The slang compiler's view of a user's Verilog: its errors, its warnings and its syntax tree."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyslang
from pyslang import DiagnosticSeverity as Severity
from pyslang import ast
from pyslang.analysis import AnalysisManager
from pyslang.driver import Driver

from .design import Unfit

__all__ = ["Compiled", "options"]

#: Accept some code that the standard forbids, because simulators accept it.
_LENIENT = """--single-unit --timescale 1ns/1ps --allow-use-before-declare --relax-enum-conversions
--allow-hierarchical-const --allow-merging-ansi-ports --allow-dup-initial-drivers
--allow-multi-driven-locals -Wno-multiple-always-assigns"""
#: Read a file as a synthesis tool does.
_FOR_SYNTHESIS = "-DSYNTHESIS " + " ".join(
    f"--translate-off-format {tool},translate_off,translate_on"
    for tool in ("pragma", "synopsys", "synthesis", "xilinx", "altera", "cadence")
)

#: Warnings that we take as errors, with advice to add to slang's message.
_ERRORS = {
    "duplicate-definition": "",
    "index-oob": "",
    "range-oob": "",
    "static-init-value": ". A value given in a declaration is given only once: use assign",
}
#: The warnings that are shown, the likeliest cause first.
_WARNINGS = (
    *("implicit-net", "port-width-trunc", "port-width-expand", "unconnected-input-port"),
    *("vector-overflow", "constant-conversion", "case-dup", "bitwise-rel-precedence"),
    *("logical-not-parentheses", "consecutive-comparison", "arith-in-shift", "width-trunc"),
)


def options(sources: Sequence[str], top: str, standard: str = "1800-2023") -> str:
    """The command line for slang, both in pyslang and in Yosys's ``read_slang``."""
    return " ".join(["-j 1 --top", top, "--std", standard, *_LENIENT.split(), *sources])


class Compiled:
    """The part in the current folder, elaborated. Raises ``Unfit`` with its first error.

    Attributes
    ----------
    top : InstanceSymbol
        The top module.
    warnings : list
        A message for each of slang's warnings that is worth showing.
    """

    def __init__(self, options: str, *, for_synthesis: bool = True) -> None:
        self._driver = driver = Driver()
        driver.addStandardArgs()
        driver.parseCommandLine(f"slang {options} {_FOR_SYNTHESIS * for_synthesis}")
        driver.processOptions()
        driver.parseAllSources()
        self._compilation = driver.createCompilation()

        engine, diagnostics = driver.diagEngine, [*self._compilation.getAllDiagnostics()]
        for each in diagnostics:
            advice = _ERRORS.get(engine.getOptionName(each.code))
            severity = engine.getSeverity(each.code, each.location)
            if advice is not None or severity in (Severity.Error, Severity.Fatal):
                raise Unfit(engine.formatMessage(each) + (advice or ""), self.place(each.location))

        analysis = AnalysisManager()
        analysis.analyze(self._compilation)
        diagnostics += analysis.getDiagnostics()
        self.warnings = [
            f"{self.place(each.location)}: {engine.formatMessage(each)}"
            for name in _WARNINGS
            for each in diagnostics
            if engine.getOptionName(each.code) == name
        ]
        (self.top,) = self._compilation.getRoot().topInstances

    def place(self, location: pyslang.SourceLocation) -> str:
        """The file and line. Inside a macro, that is where the macro is used."""
        manager = self._driver.sourceManager
        location = manager.getFullyExpandedLoc(location)
        name = Path(manager.getFileName(location)).name
        return name and f"{name}:{manager.getLineNumber(location)}"

    def all(self, *kinds: type) -> list[Any]:
        """The nodes of those kinds, in the top and all that it contains."""
        nodes: list[Any] = []

        def collect(node: Any) -> ast.VisitAction:
            if getattr(node, "isUninstantiated", False):
                return ast.VisitAction.Skip
            if isinstance(node, kinds):
                nodes.append(node)
            return ast.VisitAction.Advance

        self.top.visit(collect)
        return nodes
