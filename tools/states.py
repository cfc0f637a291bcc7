"""Draws the control's state diagram, from its ``m.FSM``: ``python -m tools.states docs/tour.md``.

The diagram is Mermaid's, and takes the place of the one that the page has. Amaranth has no public
way to read statements back, so this walks the syntax tree in ``amaranth.hdl._ast``.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from amaranth import Const, Fragment, Signal, Value
from amaranth.hdl._ast import Assign, Operator, Switch
from amaranth.lib import wiring

from yahtzee_hdl import Control

BLOCK = re.compile(r"```mermaid\nstateDiagram-v2\n.*?```", re.DOTALL)

#: Each operator's words, and those of its opposite.
COMPARISONS = {"==": ("=", "≠"), "!=": ("≠", "=")}
CONNECTIVES = {"&": ("and", "or"), "|": ("or", "and")}
REDUCTIONS = {"r&": ("all", "not all"), "r|": ("any", "no"), "b": ("any", "no")}


def in_words(test: Value, holds: bool = True, within: str = "") -> str:
    """That ``test`` holds, or that it does not. ``within`` is the connective around it."""
    which = 0 if holds else 1
    match test:
        case Signal(name=name):
            return str(name) if holds else f"not {name}"
        case Operator(operator="~", operands=[operand]):
            return in_words(operand, not holds, within)
        case Operator(operator=operator, operands=[Signal(name=name)]) if operator in REDUCTIONS:
            return f"{REDUCTIONS[operator][which]} {name}"
        case Operator(operator=operator, operands=[Signal(name=name), Const(value=number)]) if (
            operator in COMPARISONS
        ):
            return f"{name} {COMPARISONS[operator][which]} {number}"
        case Operator(operator=operator, operands=operands) if operator in CONNECTIVES:
            word = CONNECTIVES[operator][which]
            text = f" {word} ".join(in_words(operand, holds, word) for operand in operands)
            return text if within in ("", word) else f"({text})"
    raise ValueError(f"there are no words for the condition {test!r}")


def assignments(
    statements: Iterable[Any], path: tuple[tuple[Value, bool], ...] = ()
) -> Iterator[tuple[str, Assign]]:
    """Each assignment, with the condition under which it is made."""
    for statement in statements:
        if isinstance(statement, Assign):
            within = "and" if len(path) > 1 else ""
            yield " and ".join(in_words(test, holds, within) for test, holds in path), statement
            continue
        # An If, its Elifs and its Else are one Switch, on a Cat of their tests.
        tests = getattr(statement.test, "parts", ())
        for index, (patterns, body, _) in enumerate(statement.cases):
            if patterns not in (None, (("1" + "-" * index).rjust(len(tests), "-"),)) or not tests:
                raise ValueError(f"there are no words for a Switch on {statement.test!r}")
            failed = [(test, False) for test in tests[:index]]
            passed = [(test, True) for test in tests[index : index + 1]]  # Else has none
            yield from assignments(body, (*path, *failed, *passed))


def state_diagram(component: wiring.Component) -> str:
    """A transition's label is its condition, then a slash and the outputs that it drives."""
    fragment = Fragment.get(component, None)
    fsm = fragment.generated["fsm"]
    members = component.signature.members
    outputs = {name for name in members if members[name].flow == wiring.Out}

    def by_state(domain: str) -> Iterator[tuple[str, str, Assign]]:
        for statement in fragment.statements[domain]:
            if isinstance(statement, Switch) and statement.test is fsm.state:
                for (code,), body, _ in statement.cases:
                    for condition, assignment in assignments(body):
                        yield fsm.decoding[int(code, 2)], condition, assignment

    driven: dict[tuple[str, str], list[str]] = {}
    for state, condition, assignment in by_state("comb"):
        if assignment.lhs.name in outputs:
            driven.setdefault((state, condition), []).append(assignment.lhs.name)

    lines = [f"[*] --> {fsm.decoding[fsm.state.init]}"]
    for state, condition, assignment in by_state("sync"):
        if assignment.lhs is fsm.state:
            label = condition
            if strobes := driven.get((state, condition)):
                label += f" / {', '.join(strobes)}"
            label = re.sub(r" (and|/) ", r"<br>\1 ", label)  # wide labels cover each other
            arrow = f"{state} --> {fsm.decoding[assignment.rhs.value]}"
            lines.append(f"{arrow}: {label}" if label else arrow)
    return "\n    ".join(["```mermaid\nstateDiagram-v2", *lines]) + "\n```"


if __name__ == "__main__":
    page = Path(sys.argv[1])
    text, found = BLOCK.subn(state_diagram(Control()), page.read_text("utf-8"))
    if found != 1:
        sys.exit(f"{page} must have one Mermaid state diagram to replace, and has {found}")
    page.write_text(text, encoding="utf-8")
