"""The judge of a scorer. A SAT solver proves it equal to the specification, and the reference
model puts what is wrong into words."""

import re
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from amaranth import Cat, Module, Signal, Value
from amaranth.back import rtlil

from yahtzee_hdl import HouseRules
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.scorer import ScorerPorts
from yahtzee_plumbing.yosys import run_yosys

from ..model import scoring
from ..model.scoring import CATEGORIES
from ..network import LutNetwork, NetworkComponent
from .simulator import simulator
from .specification import Specification, is_face, mask
from .verdict import Wrong

__all__ = ["judge_scorer"]

_INPUTS = ("dice", "category", "unfilled", "has_fifty")


class Case(NamedTuple):
    dice: tuple[int, ...]
    category: str
    unfilled: tuple[str, ...] = CATEGORIES
    has_fifty: bool = False

    def __str__(self) -> str:
        """The card is left out if it is a new one."""
        filled = [
            f"yahtzee (with {'its points' if self.has_fifty else 0})" if name == "yahtzee" else name
            for name in CATEGORIES
            if name not in self.unfilled
        ]
        card = f", on a card that has filled {', '.join(filled)}" if filled else ""
        return f"{' '.join(map(str, self.dice))} in {self.category}{card}"


def judge_scorer(network: LutNetwork, rules: HouseRules) -> str:
    """Raises ``Wrong`` with the simplest case that it finds, or else says what is proven."""
    examiner = _Examiner(network, rules)
    case = next(filter(examiner.fault, _plain_cases()), None) or _counterexample(network, rules)
    if case:
        case = examiner.simplest(case)
        raise Wrong(f"{case}: {examiner.fault(case)}")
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
        self._rules, self._outputs = rules, [port.name for port in network.outputs]
        self._step = simulator(network, _INPUTS, self._outputs)

    def fault(self, case: Case) -> str | None:
        rules, (dice, category, unfilled, has_fifty) = self._rules, case
        packed = sum(face << FACE * index for index, face in enumerate(dice))
        answer = self._step(
            (0, packed, CATEGORIES.index(category), mask(*unfilled).value, has_fifty)
        )
        got = dict(zip(self._outputs, answer, strict=True))

        allowed = category in scoring.allowed(rules, dice, unfilled)
        points = scoring.points(rules, dice, category, unfilled)
        if allowed and got["points"] != points:
            return f"expected {points}, got {got['points']}"
        for name, expected in {
            "allowed": allowed,
            "joker": scoring.joker(rules, dice, unfilled),
            "bonus": scoring.bonus(rules, dice, unfilled, has_fifty),
        }.items():
            if got[name] != expected:
                return f"expected {name} {expected:d}, got {got[name]}{self._because(case)}"
        return None

    def _because(self, case: Case) -> str:
        """Where five alike may go is the one thing that a reader cannot see at a glance."""
        places = scoring.allowed(self._rules, case.dice, case.unfilled)
        if places == set(case.unfilled):
            return ""
        listed = ", ".join(name for name in CATEGORIES if name in places)
        return f". By the {self._rules.base} rules, these dice may go only in {listed}"

    def simplest(self, case: Case) -> Case:
        """Sort the dice and open the card's categories, for as long as it stays wrong."""
        simpler = [case._replace(dice=tuple(sorted(case.dice))), case._replace(has_fifty=False)]
        for opened in CATEGORIES:
            unfilled = tuple(name for name in CATEGORIES if name in (opened, *case.unfilled))
            has_fifty = case.has_fifty and opened != "yahtzee"
            simpler.append(case._replace(unfilled=unfilled, has_fifty=has_fifty))
        wrong = (other for other in simpler if other != case and self.fault(other))
        return self.simplest(other) if (other := next(wrong, None)) else case


def _counterexample(network: LutNetwork, rules: HouseRules) -> Case | None:
    script = "read_rtlil miter.il; prep -flatten -top miter\n"
    script += "tee -o log sat -set legal 1 -prove differs 0 -show-inputs"
    log = run_yosys(script, {"miter.il": _miter(network, rules)}, "log")
    if "no model found: SUCCESS" in log:
        return None
    found = {name: int(value) for name, value in re.findall(r"^ +\\(\w+) +(\d+) ", log, re.M)}
    return Case(
        tuple(found["dice"] >> FACE * index & 7 for index in range(DICE)),
        CATEGORIES[found["category"]],
        tuple(name for bit, name in enumerate(CATEGORIES) if found["unfilled"] >> bit & 1),
        bool(found["has_fifty"]),
    )


def _miter(network: LutNetwork, rules: HouseRules) -> str:
    """The scorer and the specification on the same inputs, and whether they differ."""
    m = Module()
    m.submodules.scorer = scorer = NetworkComponent(network, ScorerPorts)
    dice = list(scorer.dice)
    category, unfilled, has_fifty = scorer.category.as_value(), scorer.unfilled, scorer.has_fifty
    spec = Specification(
        m, rules, dice=dice, category=category, unfilled=unfilled, has_fifty=has_fifty
    )

    expected = {
        "allowed": spec.allowed.bit_select(category, 1),
        "joker": spec.joker,
        "bonus": spec.bonus,
    }
    differences = [getattr(scorer, n) != bit for n, bit in expected.items()]
    differences.append(expected["allowed"] & (scorer.points != spec.points))
    yahtzee_open = (unfilled & mask("yahtzee")).any()
    legal, differs = Signal(name="legal"), Signal(name="differs")
    m.d.comb += [
        legal.eq(
            Cat(*map(is_face, dice), category < len(CATEGORIES), ~(has_fifty & yahtzee_open)).all()
        ),
        differs.eq(Cat(differences).any()),
    ]
    ports = [*(Value.cast(getattr(scorer, name)) for name in _INPUTS), legal, differs]
    text: str = rtlil.convert(m, name="miter", ports=ports, emit_src=False)
    return text
