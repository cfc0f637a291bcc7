"""``yahtzee review``. docs/review.md has its JSON."""

import json
import sys
from argparse import Namespace

from yahtzee_hdl import HouseRules

from ..handheld.engines import PythonEngine, open_engine
from ..handheld.review.choices import Choice, Review
from ..handheld.review.words import PHRASES, describe, summary
from ..handheld.script.runner import run_script
from ..handheld.simulated import SimulatedHandheld
from .run import open_script

__all__ = ["main"]

SLOW = "On the Python engine each turn takes many seconds. The 'compiled' extra is quick."
ROW = "{:>4}  {:>4}  {:9}  {:21}  {:21}  {:>5}"


def main(args: Namespace) -> None:
    commands, printer = open_script(args.script, coach=True), _Printer(as_json=args.json)
    handhelds: list[SimulatedHandheld] = []

    def start(rules: HouseRules, seed: int) -> SimulatedHandheld:
        seed = seed if args.seed is None else args.seed
        engine = open_engine(args.engine, args.rules or rules, seed, coach=True, own=args.own)
        if isinstance(engine, PythonEngine):
            print(SLOW, file=sys.stderr, flush=True)
        handhelds.append(SimulatedHandheld(engine=engine, judge=True))
        return handhelds[0]

    try:
        run_script(commands, start, lambda *_: printer.follow(handhelds[0].review()))
    finally:
        printer.end_game()
    if not (printer.games or args.json):
        print(PHRASES["empty"])


class _Printer:
    """Prints each choice as it is made, and a summary as each game is left."""

    def __init__(self, *, as_json: bool) -> None:
        self.games = 0
        self._as_json, self._review = as_json, Review()

    def follow(self, review: Review) -> None:
        if len(review.choices) < len(self._review.choices):
            self.end_game()
        for choice in review.choices[len(self._review.choices) :]:
            if not (self._review.choices or self._as_json):
                print("\n" * bool(self.games), end="")
                print(ROW.format("Turn", "Roll", "Dice", "Move", "Best", "Cost"))
            print(_json(choice) if self._as_json else _row(choice), flush=True)
        self._review = review

    def end_game(self) -> None:
        review, self._review = self._review, Review()
        if not review.choices:
            return
        self.games += 1
        if self._as_json:
            if review.rough:
                print(PHRASES["rough"], file=sys.stderr)
            return
        print("", *summary(review), sep="\n")
        for choice in review.dearest:
            print(f"  Turn {choice.turn}, {_dice(choice)}: {describe(choice)}")


def _json(choice: Choice) -> str:
    fields = choice.to_json()
    return json.dumps({key: value for key, value in fields.items() if value is not False})


def _row(choice: Choice) -> str:
    best = "(hinted)" if choice.hinted else "" if choice.best == choice.move else choice.best
    cost = f"{choice.cost:.1f}"
    return ROW.format(choice.turn, choice.rolls, _dice(choice), choice.move, best, cost)


def _dice(choice: Choice) -> str:
    return " ".join(map(str, choice.dice))
