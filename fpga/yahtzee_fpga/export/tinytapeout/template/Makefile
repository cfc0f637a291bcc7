# make                              tests the sources in Icarus
# make GATES=yes                    tests gate_level_netlist.v, which Tiny Tapeout's flow puts here
# make WAVES=1                      also writes waves, under sim_build
# make COCOTB_TEST_FILTER=monitor   with VGA, leaves out the whole turn: that is 17 million clocks

SIM ?= icarus
TOPLEVEL_LANG = verilog
COCOTB_TOPLEVEL = tb
COCOTB_TEST_MODULES = test

ifeq ($(GATES),yes)
CELLS = $(PDK_ROOT)/sky130A/libs.ref/sky130_fd_sc_hd/verilog
VERILOG_SOURCES = tb.v $(CELLS)/primitives.v $(CELLS)/sky130_fd_sc_hd.v gate_level_netlist.v
COMPILE_ARGS += -DGL_TEST -DFUNCTIONAL -DUSE_POWER_PINS -DSIM -DUNIT_DELAY=\#1
SIM_BUILD = sim_build/gl
else
VERILOG_SOURCES = tb.v ../src/project.v ../src/game.v
SIM_BUILD = sim_build/rtl
endif

include $(shell cocotb-config --makefiles)/Makefile.sim
