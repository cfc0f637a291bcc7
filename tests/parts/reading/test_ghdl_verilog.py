"""What GHDL writes wrongly, against what VHDL means."""

import operator
from itertools import product

import pytest

from tests.needs import needs
from yahtzee_parts.check.simulator import simulator
from yahtzee_parts.languages import VHDL
from yahtzee_parts.reading.source import read_source
from yahtzee_parts.skeleton import skeleton
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError

pytestmark = [pytest.mark.slow, needs("ghdl")]

SCORER = SOCKETS["scorer"]


def read(folder, expression):
    entity = skeleton(SCORER, VHDL).partition("architecture")[0]
    (path := folder / "mine.vhd").write_text(f"""{entity}architecture a of yahtzee_scorer is
        signal input, wire : signed(3 downto 0) := "0000";
    begin
        input <= signed(category); wire <= signed(dice(3 downto 0));
        points <= std_logic_vector(resize({expression}, 6));
    end;""")
    return read_source(SCORER, path, None).network


@pytest.mark.parametrize(
    ("expression", "meaning"),
    [
        ("input mod wire", operator.mod),
        ("input rem wire", lambda a, b: a - b * int(a / b)),
        ("input / wire", lambda a, b: int(a / b)),
        ("abs input", lambda a, _: abs(a)),
        ("minimum(input, wire)", min),
        ("shift_right(input, 2)", lambda a, _: a >> 2),
    ],
)
def test_signed_arithmetic(tmp_path, expression, meaning):
    step = simulator(read(tmp_path, expression), ["category", "dice"], ["points"])
    for a, b in product(range(-7, 8), [-7, -3, -1, 1, 2, 5]):
        assert step((), a % 16, b % 16)[0] == (meaning(a, b) % 64,)


def test_a_missing_ghdl_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("GHDL", "no-such-program")
    with pytest.raises(UsageError, match="VHDL is read by GHDL, which is not on PATH"):
        read(tmp_path, "input")
