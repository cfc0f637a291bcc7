"""Parts as students write them: the files beside this one, and what a student might change."""

import shutil
from pathlib import Path
from typing import NamedTuple

from tests.own_parts import edited

FOLDER = Path(__file__).parent
#: Each base's top and rules, if they are not `yahtzee_PART` and `classic`.
TOPS = {
    "sorted.v": "Score", "histogram.sv": "scorer", "project": "top", "variables.vhd": "scorer",
    "galois.sv": "roller", "xorshift": "dice", "cases.v": "lcd", "one_process.vhd": "control",
}  # fmt: skip
RULES = {"histogram.sv": "official", "two_blocks.v": "handheld", "one_process.vhd": "handheld"}


class Case(NamedTuple):
    """`edits` are an old text, its new one, and so on. `check` gives `result`, with `words` in its
    verdict or its warnings."""

    name: str
    base: str
    edits: tuple = ()
    result: str = "right"
    words: str = ""

    @property
    def original(self):
        (path,) = FOLDER.glob(f"*/{self.base}")
        return path

    @property
    def part(self):
        return self.original.parent.name

    @property
    def top(self):
        return TOPS.get(self.base, f"yahtzee_{self.part}")

    @property
    def rules(self):
        return RULES.get(self.base, "classic")

    def write(self, folder):
        path = folder / self.base
        (shutil.copytree if self.original.is_dir() else shutil.copy)(self.original, path)
        files = [file for file in (path, *path.rglob("*")) if file.is_file()]
        for old, new in zip(self.edits[::2], self.edits[1::2], strict=True):
            (file,) = (file for file in files if old in file.read_text())
            file.write_text(edited(file.read_text(), old, new))
        return path


def right(name, base, *edits):
    return Case(name, base, edits)


def wrong(name, base, words, *edits):
    return Case(name, base, edits, "wrong", words)


def unreadable(name, base, words, *edits):
    return Case(name, base, edits, "unreadable", words)


DEFAULT, JOKER, BONUS = "default: points = 0;", "assign joker = 1'b0;", "assign bonus = 1'b0;"
SUM, CHANCE = "assign sum = a + b + c + d + e;", "4'd11: points = sum;"
RESET, STEP = "if (rst) lfsr <= SEED;", "else lfsr <= next;"
OFF, ON = "\n// synthesis translate_off\n", "\n// synthesis translate_on\n"
VHDL_OFF, VHDL_ON = OFF.replace("//", "--"), ON.replace("//", "--")
BENCH = """endmodule
module bench; reg [14:0] dice = 0; wire [5:0] p; yahtzee_scorer dut (.dice(dice), .points(p));
initial begin $dumpvars; #10 $display(p, $random); $finish; end endmodule"""

#: A simulator and `check` agree on these.
# fmt: off
AGREED = [
    *(right("as it is", path.name) for path in sorted(FOLDER.glob("[a-z]*/*"))),

    right("X for no category", "counts.v", DEFAULT, "default: points = 6'bx;"),
    right("X where not allowed", "counts.v", "endcase", "endcase if (!allowed) points = 6'bx;"),
    right("a bench in the file", "counts.v", "endmodule", BENCH),
    right("a wire named bit", "counts.v", JOKER, "wire bit = 0; assign joker = bit;"),
    right("used before declared", "counts.v", JOKER, "assign joker = zero; wire zero = 0;"),
    right("an implicit net of one bit", "counts.v", JOKER, "assign zero = 0, joker = zero;"),
    right("delays", "counts.v", SUM, SUM.replace("assign", "assign #1")),
    right("prints, hidden", "counts.v", "endcase",
          f"endcase{OFF}if (dice == 0) $display(sum);{ON}"),
    right("a name for the waveform", "counts.v", JOKER,
          f'{JOKER}{OFF}reg [39:0] name; always @* name = category ? "other" : "aces";{ON}'),
    right("= and then <=", "counts.v", "case (category)", "points = 0; case (category)",
          CHANCE, "4'd11: points <= sum;"),
    right("a full_case pragma", "counts.v", "(category)\n", "(category) // synopsys full_case\n",
          DEFAULT, ""),
    right("one index for two blocks", "sorted.v", "buf (joker, 1'b0);",
          "reg z; always @(dice) for (i = 0; i < 1; i = i + 1) z = dice[i] & 0; buf (joker, z);"),
    wrong("X for a category", "counts.v", "1 1 1 1 2 in yahtzee: expected 0, got X or Z",
          "has[5] ? 50 : 0", "has[5] ? 50 : 6'bx"),
    wrong("Z", "counts.v", "expected joker 0, got X or Z", JOKER, "assign joker = 1'bz;"),
    wrong("no driver", "counts.v", "expected bonus 0, got X or Z", BONUS, ""),
    wrong("an index one too high", "counts.v", "expected allowed 1, got X or Z",
          "unfilled[category]", "unfilled[category + 1]"),
    wrong("an undeclared sum", "counts.v", "line 21: implicit net 'sum'", "wire [4:0] sum;", ""),
    wrong("a narrow sum", "counts.v", "line 21: this sum can reach 30, and is cut to 4 bits",
          "[4:0] sum", "[3:0] sum"),
    wrong("a narrow constant", "counts.v", "line 39: vector literal too large", "6'd40", "5'd40"),
    wrong("& for &&", "counts.v", "in large-straight", "fours && fives && (ones",
          "fours && fives & (sixes"),
    wrong("a label twice", "counts.v", "line 40: 'case' statement contains duplicate",
          CHANCE, "4'd10: points = sum;"),
    wrong("a short list", "counts.v", "line 27: the sensitivity list lacks ones, twos",
          "always @(*)", "always @(category)"),
    wrong("a list without the category", "sorted.v", "line 14: the sensitivity list lacks category",
          "dice or category", "dice"),
    wrong("half a signal in the list", "project", "face_counter.v, line 4: the sensitivity list",
          "@(hand)", "@(hand[8:0])"),
    wrong("| for or", "counts.v", "line 21: the sensitivity list lacks a, b, c, d, e",
          "wire [4:0] sum;", "reg [4:0] sum;", "assign sum", "always @(a | b | c | d | e) sum"),
    wrong("<= and then =", "counts.v", "points gets = after <=",
          "case (category)", "points <= 0; case (category)"),
    wrong("<= in always_comb", "histogram.sv", "late is read before it is written",
          "    always_comb begin", "logic [5:0] late; always_comb begin late <= sum;",
          "11: points = sum;", "11: points = late;"),
    wrong("a read before its write", "counts.v", "line 40: late is read before it is written",
          "wire [4:0] sum;", "wire [4:0] sum; reg [4:0] late;", CHANCE, "4'd11: points = late;",
          "endcase", "endcase late = sum;"),
    wrong("a function that reads a signal", "counts.v", "reads a, b, c, d, e, which is not an",
          SUM, "function [4:0] total(input x); total = a + b + c + d + e + x; endfunction"
          " assign sum = total(has_fifty & 1'b0);"),
    wrong("a block that never runs", "counts.v", "line 47: this always @* reads no signal",
          JOKER, "reg none; always @* none = 0; assign joker = none;"),
    wrong("translate_off", "counts.v", "line 45: only a simulator sees this assignment to points",
          "endcase", f"endcase{OFF}points = 63;{ON}"),
    wrong("ifdef SYNTHESIS", "counts.v", "only synthesis sees this assignment to joker",
          JOKER, f"\n`ifdef SYNTHESIS\n{JOKER}\n`endif"),
    wrong("a pass too few", "sorted.v", "expected", "i < 4;", "i < 3;"),
    wrong("a Joker that comes too soon", "histogram.sv", "expected", "&& !own_is_open ", ""),
    wrong("a table that is too short", "project", "got X or Z", "\n0 0 0 0 0 0 0 0 0 0 0 0 1 1 3 3",
          ""),
    wrong("a narrow port", "project", "line 17: implicit conversion of port", "input [14:0] hand",
          "input [11:0] hand"),
    wrong("three alike is a full house", "typed", "in full-house", " && shape.pair", ""),
    wrong("a short list", "variables.vhd", "line 22: the sensitivity list lacks category",
          "Dice, Category, small", "Dice, small"),
    wrong("translate_off", "variables.vhd",
          "line 49: only a simulator sees the assignments after translate_off",
          "end case;", f"end case;{VHDL_OFF}score := 63;{VHDL_ON}"),
    wrong("translate_off around an if", "variables.vhd", "line 49: only a simulator sees",
          "end case;", f"end case;{VHDL_OFF}if pair then score := 63; end if;{VHDL_ON}"),
    right("a report, hidden", "variables.vhd", "end case;",
          f'end case;{VHDL_OFF}assert score <= 50 report "too many points";{VHDL_ON}'),
    wrong("no last case", "variables.vhd", "in aces", "n(cat + 1) * (cat + 1)", "0"),
    unreadable("two drivers", "counts.v",
               "line 47: joker has two drivers: here, and at counts.v, line 48",
               BONUS, f"{BONUS} assign joker = has[5];"),
    unreadable("a wire in always", "counts.v", "line 29: cannot assign to a net",
               "reg  [5:0]", "wire [5:0]"),
    unreadable("a bit that is not there", "counts.v", "line 47: cannot refer to element 13",
               JOKER, "assign joker = unfilled[13];"),
    unreadable("an initialiser", "histogram.sv", "line 13: initializer for static variable",
               "logic extra, own_is_open;", "logic own_is_open, extra = alike[5] && !unfilled[12];",
               "assign extra = alike[5] && !unfilled[12];", ""),
    unreadable("a sum that is never cleared", "sorted.v", "total", "total = 0; ", ""),
    unreadable("a latch", "sorted.v", "line 14: points is a latch", "  points = 0;\n", ""),
    unreadable("a missing semicolon", "variables.vhd", "line 53: ", "Joker <= '0';",
               "Joker <= '0'"),

    right("an initial value, and no reset", "fibonacci.v", "[30:0] lfsr,", "[30:0] lfsr = SEED,",
          RESET, "", STEP, "lfsr <= next;"),
    right("initial with <=", "fibonacci.v", "integer i;", "integer i; initial lfsr <= SEED;"),
    right("= in the reset", "fibonacci.v", RESET, "if (rst) lfsr = SEED;"),
    right("X while not valid", "fibonacci.v", "face = lfsr[2:0]",
          "face = valid ? lfsr[2:0] : 3'bx"),
    wrong("no reset", "fibonacci.v", "nor an initial value sets lfsr", RESET, "", STEP,
          "lfsr <= next;"),
    wrong("active low", "fibonacci.v", "reset while rst is low", "if (rst)", "if (!rst)"),
    wrong("active low, asynchronous", "galois.sv", "reset while rst is low",
          "posedge rst", "negedge rst", "if (rst)", "if (~rst)"),
    wrong("valid is not reset", "galois.sv", "nor an initial value sets", "valid <= 1'b0;", ""),
    wrong("one shift", "fibonacci.v", "One face predicts the next", "i < 3", "i < 1"),
    wrong("modulo", "fibonacci.v", "modulo", "face = lfsr[2:0]", "face = lfsr[2:0] % 6 + 1",
          "lfsr[2:0] >= 1 && lfsr[2:0] <= 6", "1"),
    wrong("a face of 7", "fibonacci.v", "out of range", "<= 6", "<= 7"),
    wrong("eight bits", "galois.sv", "short period", "32'hC0FFEE11", "8'h11", "32'hB4BCD35C",
          "8'hB8"),
    wrong("a seed of 0", "xorshift", "short period", 'x"0139408DCBBF7A44"', "(others => '0')"),

    right("Z on a released common", "cases.v", "seg = 0; end",
          "seg = 0; end if (!com_oe[0]) com[0] = 1'bz;"),
    wrong("DC", "cases.v", "of DC", "com = 4'b1111; seg = ~segments;", "com = 0; seg = segments;"),
    wrong("no blanking", "cases.v", "While blank is high", "if (blank)", "if (rst)"),
    wrong("two commons swapped", "cases.v", "The picture is wrong",
          "01: com_oe = 4'b0010", "01: com_oe = 4'b0100", "10: com_oe = 4'b0100",
          "10: com_oe = 4'b0010"),
    wrong("Z when blank", "cases.v", "seg is X or Z", "seg = 0;", "seg = 32'bz;"),
    wrong("the last common is lost", "registered.vhd", "The picture is wrong", '"1000" when',
          '"0100" when'),

    right("an asynchronous reset", "two_blocks.v", "posedge clk", "posedge clk, posedge rst"),
    wrong("the arrow is not reset", "two_blocks.v", "nor an initial value sets arrow",
          " arrow <= 0;", ""),
    wrong("a fourth roll", "two_blocks.v", "expected", " && rolls != 3", ""),
    wrong("no wrap to the left", "two_blocks.v", "After `left`", "arrow == 0 ? 12",
          "arrow == 0 ? 0"),
    wrong("a short list", "two_blocks.v", "line 13: the sensitivity list lacks", "@(*)",
          "@(state)"),
    wrong("holds outlast the turn", "one_process.vhd", "expected held",
          'ENTERING => held <= "00000";', "ENTERING =>"),
    unreadable("two blocks drive the arrow", "two_blocks.v", "arrow has two drivers",
               "OVER: ;", "OVER: ; 3'd7: ; ", "roll = 0;", "arrow = 0; roll = 0;"),
]

#: These pass in a simulator, and `check` refuses them. docs/reference/check.md lists each.
STRICTER = [
    unreadable("a latch for no category", "counts.v", "points is a latch", DEFAULT, ""),
    unreadable("two drivers that take turns", "counts.v", "two drivers",
               JOKER, "assign joker = dice[0] ? 1'b0 : 1'bz, joker = dice[0] ? 1'bz : 1'b0;"),
    wrong("a list that lacks what never matters", "sorted.v", "lacks has_fifty",
          "points = 0;", "points = has_fifty & 0;"),
    wrong("two right ways", "counts.v", "only",
          JOKER, f"\n`ifdef SYNTHESIS\n{JOKER}\n`else\nassign joker = 0;\n`endif"),
    wrong("an if on an X", "fibonacci.v", "nor an initial value sets lfsr",
          RESET, "if (lfsr != 0) lfsr <= next;", STEP, "else lfsr <= SEED;"),
    wrong("a test for X", "fibonacci.v", "X or Z", "if (rst)", "if (lfsr === 31'bx)"),
    unreadable("the falling edge", "fibonacci.v", "rising edge", "posedge", "negedge"),
    unreadable("$random", "fibonacci.v", "$random makes no hardware", STEP,
               "else lfsr <= $random;"),
    unreadable("disable", "sorted.v", "line 34: ", "if (category < 6) points = upper;\n  else",
               "begin : pick if (category < 6) begin points = upper; disable pick; end end\n"),
    unreadable("++ on an element", "histogram.sv", "cannot read it: write n[i] = n[i] + 1",
               " = count[dice[3*i +: 3]] + 1;", "++;"),
]
# fmt: on
