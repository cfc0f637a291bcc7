import pytest

from yahtzee_sim.compiled.model import CxxrtlModel

TEXT = """
struct p_top : public module {
\t/*output*/ wire<4> p_count;
\t/*output*/ value<4> p_same__count;
\t/*input*/ value<1> p_clk;
};
bool p_top::eval(performer *performer) {
\tbool converged = true;
\tp_same__count = p_count.curr;
\treturn converged;
}
"""


def test_ports_are_numbered_by_name_and_lead_to_their_registers():
    model = CxxrtlModel(TEXT, "top", "clk")
    assert [port.name for port in model.ports] == ["clk", "count", "same_count"]
    assert "#define INPUTS(X) X(0, p_clk)\n" in model.design_h()
    assert "#define REGISTER_OF_p_same__count p_count\n" in model.design_h()
    assert model.eval_h().split()[-2:] == ["p_count.curr;", "AFTER(p_same__count)"]


def test_the_fan_in_of_an_output_goes_through_wires_and_stops_at_registers():
    logic = """\tunrelated = p_idle.curr;
\thalf.slice<1,0>() = add_uu<2>(p_low.curr, p_low.curr);
\tif (posedge_p_clk) {
\t\tp_low.next = p_earlier.curr;
\t}
\tp_same__count = and_uu<4>(half, p_count.curr);"""
    model = CxxrtlModel(TEXT.replace("\tp_same__count = p_count.curr;", logic), "top", "clk")
    assert "#define FAN_IN_OF_p_same__count(X) X(p_count) X(p_low)\n" in model.design_h()


def test_feedback_between_wires_loses_the_single_pass():
    assert CxxrtlModel(TEXT, "top", "clk").single_pass
    assert not CxxrtlModel(TEXT.replace("= true", "= false"), "top", "clk").single_pass


def test_a_wide_port_or_a_missing_clock_is_refused():
    with pytest.raises(ValueError, match="count has 33 bits"):
        CxxrtlModel(TEXT.replace("wire<4>", "wire<33>"), "top", "clk")
    with pytest.raises(ValueError, match="no clock named sync"):
        CxxrtlModel(TEXT, "top", "sync")
