from tests.tools.mutate.toy import TOY
from tools.mutate.netlist import Blif, draw_mutations

NETLIST = r"""
module \top
  wire input 1 \clk
  wire input 2 \d
  wire output 3 \q
  cell $_DFF_P_ $flip_flop
    connect \C \clk
    connect \D \d
    connect \Q \q
  end
end
"""


def test_the_seed_picks_the_mutations_and_none_is_of_a_clock():
    drawn = draw_mutations(NETLIST, 6, seed=1)
    assert drawn == draw_mutations(NETLIST, 6, seed=1) and len(set(drawn)) == 6
    assert {line.split(" -port ")[1][0] for line in drawn} == {"D", "Q"}


def test_a_tied_port_is_a_constant_and_no_input():
    tied = Blif.parse(str(TOY.tie("mutant", 2)))
    assert tied.inputs == ["clk", "button", "faces[0]"]
    assert tied.body.startswith(".names mutant[0]\n.names mutant[1]\n1\n")
    assert tied.flip_flops == ["first", "twin", "pin"]
