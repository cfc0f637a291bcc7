from yahtzee_fpga.design.peripherals import Role, Wire, switches
from yahtzee_fpga.pins import Pin


def test_a_switch_is_wired_only_if_it_has_a_port_and_a_pin():
    pin, own = Pin("1", "header"), Pin("2", "own", pull="down")
    ports = {"A": ("port", 3), "B": ("port", 4)}
    assert list(switches(ports, [("A", pin), ("B", None), ("C", pin)], {"B": own, "C": own})) == [
        Wire("A", Pin("1", "header", active_low=True, pull="up"), Role.SWITCH, "port", 3),
        Wire("B", own, Role.OWN_SWITCH, "port", 4),
    ]
