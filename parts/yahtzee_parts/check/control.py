"""The judge of a control FSM: a breadth-first search of its states, beside the manual's model."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from yahtzee_hdl import HouseRules

from ..model.handheld import HOLDS, HandheldModel
from ..network import LutNetwork
from .control_bench import TIMINGS, ControlBench
from .verdict import Wrong

__all__ = ["MOST_STATES", "judge_control"]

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
    """The control at rest, the model beside it, and the presses that led there."""

    state: int
    model: HandheldModel
    presses: tuple[Press, ...] = ()

    @property
    def key(self) -> object:
        """Of the dice, the control can tell only whether they are five alike."""
        model = self.model
        turn = model.rolls, model.held, model.scoring, model.arrow, len(set(model.dice)) == 1
        return self.state, turn, (*model.card.entries,)


def judge_control(network: LutNetwork, rules: HouseRules) -> str:
    """Raises ``Wrong`` with the shortest run of presses that it finds, or else says what it did."""
    bench = ControlBench(network)
    node = _press(bench, Node(bench.power_up, HandheldModel(rules)), Press("new-game"))[0]
    node, presses, whole = node._replace(presses=()), 0, True
    for category, searched in GAME.items():
        if searched:
            count, finished = _search(bench, node)
            presses, whole = presses + count, whole and finished
        node = _play_turn(bench, node, category)

    cards = sum(GAME.values())
    verdict = f"Right: tested with {presses:,} presses on {cards} cards, by the rules {rules}."
    if not whole:
        verdict += f" That is only in part: the search stopped at {MOST_STATES:,} states on a card."
    return verdict


def _search(bench: ControlBench, start: Node) -> tuple[int, bool]:
    """Every press in every state of one turn, and once more after its end. Returns how many presses
    it made, and whether it finished."""
    bench.states.clear()
    queue, seen, count = deque([(start, False)]), {start.key}, 0
    while queue and len(bench.states) < MOST_STATES:
        node, is_past_the_turn = queue.popleft()
        for press in _presses(node.model):
            count += 1
            for reached in _press(bench, node, press):
                if not is_past_the_turn and reached.key not in seen:
                    seen.add(reached.key)
                    ended = press.button == "new-game" or reached.model.card != start.model.card
                    queue.append((reached, ended))
    return count, not queue


def _presses(model: HandheldModel) -> Iterator[Press]:
    """A roll gives five sixes, or spoils them with its last die, by another face each time."""
    rolled = [die for die in range(5) if die + 1 not in model.held]
    if rolled and not model.scoring and model.arrow:
        yield Press("roll", tuple(1 + model.rolls if die == rolled[-1] else 6 for die in range(5)))
        yield Press("roll", (6,) * 5)
    else:
        yield Press("roll")
    yield from map(Press, (*HOLDS, "left", "right", "select", "new-game"))


def _play_turn(bench: ControlBench, node: Node, category: str) -> Node:
    node = _press(bench, node, Press("roll", (1, 2, 3, 4, 6)))[0]
    while not (node.model.scoring and node.model.arrow == category):
        node = _press(bench, node, Press("right"))[0]
    return _press(bench, node, Press("select"))[0]


def _press(bench: ControlBench, node: Node, press: Press) -> list[Node]:
    """Where it leads, with each timing. The middle of a turn is the same with all."""
    model, presses = node.model.copy(), (*node.presses, press)
    if press.button == "new-game":
        model.new_game()
    else:
        model.press(press.button, press.faces)
    in_mid_turn = model.rolls and model.rolls == node.model.rolls
    reached = []
    for timing in TIMINGS[:1] if in_mid_turn else TIMINGS:
        try:
            state = bench.press(node.state, press.button, node.model, model, timing)
        except Wrong as wrong:
            place = "the reset" if press.button == "new-game" else f"`{press}`"
            raise Wrong(f"After {place}: {wrong}.{timing.words}", _script(presses, model)) from None
        reached.append(Node(state, model, presses))
    return reached


def _script(presses: tuple[Press, ...], model: HandheldModel) -> str:
    """The presses, and what the LCD must then show."""
    view, lines = model.view(), [f"rules {model.rules}", *map(str, presses)]
    for key in ("rolls", "flashing", "held", "arrow", "dice", "open"):
        value = getattr(view, key)
        words = " ".join(map(str, value)) if isinstance(value, tuple) else value
        lines.append(f"expect {key} {'none' if words in ('', None) else words}")
    return "".join(f"{line}\n" for line in lines)
