"""A circuit as LUTs and flip-flops, and the Amaranth component that is made of them."""

from typing import NamedTuple

from amaranth import Cat, Const, Module, Mux, ResetSignal, Signal, Value
from amaranth.lib import wiring

from yahtzee_hdl.logic import named

__all__ = ["FlipFlop", "Lut", "LutNetwork", "Net", "NetworkComponent", "PortNets"]

#: The number of a wire. Net 0 is always low, and net 1 is always high.
Net = int


class PortNets(NamedTuple):
    name: str
    nets: tuple[Net, ...]  # from bit 0 up


class Lut(NamedTuple):
    output: Net
    inputs: tuple[Net, ...]
    table: int  # the truth table: bit n is the output when the inputs, read as a number, are n


class FlipFlop(NamedTuple):
    q: Net
    d: Net
    init: int


class LutNetwork(NamedTuple):
    """Each LUT comes after the LUTs that feed it. All flip-flops share one clock, which is not a
    port. The reset is an ordinary input, named ``rst``."""

    inputs: tuple[PortNets, ...]
    outputs: tuple[PortNets, ...]
    luts: tuple[Lut, ...]
    flip_flops: tuple[FlipFlop, ...]


class NetworkComponent(wiring.Component):
    """``network`` as a component, with the members ``ports``, in the clock domain ``sync``.

    After any reset, also one from a ``ResetInserter``, the network's ``rst`` is high for one clock.
    All outputs are 0 in that clock. The reset of the whole domain also loads the initial values.

    A chip has no initial values, so the reset must load them, even while the part's clock enable is
    low. With ``on_a_chip`` they become ordinary reset values, so NEW GAME loads them too.
    """

    def __init__(
        self, network: LutNetwork, ports: wiring.Signature, *, on_a_chip: bool = False
    ) -> None:
        self.on_a_chip = on_a_chip
        self.network = network
        super().__init__(ports)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        network, wires = self.network, {0: Const(0), 1: Const(1)}
        starting = Const(0)
        if network.flip_flops:
            starting = Signal(init=1)
            m.d.sync += starting.eq(0)

        for name, nets in network.inputs:
            port = starting if name == "rst" else Value.cast(getattr(self, name))
            wires.update(zip(nets, port, strict=True))
        for q, _, init in network.flip_flops:
            wires[q] = Signal(init=init, reset_less=not self.on_a_chip, name=f"flip_flop_{q}")
        for output, inputs, table in network.luts:
            looked_up = Const(table, 1 << len(inputs)).bit_select(Cat(wires[n] for n in inputs), 1)
            wires[output] = named(m, f"lut_{output}", looked_up)

        for q, d, init in network.flip_flops:
            m.d.sync += wires[q].eq(Mux(ResetSignal(allow_reset_less=True), init, wires[d]))
        for name, nets in network.outputs:
            value = Cat(wires[net] for net in nets)
            m.d.comb += Value.cast(getattr(self, name)).eq(Mux(starting, 0, value))
        return m
