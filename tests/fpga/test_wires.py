from yahtzee_fpga.pins import Pin
from yahtzee_fpga.wires import Form, Net, Peripheral, Symbol

A, B = Net("A", "port", 3), Net("B", "port", 4, pull_up=True)
ONE, TWO = Pin("1", "one"), Pin("2", "two", pull="down")


def wired(peripheral, given):
    return [(wire.net, wire.pin) for wire in peripheral.wires(given)]


def test_a_switch_is_active_low_with_a_pull_up_and_may_be_left_out():
    one = Peripheral(field="x", form=Form.PIN, nets=[A], symbol=Symbol.SWITCH)
    two = Peripheral(field="x", nets=[A, B], symbol=Symbol.SWITCH)
    assert wired(one, ONE) == [(A, Pin("1", "one", active_low=True, pull="up"))]
    assert wired(one, None) == wired(two, []) == []


def test_each_form_pairs_nets_with_pins():
    def of(form, *nets):
        return Peripheral(field="x", form=form, nets=nets)

    assert wired(of(Form.BY_NAME, A, B), {"B": TWO}) == [(B, Pin("2", "two", pull="up"))]
    assert wired(of(Form.ANY_NUMBER, A, B), [TWO]) == [(A, TWO)]
    assert wired(of(Form.ANY_NUMBER, A), [ONE, TWO]) == [(A, ONE), (A, TWO)]
