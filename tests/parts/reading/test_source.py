"""What is refused in a user's file, and what is taken."""

import pytest

from tests.own_parts import DICE, edited, write
from yahtzee_hdl import HouseRules, LfsrDice
from yahtzee_parts.edition import Edition
from yahtzee_parts.languages import AMARANTH
from yahtzee_parts.reading.source import read_source
from yahtzee_parts.skeleton import skeleton
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError

pytestmark = pytest.mark.usefixtures("here")


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(name, path, rules="handheld"):
    return read_source(SOCKETS[name], path, HouseRules.of(rules)).network


def refusal(name, path):
    with pytest.raises(UsageError) as refused:
        read(name, path)
    assert "\n" not in str(refused.value)
    return str(refused.value).removeprefix(str(path))


CLOCKED = ("input has_fifty,", "input has_fifty, input clk,", "always @*", "always @(posedge clk)")


@pytest.mark.parametrize(
    ("name", "edits", "message"),
    [
        ("scorer", ("joker = 0;", "joker = 0"), ", line 32: expected ';'"),
        ("scorer", ("output joker,", "output wild,", "assign joker", "assign wild"),
         ": the port joker, an output of 1 bit, is missing; it has wild instead"),
        ("scorer", ("reg [5:0] points", "reg [4:0] points"),
         ", line 3: points must be an output of 6 bits, not an output of 5 bits"),
        ("scorer", ("input has_fifty,", "input has_fifty, input spare,"),
         ", line 2: spare is not one of the ports: dice, category,"),
        ("scorer", ("default: points =", "0: points ="), ", line 14: points is a latch"),
        ("scorer", ("joker = 0", "joker = !bonus", "bonus = 0", "bonus = joker & dice[0]"),
         ", line 3: there is a combinational loop through"),
        ("scorer", CLOCKED, ", line 14: a scorer has no clock, but points is a flip-flop"),
        ("scorer", ("bonus = 0", "bonus = ~dice[0], bonus = ~dice[1]"),
         ", line 33: bonus has two drivers"),
        ("scorer", ("assign bonus = 0", "adder add (bonus)"), "adder"),
        ("dice", ("posedge clk", "negedge clk"), ", line 4: a flip-flop must be clocked by the"),
        ("dice", ("posedge clk", "posedge state[9]"), ", line 4: a flip-flop must be clocked by"),
        ("dice", ("face != 7", "face != 7 && clk"), ": clk may only clock flip-flops"),
        ("dice", ("input rst, ", "", " or posedge rst", "", "if (rst)", "if (!state)"),
         ": the port rst, an input of 1 bit, is missing"),
        ("glass", ("phase[2:1]", "phase[2:1] ^ segments[0]"), ": common depends on segments"),
    ],
)  # fmt: skip
def test_a_fault_in_verilog_is_named_with_its_line(tmp_path, name, edits, message):
    assert message in refusal(name, write(tmp_path, name, *edits))


def test_a_loop_that_never_ends_is_given_up(tmp_path):
    path = write(tmp_path, "scorer", "face = face + 1", "face = face + 0")
    assert ", line 16: a loop never ends" in refusal("scorer", path)


def amaranth(folder, *edits):
    path = folder / "mine.py"
    path.write_text(edited(skeleton(SOCKETS["scorer"], AMARANTH), *edits))
    return path


END = "        return m"
LOOP = "        m.d.comb += self.joker.eq(~self.joker)"


@pytest.mark.parametrize(
    ("edits", "message", "at"),
    [
        (("m = Module()", "m = Module("), "SyntaxError", "m = Module("),
        (("sum(dice)", "sum(dies)"), "NameError: name 'dies' is not defined", "sum(dies)"),
        (("points: Out(6)", "points: Out(5)"), "points must be an output of 6 bits", "points: Out"),
        (("joker: Out(1)", "pass"), "the port joker, an output of 1 bit, is missing", None),
        (("comb += self.points", "sync += self.points"), "has no clock, but points", "points: Out"),
        ((END, f"{LOOP}\n{END}"), "loop through joker", "~self.joker"),
        (("(wiring.Component)", ""), "it defines no wiring.Component", None),
        (("from amaranth import *", "raise SystemExit(3)"), "SystemExit: 3", "raise"),
    ],
)  # fmt: skip
def test_a_fault_in_amaranth_is_named_with_its_line(tmp_path, edits, message, at):
    path = amaranth(tmp_path, *edits)
    lines = path.read_text().splitlines()
    line = at and next(number for number, text in enumerate(lines, 1) if at in text)
    found = refusal("scorer", path)
    assert message in found and found.startswith(f", line {line}: " if at else ": ")


def test_the_top_is_found_among_helpers_and_is_given_the_rules(tmp_path):
    (tmp_path / "neighbour.py").write_text("from yahtzee_hdl import Scorer\n")
    (path := tmp_path / "mine.py").write_text(
        "from amaranth.lib.wiring import Component, In\n"
        "from neighbour import Scorer\n"
        "class Top(Scorer): pass\n"
        "class Helper(Component):\n    dice: In(15)\n"
        "class Wide(Component):\n    def __init__(self, width): pass\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    assert read("scorer", path, "classic") != read("scorer", path, "official")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "my dice.V").write_text(f"{DICE}// café\n", encoding, newline="\r\n")
    assert read("dice", path) == read("dice", write(tmp_path, "dice"))


def test_system_verilog_and_what_only_a_simulator_would_do(tmp_path):
    talk = 'always @(posedge clk) begin $display("%d", face); assert (face); end\n    assign valid'
    text = edited(
        DICE, "reg [31:0]", "logic [31:0]", "always @", "always_ff @", "assign valid", talk
    )
    (path := tmp_path / "dice.sv").write_text(text)
    assert len(read("dice", path).flip_flops) == 32


@pytest.mark.parametrize(
    ("file", "message"),
    [("gone.v", "cannot read"), ("empty.v", "no module"), ("a.txt", "must end")],
)
def test_no_part_at_all(tmp_path, file, message):
    (tmp_path / "empty.v").touch(), (tmp_path / "a.txt").touch()
    assert message in refusal("dice", tmp_path / file)


def test_a_callers_component_must_fit():
    with pytest.raises(ValueError, match="a scorer has no clock"):
        Edition().with_parts(scorer=LfsrDice())
    with pytest.raises(ValueError, match=r"dice must be a wiring\.Component"):
        Edition().with_parts(dice=LfsrDice)


def test_an_always_that_would_hang_a_simulator_is_named(tmp_path):
    path = write(tmp_path, "scorer", "always @*", "always")
    (mismatch,) = read_source(SOCKETS["scorer"], path, HouseRules()).design.mismatches
    assert "line 14: this always waits for nothing" in mismatch
