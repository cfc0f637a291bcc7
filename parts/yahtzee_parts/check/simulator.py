"""A cycle-based simulator for a network of LUTs. It needs no compiler, and is many times as fast
as ``amaranth.sim``: the network becomes a Python loop, with a local variable for each net."""

from collections.abc import Callable, Sequence
from typing import Any

from ..network import Lut, LutNetwork, Net

__all__ = ["simulator", "transition"]


def simulator(
    network: LutNetwork, inputs: Sequence[str], outputs: Sequence[str]
) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    """A function that takes ``(tick, *inputs)``, and returns the ``outputs`` for those. If ``tick``
    is 1, a clock edge follows. An input that the network lacks is ignored. Such an output is 0."""
    flip_flops = network.flip_flops
    loop = [f"tick, {', '.join(inputs)} = yield result", *_logic(network, inputs, outputs)]
    if flip_flops:
        loop.append("if tick:")
        loop += [f"    next{q} = n{d}" for q, d, _ in flip_flops]
        loop += [f"    n{q} = next{q}" for q, _, _ in flip_flops]
    start = ["result = None", *(f"n{q} = {init}" for q, _, init in flip_flops)]
    running = _function("", [*start, "while True:", *(f"    {line}" for line in loop)])()
    next(running)
    step: Callable[[tuple[int, ...]], tuple[int, ...]] = running.send
    return step


def transition(
    network: LutNetwork, inputs: Sequence[str], outputs: Sequence[str]
) -> Callable[..., tuple[tuple[int, ...], int]]:
    """For a search, which goes back to earlier states: a function that takes ``(state, *inputs)``,
    and returns the ``outputs`` and the next state. A state has a bit for each flip-flop."""
    flip_flops = network.flip_flops
    lines = [f"n{q} = state >> {bit} & 1" for bit, (q, _, _) in enumerate(flip_flops)]
    lines += _logic(network, inputs, outputs)
    lines.append(f"return result, {_packed([d for _, d, _ in flip_flops])}")
    return _function(", ".join(["state", *inputs]), lines)


def _function(parameters: str, lines: Sequence[str]) -> Callable[..., Any]:
    namespace: dict[str, Callable[..., Any]] = {}
    exec("\n    ".join([f"def run({parameters}):", "n0, n1 = 0, 1", *lines]), namespace)
    return namespace["run"]


def _logic(network: LutNetwork, inputs: Sequence[str], outputs: Sequence[str]) -> list[str]:
    """Statements that take the ``inputs``, and leave the ``outputs`` in ``result``."""
    nets = dict(network.inputs + network.outputs)
    return [
        *(
            f"n{n} = {port} >> {bit} & 1"
            for port in inputs
            for bit, n in enumerate(nets.get(port, ()))
        ),
        *(f"n{lut.output} = {_look_up(lut)}" for lut in network.luts),
        f"result = ({''.join(f'{_packed(nets.get(port, ()))}, ' for port in outputs)})",
    ]


def _packed(nets: Sequence[Net]) -> str:
    return " | ".join(f"n{net} << {bit}" for bit, net in enumerate(nets) if net) or "0"


def _look_up(lut: Lut) -> str:
    """Its table as nested tuples, a level for each input, such as ``((0, 1), (1, 0))[n7][n4]``."""
    table: list[Any] = [lut.table >> row & 1 for row in range(1 << len(lut.inputs))]
    for _ in lut.inputs:
        table = list(zip(table[::2], table[1::2], strict=True))
    return str(table[0]) + "".join(f"[n{net}]" for net in reversed(lut.inputs))
