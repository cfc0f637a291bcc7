"""Two likely causes of a fault in any part: an X, and a reset with the wrong polarity."""

import random
from itertools import compress

from ..network import LutNetwork
from .simulator import State, initial_state, simulator
from .verdict import Stimulus

__all__ = ["is_reset_while_low", "source_of_x"]

_SAMPLES = 32


def source_of_x(network: LutNetwork, stimulus: Stimulus) -> str:
    """An output is X at the end of ``stimulus``. Say in a sentence where that X comes from."""
    flip_flops = {flip_flop.q for flip_flop in network.flip_flops}
    stored = {
        name.removesuffix("_x"): flip_flops & set(nets)
        for name, nets in network.outputs
        if name.endswith("_x")
    }
    # Leave out a wire that is only a slice of a wider register.
    registers = [
        name
        for name, bits in stored.items()
        if bits and not any(bits < others for others in stored.values())
    ]
    step, state = simulator(network, stimulus.ports, registers), initial_state(network)
    always_x = set(registers)
    for inputs in stimulus.clocks:
        _, unknown, state = step(state, *inputs)
        always_x &= set(compress(registers, unknown))
    if never_set := [name for name in registers if name in always_x]:
        return f"Neither a reset of one clock nor an initial value sets {', '.join(never_set[:6])}."
    return "Look for an x or a z in the source, an index out of range, or a wire with no driver."


def is_reset_while_low(network: LutNetwork) -> bool:
    """Whether a low ``rst`` forces far more flip-flops to a constant than a high ``rst`` does."""
    widths = {name: len(nets) for name, nets in network.inputs if name != "rst"}
    step, rng = simulator(network, ["rst", *widths], []), random.Random(0)

    def random_next_state(rst: int) -> State:
        state = [rng.getrandbits(1) for _ in network.flip_flops]
        return step(state, rst, *map(rng.getrandbits, widths.values()))[2]

    def varying_flip_flops(rst: int) -> int:
        states = [random_next_state(rst) for _ in range(_SAMPLES)]
        return sum(len(set(values)) > 1 for values in zip(*states, strict=True))

    return 2 * varying_flip_flops(0) < varying_flip_flops(1)
