"""Breaking a component on purpose, to see a check fail."""

from collections.abc import Callable
from typing import NamedTuple

from amaranth import Signal


def inject(monkeypatch, component, fault):
    """Have `fault(m, instance)` add statements to the class `component`. Being last, they win."""
    elaborate = component.elaborate

    def faulty(self, platform):
        m = elaborate(self, platform)
        fault(m, self)
        return m

    monkeypatch.setattr(component, "elaborate", faulty)


class Fault(NamedTuple):
    """`plant`, injected into `component`, must break the claim `breaks` within so many `clocks`."""

    component: type
    plant: Callable
    breaks: str
    clocks: int = 1


def unnoticed(monkeypatch, make_proof, faults):
    """The names of the `faults` that do not break their claims in `make_proof()`.

    They all go into one netlist, each behind a switch, as preparing it is most of the work.
    """
    switch = Signal(range(len(faults) + 1), name="fault")
    for number, fault in enumerate(faults, 1):

        def switched(m, part, number=number, plant=fault.plant):
            with m.If(switch == number):
                plant(m, part)

        inject(monkeypatch, fault.component, switched)
    cases = [(number, fault.breaks, fault.clocks) for number, fault in enumerate(faults, 1)]
    broken = make_proof().can_break(switch, cases)
    return [fault.plant.__name__ for fault, did in zip(faults, broken, strict=True) if not did]
