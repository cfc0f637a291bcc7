# `make` runs cocotb_bench.py through cocotb's own Makefiles. It needs the `cocotb` extra on PATH,
# and Icarus Verilog. `make WAVES=1` leaves a waveform in sim_build, and `make clean` starts afresh.

SIM ?= icarus
TOPLEVEL_LANG = verilog
VERILOG_SOURCES = sim_build/handheld.v
COCOTB_TOPLEVEL = yahtzee_handheld
COCOTB_TEST_MODULES = cocotb_bench

include $(shell cocotb-config --makefiles)/Makefile.sim

# The clock is the bench's CLOCK_HZ.
sim_build/handheld.v:
	mkdir -p sim_build
	yahtzee export verilog --clock 1024 -o $@
