"""A cycle-based simulator for a network of LUTs.

It turns the network into the source of one Python function, with a local variable for each net.
That needs no compiler, and is many times as fast as ``amaranth.sim``.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..network import Lut, LutNetwork, Net

__all__ = ["State", "initial_state", "simulator"]

#: The value of each flip-flop, in the network's order.
State = Sequence[int]
#: The value of each output port.
Values = tuple[int, ...]


def initial_state(network: LutNetwork) -> State:
    """The state at power-up."""
    return tuple(flip_flop.init for flip_flop in network.flip_flops)


def simulator(
    network: LutNetwork, inputs: Sequence[str], outputs: Sequence[str]
) -> Callable[..., tuple[Values, Values, State]]:
    """Return a function ``step(state, *inputs)``, which simulates one clock cycle.

    ``step`` returns the values of the ``outputs``, a mask of the bits that are X in each, and the
    state after the clock edge. The masks come from the network's ports ``NAME_x``. An input that
    the network lacks is ignored, and an output that it lacks is 0.
    """
    ports = dict(network.inputs + network.outputs)
    lines = [
        f"def step(state, {', '.join(inputs)}):",
        "n0, n1 = 0, 1",
        f"{_tuple(f'n{flip_flop.q}' for flip_flop in network.flip_flops)} = state",
    ]
    for name in inputs:
        lines += [f"n{net} = {name} >> {bit} & 1" for bit, net in enumerate(ports.get(name, ()))]
    lines += [f"n{lut.output} = {_look_up(lut)}" for lut in network.luts]
    values = _tuple(_number(ports.get(name, ())) for name in outputs)
    unknown = _tuple(_number(ports.get(f"{name}_x", ())) for name in outputs)
    next_state = _tuple(f"n{flip_flop.d}" for flip_flop in network.flip_flops)
    lines.append(f"return {values}, {unknown}, {next_state}")

    namespace: dict[str, Callable[..., Any]] = {}
    exec("\n    ".join(lines), namespace)
    return namespace["step"]


def _tuple(expressions: Iterable[str]) -> str:
    return f"({''.join(f'{each}, ' for each in expressions)})"


def _number(nets: Sequence[Net]) -> str:
    """An expression for the number whose bits are ``nets``."""
    return " | ".join(f"n{net} << {bit}" for bit, net in enumerate(nets) if net) or "0"


def _look_up(lut: Lut) -> str:
    """An expression for the LUT's output: nested tuples, as in ``((0, 1), (1, 0))[n7][n4]``."""
    table: list[Any] = [lut.table >> row & 1 for row in range(1 << len(lut.inputs))]
    for _ in lut.inputs:
        table = list(zip(table[::2], table[1::2], strict=True))
    return str(table[0]) + "".join(f"[n{net}]" for net in reversed(lut.inputs))
