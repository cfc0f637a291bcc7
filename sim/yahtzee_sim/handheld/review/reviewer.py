"""Asking the compiled reviewer about a saved game."""

import atexit
import json
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from yahtzee_hdl import HouseRules
from yahtzee_parts.network import LutNetwork
from yahtzee_plumbing.errors import Failure

from ...compiled import CompiledDesign
from ..saves.format import Save
from .choices import Choice, Review
from .module import Naming, reviewer_netlist

__all__ = ["COST", "SOLVING", "Report", "Reviewer", "reviewer_for"]

#: The explanation of a cost, which the terminal and the page both show.
COST = (
    "The points that a move gives up are how much it lowers the final score that you can expect,"
    " compared with the best move."
)
#: What a front end says until the first report has come.
SOLVING = "Working out perfect play..."


class Report(NamedTuple):
    """A review, and its sentences."""

    review: Review
    comment: str  # on the last choice
    summary: list[str]
    dearest: list[tuple[Choice, str]]


class Reviewer:
    """The compiled reviewer. It solves the game for its first report. Any thread may use it."""

    def __init__(self, rules: HouseRules, own_scorer: LutNetwork | None = None) -> None:
        self.design = CompiledDesign(reviewer_netlist(rules, own_scorer).build())
        self._lock = Lock()

    def report(self, save: Save, naming: Naming = Naming.SCRIPT) -> Report:
        """Raises ``Failure``, with the reason, if the scorer cannot be tabulated."""
        words = [naming, *save.ports.values()]
        for records in (save.estimates, save.moves):
            words += [len(records), *(word for record in records for word in record.values())]
        with self._lock:
            self.design.exchange[: len(words)] = words
            length, address = self.design.function("report")(), self.design.function("text")()
            answer = json.loads(bytes(self.design.memory[address : address + length]))
        if "refusal" in answer:
            raise Failure(answer["refusal"])

        choices = tuple(
            Choice(**each | {"dice": tuple(each["dice"])}) for each in answer["choices"]
        )
        dearest = [(choices[each["choice"]], each["sentence"]) for each in answer["dearest"]]
        figures = {name: answer[name] for name in ("score", "given_up", "mean", "luck")}
        review = Review(choices=choices, dearest=tuple(choice for choice, _ in dearest), **figures)
        return Report(review, answer["comment"], answer["summary"], dearest)


#: Games under the same rules share one solution.
reviewer_for = lru_cache(maxsize=4)(Reviewer)
atexit.register(reviewer_for.cache_clear)  # once Python unloads wasmtime, it cannot free them
