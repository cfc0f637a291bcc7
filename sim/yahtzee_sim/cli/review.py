"""``yahtzee review``. docs/reference/review.md has its JSON."""

import json
from argparse import Namespace
from dataclasses import asdict

from ..handheld.engines import open_engine
from ..handheld.review.choices import Choice
from ..handheld.review.reviewer import Report, reviewer_for
from ..handheld.script.parse import HINTED
from ..handheld.script.runner import run_script
from ..handheld.script.simulated import SimulatedHandheld
from .run import chosen_game, open_script

__all__ = ["main"]

ROW = "{:>4}  {:>4}  {:9}  {:21}  {:21}  {:>5}"


def main(args: Namespace) -> None:
    edition, seed, commands = chosen_game(args, open_script(args.script, coach=True))
    reviewer = reviewer_for(edition.rules, edition.scorer)
    engine = open_engine(args.engine, edition.with_coach(), seed)
    printer = _Printer(as_json=args.json)
    try:
        for command in run_script(commands, SimulatedHandheld(engine=engine, judge=True)):
            if command == HINTED:
                engine.note_hint()
            else:
                printer.follow(reviewer.report(engine.save()))
    finally:
        printer.end_game()
    if not (printer.games or args.json):
        print(*reviewer.report(engine.save()).summary, sep="\n")


class _Printer:
    """Prints each choice as it is made, and a summary at the end of each game."""

    def __init__(self, *, as_json: bool) -> None:
        self.games = 0
        self._as_json = as_json
        self._report: Report | None = None

    @property
    def _printed(self) -> int:
        return len(self._report.review.choices) if self._report else 0

    def follow(self, report: Report) -> None:
        if len(report.review.choices) < self._printed:
            self.end_game()
        for choice in report.review.choices[self._printed :]:
            if not (self._printed or self._as_json):
                print("\n" * bool(self.games), end="")
                print(ROW.format("Turn", "Roll", "Dice", "Move", "Best", "Cost"))
            print(_json(choice) if self._as_json else _row(choice), flush=True)
        self._report = report

    def end_game(self) -> None:
        report, self._report = self._report, None
        if not (report and report.review.choices):
            return
        self.games += 1
        if not self._as_json:
            print("", *report.summary, sep="\n")
            for choice, sentence in report.dearest:
                print(f"  Turn {choice.turn}, {_dice(choice)}: {sentence}")


def _json(choice: Choice) -> str:
    return json.dumps({key: value for key, value in asdict(choice).items() if value is not False})


def _row(choice: Choice) -> str:
    best = choice.best if choice.cost else "(hinted)" if choice.hinted else ""
    cost = f"{choice.cost:.1f}"
    return ROW.format(choice.turn, choice.rolls, _dice(choice), choice.move, best, cost)


def _dice(choice: Choice) -> str:
    return " ".join(map(str, choice.dice))
