"""A model with the handheld's special ports, and a mutant of each kind.

Soundly, `pin` is high two clocks after `button`, and in the first clock.
"""

from tools.mutate.netlist import Blif

STUCK, SAME_LOGIC, NEVER_REACHED = 1, 2, 3

TOY = Blif.parse("""
.model top
.inputs clk button faces[0] mutant[0] mutant[1]
.outputs pin
.latch button first re clk 0
.latch button twin re clk 0
.latch next pin re clk 1
.names mutant[1] mutant[0] first twin next
001- 1
1010 1
1011 1
11-1 1
.end
""")
