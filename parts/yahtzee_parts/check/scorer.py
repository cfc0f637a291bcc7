"""The checker of a scorer.

Simple cases are tried first, against the reference model, because they are easy to work out by
hand. Then a SAT solver proves the scorer equal to the specification, or finds a case that differs.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from amaranth import Cat, Module, Value
from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_hdl.logic import named
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.scorer import ScorerPorts

from ..model import scoring
from ..model.scoring import CATEGORIES, bits_of
from ..network import LutNetwork, NetworkComponent
from .simulator import simulator
from .specification import Specification, is_face, mask
from .verdict import Marks, Stimulus, Wrong

__all__ = ["SCORER_TESTS", "check_scorer"]

_INPUTS = ("dice", "category", "unfilled", "has_fifty")
_OUTPUTS = ("points", "allowed", "joker", "bonus")
#: The test of a category compares its points, in every case in which that category is allowed.
SCORER_TESTS = (*CATEGORIES, *_OUTPUTS[1:])


class Case(NamedTuple):
    dice: tuple[int, ...]
    category: str
    unfilled: tuple[str, ...] = CATEGORIES
    has_fifty: bool = False

    @property
    def inputs(self) -> tuple[int, ...]:
        packed = sum(face << FACE * index for index, face in enumerate(self.dice))
        return packed, CATEGORIES.index(self.category), bits_of(self.unfilled), int(self.has_fifty)

    def __str__(self) -> str:
        """The card is left out if it is a new one."""
        filled = [
            f"yahtzee (with {'its points' if self.has_fifty else 0})" if name == "yahtzee" else name
            for name in CATEGORIES
            if name not in self.unfilled
        ]
        card = f", on a card that has filled {', '.join(filled)}" if filled else ""
        return f"{' '.join(map(str, self.dice))} in {self.category}{card}"


def check_scorer(network: LutNetwork, rules: HouseRules, marks: Marks) -> str:
    """Record in ``marks`` the simplest case that was found for each test that fails."""
    examiner = _Examiner(network, rules)

    def examine(cases: Iterable[Case]) -> None:
        for case in cases:
            for test in examiner.faults(case):
                if test not in marks.faults:
                    simplest = examiner.simplest(case, test)
                    stimulus = Stimulus(_INPUTS, [simplest.inputs])
                    marks.fail(examiner.faults(simplest)[test], stimulus, test)

    examine(_plain_cases())
    examine(_counterexamples(network, rules, [t for t in SCORER_TESTS if t not in marks.faults]))
    return f"Right: proven for every hand, category and card, by the rules {rules}."


def _plain_cases() -> Iterator[Case]:
    """On a new card, in the order in which one would build a scorer: five alike come last."""
    hands = list(combinations_with_replacement(range(1, 7), DICE))
    for five_alike in (False, True):
        for category in CATEGORIES:
            yield from (Case(h, category) for h in hands if scoring.five_alike(h) == five_alike)


class _Examiner:
    """Asks the scorer and the reference model about one case."""

    def __init__(self, network: LutNetwork, rules: HouseRules) -> None:
        self._rules = rules
        self._step = simulator(network, _INPUTS, _OUTPUTS)

    def faults(self, case: Case) -> dict[str, Wrong]:
        """The fault for each test that this case fails."""
        rules, (dice, category, unfilled, has_fifty) = self._rules, case
        expected = {
            "points": scoring.points(rules, dice, category, unfilled),
            "allowed": category in scoring.allowed(rules, dice, unfilled),
            "joker": scoring.joker(rules, dice, unfilled),
            "bonus": scoring.bonus(rules, dice, unfilled, has_fifty),
        }
        values, x_masks, _ = self._step((), *case.inputs)
        faults = {}
        for name, got, unknown in zip(_OUTPUTS, values, x_masks, strict=True):
            if unknown or got != expected[name]:
                words = f"{expected[name]:d}, got {'X or Z' if unknown else got}"
                if name != "points":
                    because = "" if unknown else self._because(case)
                    faults[name] = Wrong(
                        f"{case}: expected {name} {words}{because}", is_x=unknown > 0
                    )
                elif expected["allowed"]:
                    faults[category] = Wrong(f"{case}: expected {words}", is_x=unknown > 0)
        return faults

    def _because(self, case: Case) -> str:
        """If the rules limit where five alike may go, say so. A reader may not know those rules."""
        places = scoring.allowed(self._rules, case.dice, case.unfilled)
        if places == set(case.unfilled):
            return ""
        listed = ", ".join(name for name in CATEGORIES if name in places)
        return f". By the {self._rules.base} rules, these dice may go only in {listed}"

    def simplest(self, case: Case, test: str) -> Case:
        """Simplify a failing case: sort its dice and open its categories, while it still fails."""
        simpler = [case._replace(dice=tuple(sorted(case.dice))), case._replace(has_fifty=False)]
        for opened in CATEGORIES:
            unfilled = tuple(name for name in CATEGORIES if name in (opened, *case.unfilled))
            has_fifty = case.has_fifty and opened != "yahtzee"
            simpler.append(case._replace(unfilled=unfilled, has_fifty=has_fifty))
        wrong = (other for other in simpler if other != case and test in self.faults(other))
        return self.simplest(other, test) if (other := next(wrong, None)) else case


def _counterexamples(
    network: LutNetwork, rules: HouseRules, tests: Sequence[str]
) -> Iterator[Case]:
    """A failing case for each of ``tests`` that cannot be proven."""
    from yahtzee_plumbing.yosys import run_yosys  # here, as every game imports this module

    script = "read_rtlil miter.il; prep -flatten -top miter; tee -o log log\n"
    for test in tests:
        goal = f"{test}_differs 0"
        if test in CATEGORIES:
            goal = f"points_differs 0 -set category {CATEGORIES.index(test)}"
        script += f"tee -a log sat -set legal 1 -show-inputs -prove {goal}\n"
    log = run_yosys(script, {"miter.il": _miter(network, rules)}, "log")
    results = log.split("SAT proof finished - ")[1:]
    for _, result in zip(tests, results, strict=True):
        if not result.startswith("no model found"):
            found = {name: int(value) for name, value in re.findall(r"\n +\\(\w+) +(\d+) ", result)}
            yield Case(
                tuple(found["dice"] >> FACE * index & 7 for index in range(DICE)),
                CATEGORIES[found["category"]],
                tuple(name for bit, name in enumerate(CATEGORIES) if found["unfilled"] >> bit & 1),
                bool(found["has_fifty"]),
            )


def _miter(network: LutNetwork, rules: HouseRules) -> str:
    """RTLIL that gives the scorer and the specification the same inputs, and compares them."""
    m = Module()
    unknown = {f"{name}_x": ScorerPorts.members[name] for name in _OUTPUTS}
    ports = wiring.Signature({**ScorerPorts.members, **unknown})
    m.submodules.scorer = scorer = NetworkComponent(network, ports)
    dice = list(scorer.dice)
    category, unfilled, has_fifty = scorer.category.as_value(), scorer.unfilled, scorer.has_fifty
    spec = Specification(
        m, rules, dice=dice, category=category, unfilled=unfilled, has_fifty=has_fifty
    )

    allowed = spec.allowed.bit_select(category, 1)
    expected = {"points": spec.points, "allowed": allowed, "joker": spec.joker, "bonus": spec.bonus}
    differences = []
    for name, value in expected.items():
        differs = (getattr(scorer, name) != value) | getattr(scorer, f"{name}_x").any()
        differences.append(named(m, f"{name}_differs", differs & (allowed | (name != "points"))))
    yahtzee_open = (unfilled & mask("yahtzee")).any()
    terms = Cat(*map(is_face, dice), category < len(CATEGORIES), ~(has_fifty & yahtzee_open))
    pins = [Value.cast(getattr(scorer, name)) for name in _INPUTS]
    pins += [named(m, "legal", terms.all()), *differences]
    text: str = rtlil.convert(m, name="miter", ports=pins, emit_src=False)
    return text
