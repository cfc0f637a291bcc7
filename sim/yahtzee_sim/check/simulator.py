"""A cycle-based simulator for a network of LUTs. It needs no compiler, and is many times as fast
as ``amaranth.sim``: the network becomes a Python loop, with a local variable for each net."""

from collections.abc import Callable, Sequence
from typing import Any

from yahtzee_fpga.own.network import Lut, LutNetwork

__all__ = ["simulator"]


def simulator(
    network: LutNetwork, inputs: Sequence[str], outputs: Sequence[str]
) -> Callable[[tuple[int, ...]], tuple[int, ...]]:
    """A function that takes ``(tick, *inputs)``, and returns the ``outputs`` for those. If ``tick``
    is 1, a clock edge follows. An input that the network lacks is ignored."""
    nets, flip_flops = dict(network.inputs + network.outputs), network.flip_flops

    def packed(port: str) -> str:
        return " | ".join(f"n{net} << {bit}" for bit, net in enumerate(nets[port]))

    loop = [
        f"tick, {', '.join(inputs)} = yield result",
        *(
            f"n{n} = {port} >> {bit} & 1"
            for port in inputs
            for bit, n in enumerate(nets.get(port, ()))
        ),
        *(f"n{lut.output} = {_look_up(lut)}" for lut in network.luts),
        f"result = {''.join(f'{packed(port)}, ' for port in outputs)}",
    ]
    if flip_flops:
        loop.append("if tick:")
        loop += [f"    next{q} = n{d}" for q, d, _ in flip_flops]
        loop += [f"    n{q} = next{q}" for q, _, _ in flip_flops]
    lines = [
        "n0, n1, result = 0, 1, None",
        *(f"n{q} = {init}" for q, _, init in flip_flops),
        "while True:",
        *(f"    {line}" for line in loop),
    ]
    namespace: dict[str, Any] = {}
    exec("\n    ".join(["def run():", *lines]), namespace)
    running = namespace["run"]()
    next(running)
    step: Callable[[tuple[int, ...]], tuple[int, ...]] = running.send
    return step


def _look_up(lut: Lut) -> str:
    """Its table as nested tuples, a level for each input, such as ``((0, 1), (1, 0))[n7][n4]``."""
    table: list[Any] = [lut.table >> row & 1 for row in range(1 << len(lut.inputs))]
    for _ in lut.inputs:
        table = list(zip(table[::2], table[1::2], strict=True))
    return str(table[0]) + "".join(f"[n{net}]" for net in reversed(lut.inputs))
