"""A circuit as LUTs and flip-flops, and the Amaranth component that is made of them."""

from typing import NamedTuple

from amaranth import Cat, Const, Module, ResetSignal, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl.logic import named

__all__ = ["FlipFlop", "Lut", "LutNetwork", "Net", "NetworkComponent", "Port"]

#: A wire's number. 0 and 1 are those constants.
Net = int


class Port(NamedTuple):
    name: str
    nets: tuple[Net, ...]  # from bit 0 up


class Lut(NamedTuple):
    output: Net
    inputs: tuple[Net, ...]
    table: int  # the inputs spell the number of the output's bit in it


class FlipFlop(NamedTuple):
    q: Net
    d: Net
    init: int


class LutNetwork(NamedTuple):
    """Each LUT comes after those that feed it. The flip-flops take one clock, which is no port. A
    reset is ordinary logic, from the input ``rst``."""

    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    luts: tuple[Lut, ...]
    flip_flops: tuple[FlipFlop, ...]


class NetworkComponent(wiring.Component):
    """``network`` in the domain ``sync``, whose reset is its ``rst``."""

    def __init__(self, network: LutNetwork) -> None:
        self.network = network
        inputs = {name: In(len(nets)) for name, nets in network.inputs if name != "rst"}
        super().__init__(inputs | {name: Out(len(nets)) for name, nets in network.outputs})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        network, wires = self.network, {0: Const(0), 1: Const(1)}

        for name, nets in network.inputs:
            port = _reset(m) if name == "rst" else getattr(self, name)
            wires.update(zip(nets, port, strict=True))
        for q, _, init in network.flip_flops:
            wires[q] = Signal(init=init, reset_less=True, name=f"flip_flop_{q}")
        for output, inputs, table in network.luts:
            looked_up = Const(table, 1 << len(inputs)).bit_select(Cat(wires[n] for n in inputs), 1)
            wires[output] = named(m, f"lut_{output}", looked_up)

        for q, d, _ in network.flip_flops:
            m.d.sync += wires[q].eq(wires[d])
        for name, nets in network.outputs:
            m.d.comb += getattr(self, name).eq(Cat(wires[net] for net in nets))
        return m


def _reset(m: Module) -> Signal:
    """It is high in the first clock too: some FPGAs start from initial values, with no reset."""
    started = Signal(reset_less=True)
    m.d.sync += started.eq(1)
    return named(m, "reset", ResetSignal(allow_reset_less=True) | ~started)
