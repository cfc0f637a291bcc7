"""The judge of a control FSM: a breadth-first search of its states, beside the manual's model."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from yahtzee_hdl import HouseRules

from ..model.handheld import HOLDS, HandheldModel
from ..network import LutNetwork
from .control_bench import INPUTS, TIMINGS, ControlBench, Timing
from .verdict import Marks, Stimulus, Wrong

__all__ = ["CONTROL_TESTS", "MOST_STATES", "judge_control"]

CONTROL_TESTS = ("reset", "roll", "hold", "arrow", "enter", "game-over")

#: On one card. A control that has more, such as one with a free-running counter, is tested in part.
MOST_STATES = 50_000

#: One game leads through all the cards: the category of each turn, and whether that turn is
#: searched. Five sixes come up in the search. So they meet an open YAHTZEE, their own category, the
#: other sums, the Joker, and last a forced zero.
GAME = {
    "yahtzee": True,
    "aces": True,
    "sixes": False,
    "threes": False,
    "four-of-a-kind": False,
    "fives": False,
    "chance": True,
    "three-of-a-kind": False,
    "full-house": False,
    "small-straight": True,
    "large-straight": False,
    "fours": True,
    "twos": True,
}


class Press(NamedTuple):
    button: str
    faces: tuple[int, ...] = ()

    def __str__(self) -> str:
        """As a script has it."""
        return " ".join([self.button.replace("hold-", "hold "), *map(str, self.faces)])


class Node(NamedTuple):
    """The control at rest, the model beside it, and the presses that led there from power-up."""

    state: int
    model: HandheldModel
    steps: tuple[tuple[Press, Timing], ...] = ()

    @property
    def key(self) -> tuple[object, ...]:
        """Of the dice, the control can tell only whether they are five alike."""
        model = self.model
        turn = model.rolls, model.held, model.scoring, model.arrow, len(set(model.dice)) == 1
        return self.state, turn, (*model.card.entries,)


def judge_control(network: LutNetwork, rules: HouseRules, marks: Marks) -> str:
    """Each test that fails gets the shortest run of presses that was found."""
    search = _Search(network, rules, marks)
    node = search.press(Node(search.bench.power_up, HandheldModel(rules)), Press("new-game"))[:1]
    for category, searched in GAME.items():
        if node and searched:
            search.explore(node[0])
        node = node and search.play_turn(node[0], category)
    if marks.faults:  # a test that the search never reached has not been passed
        first = next(iter(marks.faults.values()))
        marks.fail(first, first.stimulus, *(t for t in CONTROL_TESTS if t not in search.reached))

    cards = sum(GAME.values())
    verdict = f"Right: tested with {search.count:,} presses on {cards} cards, by the rules {rules}."
    if not search.is_whole:
        verdict += f" That is only in part: the search stopped at {MOST_STATES:,} states on a card."
    return verdict


class _Search:
    """
    Attributes
    ----------
    count : int
        The presses that it has explored.
    is_whole : bool
        It has never stopped at ``MOST_STATES``.
    reached : set
        The tests in which some press has rightly changed the game.
    """

    def __init__(self, network: LutNetwork, rules: HouseRules, marks: Marks) -> None:
        self.bench, self._rules, self._marks = ControlBench(network), rules, marks
        self.count, self.is_whole, self.reached = 0, True, set[str]()

    def explore(self, start: Node) -> None:
        """Every press in every state of one turn, and once more after its end."""
        self.bench.states.clear()
        queue, seen = deque([(start, False)]), {start.key}
        while queue and len(self.bench.states) < MOST_STATES:
            node, is_past_the_turn = queue.popleft()
            for press in _presses(node.model):
                if _test_of(node.model, press) in self._marks.faults:
                    continue
                self.count += 1
                for reached in self.press(node, press):
                    if not is_past_the_turn and reached.key not in seen:
                        seen.add(reached.key)
                        ended = press.button == "new-game" or reached.model.card != start.model.card
                        queue.append((reached, ended))
        self.is_whole &= not queue

    def play_turn(self, node: Node, category: str) -> list[Node]:
        """The node after the entry, or none."""
        nodes = self.press(node, Press("roll", (1, 2, 3, 4, 6)))
        while nodes and not (nodes[0].model.scoring and nodes[0].model.arrow == category):
            nodes = self.press(nodes[0], Press("right"))
        return nodes and self.press(nodes[0], Press("select"))[:1]

    def press(self, node: Node, press: Press) -> list[Node]:
        """Where it leads with each timing, or nowhere if it goes wrong. The middle of a turn is the
        same with all timings."""
        model, test = _after(node.model, press), _test_of(node.model, press)
        in_mid_turn = model.rolls and model.rolls == node.model.rolls
        nodes = []
        for timing in TIMINGS[:1] if in_mid_turn else TIMINGS:
            steps = (*node.steps, (press, timing))
            try:
                state = self.bench.press(node.state, press.button, node.model, model, timing)
            except Wrong as wrong:
                place = "the reset" if press.button == "new-game" else f"`{press}`"
                fault = Wrong(f"After {place}: {wrong}.{timing.words}", is_x=wrong.is_x)
                fault.script = _script([press for press, _ in steps[1:]], model)
                self._marks.fail(fault, self._stimulus(steps), test)
                return []
            nodes.append(Node(state, model, steps))
        if test not in self.reached and (test == "reset" or nodes[0].key[1:] != node.key[1:]):
            self.reached.add(test)
        return nodes

    def _stimulus(self, steps: Sequence[tuple[Press, Timing]]) -> Stimulus:
        """The same presses again, with a trace."""
        bench, model, state = self.bench, HandheldModel(self._rules), self.bench.power_up
        bench.trace = clocks = list[tuple[int, ...]]()
        with suppress(Wrong):
            for press, timing in steps:
                before, model = model, _after(model, press)
                state = bench.press(state, press.button, before, model, timing)
        bench.trace = None
        return Stimulus(INPUTS, clocks)


def _after(before: HandheldModel, press: Press) -> HandheldModel:
    model = before.copy()
    if press.button == "new-game":
        model.new_game()
    else:
        model.press(press.button, press.faces)
    return model


def _test_of(model: HandheldModel, press: Press) -> str:
    """Which of ``CONTROL_TESTS`` a press in that state belongs to."""
    enters = press.button == "select" and model.scoring
    if press.button == "new-game":
        return "reset"
    if model.arrow is None or (enters and len(model.card.unfilled) == 1):
        return "game-over"
    if press.button in ("left", "right", "select"):
        return "enter" if enters else "arrow"
    return "roll" if press.button == "roll" else "hold"


def _presses(model: HandheldModel) -> Iterator[Press]:
    """A roll gives five sixes, or spoils them with its last die, by another face each time."""
    rolled = [die for die in range(5) if die + 1 not in model.held]
    if rolled and not model.scoring and model.arrow:
        yield Press("roll", tuple(1 + model.rolls if die == rolled[-1] else 6 for die in range(5)))
        yield Press("roll", (6,) * 5)
    else:
        yield Press("roll")
    yield from map(Press, (*HOLDS, "left", "right", "select", "new-game"))


def _script(presses: Sequence[Press], model: HandheldModel) -> str:
    """The presses, and what the LCD must then show."""
    view, lines = model.view(), [f"rules {model.rules}", *map(str, presses)]
    for key in ("rolls", "flashing", "held", "arrow", "dice", "open"):
        value = getattr(view, key)
        words = " ".join(map(str, value)) if isinstance(value, tuple) else value
        lines.append(f"expect {key} {'none' if words in ('', None) else words}")
    return "".join(f"{line}\n" for line in lines)
