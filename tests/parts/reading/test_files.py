"""Which files of a folder make the part."""

import pytest

from tests.own_parts import DICE, edited
from yahtzee_parts.reading import files
from yahtzee_parts.reading.files import PartFiles
from yahtzee_parts.sockets import SOCKETS
from yahtzee_plumbing.errors import UsageError

WRAPPER = (
    "module outer (input clk, rst, output [2:0] face, output valid); my_dice d (.*); endmodule"
)


@pytest.fixture
def chosen(tmp_path):
    def choose(texts):
        for name, text in texts.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        part = PartFiles(SOCKETS["dice"], tmp_path)
        return part.top, [part.in_words(name).removeprefix(f"{tmp_path}/") for name in part.sources]

    return choose


def test_the_top_is_the_outermost_with_the_ports_and_comes_after_what_it_needs(chosen):
    texts = {
        "a top.sv": WRAPPER,
        "rtl/dice.v": edited(DICE, "32'h2545f491", "`SEED"),
        "rtl/seed.v": "`define SEED 1",
        "spare.v": "module spare; // my_dice, face, valid\n nonsense",
        "test_dice.py": "class Bench: face = valid = 1",
        ".git/old.v": DICE,
    }
    assert chosen(texts) == ("outer", ["rtl/seed.v", "rtl/dice.v", "a top.sv"])


def test_a_file_that_is_included_is_not_compiled_twice(chosen):
    texts = {"top.sv": f'`include "dice.v"\n{WRAPPER}', "rtl/dice.v": DICE}
    assert chosen(texts) == ("outer", ["top.sv"])


def test_two_tops_are_refused_unless_one_has_the_skeletons_name(chosen):
    with pytest.raises(UsageError, match=r"both my_dice in .*new\.v and my_dice in .*old\.v"):
        chosen({"new.v": DICE, "old.v": DICE})
    assert chosen({"new.v": edited(DICE, "my_dice", "yahtzee_dice")})[1] == ["new.v"]


def test_in_a_folder_of_python_the_file_with_the_ports_is_run(chosen):
    texts = {"bench.py": "print(face, valid)", "dice.py": "class Dice: face = valid = 0"}
    assert chosen(texts)[1] == ["dice.py"]


def test_a_folder_with_nothing_or_too_much(chosen, monkeypatch):
    with pytest.raises(UsageError, match="no file in it ends in"):
        chosen({"notes.txt": ""})
    monkeypatch.setattr(files, "MOST_FOLDER_BYTES", 100)
    with pytest.raises(UsageError, match="its sources are over"):
        chosen({"dice.v": DICE})
