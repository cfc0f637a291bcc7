"""Turning Yosys's JSON netlist into a network of LUTs, and checking that it fits the socket."""

import re
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import compress
from typing import Any

from ..network import FlipFlop, Lut, LutNetwork, Net, PortNets
from ..sockets import Socket
from .design import Unfit

__all__ = ["fitting_network", "network_of"]


def network_of(module: Mapping[str, Any]) -> LutNetwork:
    """``module`` has been mapped to ``$lut`` cells and plain flip-flops."""
    return _Netlist(module).network()


def fitting_network(
    socket: Socket, module: Mapping[str, Any], *, declares_clock: bool
) -> LutNetwork:
    """As :func:`network_of`, but raises ``Unfit`` unless the module fits the socket."""
    netlist = _Netlist(module)
    netlist.require_plain_cells(socket)
    netlist.require_ports(socket, declares_clock=declares_clock)
    network = netlist.network()

    if netlist.clock & _feeding(network, _sinks(network)):
        raise Unfit("clk may only clock flip-flops, but other logic reads it too")
    ports = dict(network.inputs + network.outputs)
    for output, answers in socket.answers.items():
        cone = _feeding(network, ports[output])
        if name := next((name for name in answers if cone & {*ports[name]}), None):
            raise Unfit(
                f"{output} depends on {name}, which the game computes from {output}:"
                " that is a combinational loop"
            )
    return network


class _Netlist:
    def __init__(self, module: Mapping[str, Any]) -> None:
        self.ports, self.cells = module["ports"], list(module["cells"].values())
        self.wires = module["netnames"]
        self.clock = set(self.ports.get("clk", {}).get("bits", ()))

    def require_plain_cells(self, socket: Socket) -> None:
        for cell in self.cells:
            kind, pins = cell["type"], cell["connections"]
            if kind == "$lut" or not pins:
                continue
            name = self._name_of(pins.get("Q", ()))
            if "LATCH" in kind:
                cause = f"{name} is a latch: give it a value on every path through the block"
            elif "DFF" not in kind:
                cause = f"it has a {kind}, which is neither logic nor a flip-flop"
            elif not socket.clocked:
                cause = f"a {socket.name} has no clock, but {name} is a flip-flop"
            elif kind != "$_DFF_P_" or set(pins["C"]) != self.clock:
                cause = "a flip-flop must be clocked by the rising edge of clk, and by nothing else"
            else:
                continue
            raise Unfit(cause, _place(cell))

    def require_ports(self, socket: Socket, *, declares_clock: bool) -> None:
        """Without ``declares_clock``, as in Amaranth, ``clk`` and ``rst`` exist only if used."""
        wanted = {port.name: (port.direction, port.width) for port in socket.module_ports()}
        others = [name for name in self.ports if name not in wanted]

        for name, direction, width, _ in socket.module_ports(with_clock=declares_clock):
            if name not in self.ports:
                hint = f"; it has {', '.join(others)} instead" if others else ""
                raise Unfit(f"the port {name}, {_described(direction, width)}, is missing{hint}")
        for name, port in self.ports.items():
            found, place = (port["direction"], len(port["bits"])), _place(self.wires[name])
            if name in others:
                raise Unfit(f"{name} is not one of the ports: {', '.join(wanted)}", place)
            if found != wanted[name]:
                should = _described(*wanted[name])
                raise Unfit(f"{name} must be {should}, not {_described(*found)}", place)

    def network(self) -> LutNetwork:
        ports: dict[str, list[PortNets]] = {"input": [], "output": []}
        for name, port in self.ports.items():
            if name != "clk":
                ports[port["direction"]].append(PortNets(name, _nets(port["bits"])))

        ones: set[Net] = set()  # the nets whose initial value is 1
        for wire in self.wires.values():
            initial = reversed(wire["attributes"].get("init", ""))
            ones.update(compress(wire["bits"], (digit == "1" for digit in initial)))
        luts, flip_flops = {}, []
        for cell in self.cells:
            pins = {name: _nets(bits) for name, bits in cell["connections"].items()}
            if cell["type"] == "$lut":
                luts[pins["Y"][0]] = Lut(pins["Y"][0], pins["A"], int(cell["parameters"]["LUT"], 2))
            elif pins:
                flip_flops.append(FlipFlop(pins["Q"][0], pins["D"][0], int(pins["Q"][0] in ones)))

        sorter = TopologicalSorter({net: lut.inputs for net, lut in luts.items()})
        try:
            order = list(sorter.static_order())
        except CycleError as error:
            name = self._name_of(error.args[1])
            place = _place(self.wires[name]) if name in self.wires else ""
            cause = f"there is a combinational loop through {name}"
            raise Unfit(f"{cause}. Is it always written before it is read?", place) from None
        in_order = tuple(luts[net] for net in order if net in luts)
        return LutNetwork((*ports["input"],), (*ports["output"],), in_order, (*flip_flops,))

    def _name_of(self, nets: Iterable[Net]) -> str:
        """A name that the user gave to one of these nets."""
        named = (name for name, wire in self.wires.items() if not wire["hide_name"])
        return next((name for name in named if {*nets} & {*self.wires[name]["bits"]}), "a wire")


def _nets(bits: Iterable[int | str]) -> tuple[Net, ...]:
    """Yosys writes a constant as "0", "1", "x" or "z"."""
    return tuple(bit if isinstance(bit, int) else int(bit == "1") for bit in bits)


def _place(cell_or_wire: Mapping[str, Any]) -> str:
    found = re.search(r"\bpart\d+\.\w+:\d+", cell_or_wire["attributes"].get("src", ""))
    return found[0] if found else ""


def _described(direction: str, width: int) -> str:
    return f"an {direction} of {width} bit{'s' * (width != 1)}"


def _sinks(network: LutNetwork) -> list[Net]:
    outputs = [net for port in network.outputs for net in port.nets]
    return outputs + [flip_flop.d for flip_flop in network.flip_flops]


def _feeding(network: LutNetwork, nets: Iterable[Net]) -> set[Net]:
    """``nets``, and every net that they depend on within one clock."""
    cone = set(nets)
    for lut in reversed(network.luts):
        if lut.output in cone:
            cone.update(lut.inputs)
    return cone
