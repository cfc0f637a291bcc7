"""The chip's Verilog: the game, and a top that puts it on Tiny Tapeout's ports."""

from collections import defaultdict

from amaranth.back import rtlil

from ...checks import elaborating
from ...design.chip import ChipTarget
from ...wires import Wire
from ..verilog import from_rtlil

__all__ = ["BANKS", "game_verilog", "port_of", "top_verilog"]

BANKS = ("ui", "uo", "uio")
_OUTPUTS = ("tx", "red", "green", "blue", "hsync", "vsync")

#: A chip's registers have no initial values, so its Verilog must have none either. A ROM holds its
#: contents as initial values, so it is turned into logic first.
_WITHOUT_INITIAL_VALUES = """
    memory_map; setattr -unset init w:*
    opt_expr -mux_bool; opt_merge; opt_expr; opt_merge; opt_clean -purge
    write_verilog -noattr out.v
"""

_TOP = """\
// The Yahtzee handheld on Tiny Tapeout's pins. The game is in game.v.

module {top} (
    input  wire       clk,    // {clock_hz:,.0f} Hz; every duration in the game depends on it
    input  wire       rst_n,  // low for a clock or more, after power-up
    input  wire       ena,
    input  wire [7:0] ui_in,
    output wire [7:0] uo_out,
    input  wire [7:0] uio_in,
    output wire [7:0] uio_out,
    output wire [7:0] uio_oe
);
  {game} game (
      .clk(clk),
      .rst(~rst_n),
{connections}
  );

  assign uio_oe = 8'b{enables};
{spare_outputs}
  wire _unused = &{{{spare_inputs}, 1'b0}};
endmodule
"""


def game_verilog(target: ChipTarget, name: str) -> str:
    """The game as the module ``name``, with no initial value."""
    with elaborating(f"make a project for the {target.board.title}"):
        text = rtlil.convert(target.gateware(), name=name, emit_src=False)
    heading = "// The Yahtzee handheld, generated from amaranth-yahtzee (MIT licence).\n\n"
    return heading + from_rtlil(text, _WITHOUT_INITIAL_VALUES)


def port_of(wire: Wire) -> str:
    """The bit of the top's ports that carries it, such as ``ui_in[3]``."""
    return wire.pin.label.replace("[", "_out[" if wire.net.port in _OUTPUTS else "_in[")


def top_verilog(target: ChipTarget, top: str, game: str) -> str:
    """The module ``top``, around the module ``game``."""
    bits: dict[str, list[str]] = defaultdict(list)
    for wire in sorted(target.wires, key=lambda wire: -wire.net.bit):
        bits[wire.net.port].append(port_of(wire))
    joined = {port: ", ".join(each) for port, each in sorted(bits.items())}
    connections = [
        f"      .{port}({{{text}}})" if len(bits[port]) > 1 else f"      .{port}({text})"
        for port, text in joined.items()
    ]
    used = {port_of(wire) for wire in target.wires}

    def spare(*ports: str) -> list[str]:
        every = (f"{port}[{bit}]" for port in ports for bit in range(8))
        return [bit for bit in every if bit not in used]

    return _TOP.format(
        top=top,
        game=game,
        clock_hz=target.clocks["game"],
        connections=",\n".join(connections),
        enables="".join(str(int(f"uio_out[{bit}]" in used)) for bit in reversed(range(8))),
        spare_outputs="".join(f"  assign {bit} = 1'b0;\n" for bit in spare("uo_out", "uio_out")),
        spare_inputs=", ".join(["ena", *spare("ui_in", "uio_in")]),
    )
