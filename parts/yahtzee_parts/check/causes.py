"""Causes of faults that any part can have: an X, and a reset of the wrong polarity."""

import random
from itertools import compress

from ..network import LutNetwork
from .simulator import simulator, transition
from .verdict import Stimulus

__all__ = ["is_reset_while_low", "source_of_x"]

_SAMPLES = 32


def source_of_x(network: LutNetwork, stimulus: Stimulus) -> str:
    """A sentence on where the X comes from that is on an output at the end of ``stimulus``."""
    flip_flops = {flip_flop.q for flip_flop in network.flip_flops}
    held = {name: flip_flops & {*nets} for name, nets in network.outputs if name.endswith("_x")}
    # A wire that only shows some bits of a register is no register.
    names = [
        name for name, nets in held.items() if nets and not any(map(nets.__lt__, held.values()))
    ]
    step, always_x = simulator(network, stimulus.ports, names), set(names)
    for inputs in stimulus.clocks:
        always_x &= set(compress(names, step((1, *inputs))))
    if registers := [name.removesuffix("_x") for name in names if name in always_x]:
        return f"Neither a reset of one clock nor an initial value sets {', '.join(registers[:6])}."
    return "Look for an x or a z in the source, an index out of range, or a wire with no driver."


def is_reset_while_low(network: LutNetwork) -> bool:
    """Whether a low ``rst`` forces far more flip-flops to a constant than a high one."""
    others = [port for port in network.inputs if port.name != "rst"]
    step = transition(network, ["rst", *(name for name, _ in others)], ["rst"])
    chance, widths = random.Random(0), [len(network.flip_flops), *(len(n) for _, n in others)]

    def varying(rst: int) -> int:
        trials = ([*map(chance.getrandbits, widths)] for _ in range(_SAMPLES))
        first, *states = (step(state, rst, *inputs)[1] for state, *inputs in trials)
        changed = 0
        for state in states:
            changed |= state ^ first
        return changed.bit_count()

    return 2 * varying(0) < varying(1)
