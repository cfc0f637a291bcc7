"""A SAT proof that a user's scorer fits the solver's tables. Those have one row for each sorted
hand. Only five alike have a row for each card."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_hdl import Category
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.scorer import ScorerPorts
from yahtzee_parts.network import LutNetwork, NetworkComponent
from yahtzee_plumbing.yosys import run_yosys

__all__ = ["obstacle_in"]

OBSTACLES = {
    "order": "what it gives depends on the order of the dice",
    "card": "it looks at the card, or refuses an open category, for dice that are not five alike",
}


def obstacle_in(scorer: LutNetwork) -> str | None:
    """Why ``scorer`` cannot be tabulated, or None if it can."""
    script = "read_rtlil miter.il; prep -flatten -top miter"
    script += "".join(f"; tee -a log sat -set legal 1 -prove {name} 0" for name in OBSTACLES)
    log = run_yosys(script, {"miter.il": _miter(scorer)}, "log")
    proofs = log.split("SAT proof finished")[1:]
    found = zip(OBSTACLES.values(), proofs, strict=True)
    return next((obstacle for obstacle, proof in found if "SUCCESS" not in proof), None)


def _miter(network: LutNetwork) -> str:
    """Three copies of the scorer, and an output for each of ``OBSTACLES``."""
    m = Module()
    dice, category, unfilled = Signal(DICE * FACE), Signal(4), Signal(len(Category))
    has_fifty, swap = Signal(), Signal()

    def asked(dice: Value, unfilled: Value | int, has_fifty: Value | int) -> wiring.Component:
        scorer = NetworkComponent(network, ScorerPorts)
        m.submodules += scorer
        inputs = {"dice": dice, "category": category, "unfilled": unfilled, "has_fifty": has_fifty}
        m.d.comb += [Value.cast(getattr(scorer, name)).eq(to) for name, to in inputs.items()]
        return scorer

    def ruling(scorer: wiring.Component) -> Value:
        return Mux(scorer.allowed, Cat(1, scorer.points, scorer.bonus), 0)

    # Swapping two neighbours and rotating all five are enough to make every order.
    faces = [dice.word_select(die, FACE) for die in range(DICE)]
    shuffled = Mux(swap, Cat(faces[1], faces[0], faces[2:]), dice.rotate_left(FACE))
    given, reordered = asked(dice, unfilled, has_fifty), asked(shuffled, unfilled, has_fifty)
    on_a_new_card = asked(dice, -1, 0)

    legal, order, card = Signal(name="legal"), Signal(name="order"), Signal(name="card")
    is_open = unfilled.bit_select(category, 1)
    m.d.comb += [
        legal.eq(
            Cat(face.matches(*range(1, 7)) for face in faces).all()
            & (dice != faces[0].replicate(DICE))
            & (category < len(Category))
            & ~(has_fifty & unfilled[Category.YAHTZEE.value])
        ),
        order.eq(ruling(given) != ruling(reordered)),
        card.eq((given.allowed != is_open) | is_open & (ruling(given) != ruling(on_a_new_card))),
    ]
    ports = [dice, category, unfilled, has_fifty, swap, legal, order, card]
    text: str = rtlil.convert(m, name="miter", ports=ports, emit_src=False)
    return text
