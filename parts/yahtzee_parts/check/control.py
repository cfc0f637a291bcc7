"""The checker of a control FSM: a breadth-first search that compares it with the model."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from yahtzee_hdl import HouseRules

from ..model.handheld import HOLDS, HandheldModel
from ..network import LutNetwork
from .control_bench import INPUTS, TIMINGS, ControlBench, Timing
from .verdict import Marks, Stimulus, Wrong

__all__ = ["CONTROL_TESTS", "MOST_STATES", "check_control"]

CONTROL_TESTS = ("reset", "roll", "hold", "arrow", "enter", "game-over")

#: The search of one card stops at this many states. A free-running counter, for example, has more.
MOST_STATES = 50_000

#: The checker plays one game. This is the category of each turn, and whether that turn is searched.
#: The search rolls five sixes, and this order gives them each case of the rules: YAHTZEE is open,
#: SIXES is open, a sum such as CHANCE is open, they are a Joker, and they must score zero.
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
        """The press as a script command."""
        return " ".join([self.button.replace("hold-", "hold "), *map(str, self.faces)])


class Node(NamedTuple):
    """A state in which the control rests, the model's state, and the presses that led there."""

    state: bytes
    model: HandheldModel
    steps: tuple[tuple[Press, Timing], ...] = ()

    @property
    def key(self) -> tuple[object, ...]:
        """Nodes with the same key behave alike. Of the dice, only five alike matter."""
        model = self.model
        turn = model.rolls, model.held, model.scoring, model.arrow, len(set(model.dice)) == 1
        return self.state, turn, (*model.card.entries,)


def check_control(network: LutNetwork, rules: HouseRules, marks: Marks) -> str:
    """Record in ``marks`` the shortest run of presses that was found for each test that fails."""
    search = _Search(network, rules, marks)
    nodes = search.press(Node(search.bench.power_up, HandheldModel(rules)), Press("new-game"))
    for category, searched in GAME.items():
        if not nodes:  # a fault has stopped the game
            break
        if searched:
            search.explore(nodes[0])
        nodes = search.play_turn(nodes[0], category)
    if marks.faults:  # a test that the search never reached has not been passed
        first = next(iter(marks.faults.values()))
        marks.fail(first, first.stimulus, *(t for t in CONTROL_TESTS if t not in search.reached))

    cards = sum(GAME.values())
    verdict = f"Right: tested with {search.count:,} presses on {cards} cards, by the rules {rules}."
    if not search.is_whole:
        verdict += f" It is tested in part: the search stopped at {MOST_STATES:,} states on a card."
    return verdict


class _Search:
    """Presses buttons on the control and on the model, and records where they differ.

    Attributes
    ----------
    count : int
        How many presses it has explored.
    is_whole : bool
        It has never had to stop at ``MOST_STATES``.
    reached : set
        The tests in which at least one press has changed the game, as it should.
    """

    def __init__(self, network: LutNetwork, rules: HouseRules, marks: Marks) -> None:
        self.bench, self._rules, self._marks = ControlBench(network), rules, marks
        self.count, self.is_whole, self.reached = 0, True, set[str]()

    def explore(self, start: Node) -> None:
        """Try every press in every state of one turn, and in the first state after the turn."""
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
        """Roll once and enter ``category``. The result is as for :meth:`press`."""
        nodes = self.press(node, Press("roll", (1, 2, 3, 4, 6)))
        while nodes and not (nodes[0].model.scoring and nodes[0].model.arrow == category):
            nodes = self.press(nodes[0], Press("right"))
        return nodes and self.press(nodes[0], Press("select"))

    def press(self, node: Node, press: Press) -> list[Node]:
        """The node that the press leads to with each timing, or no node if there is a fault.

        One timing is enough for a press in the middle of a turn that neither rolls nor enters.
        """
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
        """Replay the presses from power-up, and record the inputs of each clock."""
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
    """The presses to try. A roll is tried twice: with all sixes, and with one die that differs."""
    rolled = [die for die in range(5) if die + 1 not in model.held]
    if rolled and not model.scoring and model.arrow:
        yield Press("roll", tuple(1 + model.rolls if die == rolled[-1] else 6 for die in range(5)))
        yield Press("roll", (6,) * 5)
    else:
        yield Press("roll")
    yield from map(Press, (*HOLDS, "left", "right", "select", "new-game"))


def _script(presses: Sequence[Press], model: HandheldModel) -> str:
    """A game script with the presses, which then expects what the model shows."""
    view, lines = model.view(), [f"rules {model.rules}", *map(str, presses)]
    for key in ("rolls", "flashing", "held", "arrow", "dice", "open"):
        value = getattr(view, key)
        words = " ".join(map(str, value)) if isinstance(value, tuple) else value
        lines.append(f"expect {key} {'none' if words in ('', None) else words}")
    return "".join(f"{line}\n" for line in lines)
