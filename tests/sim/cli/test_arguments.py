"""The command line's grammar."""

import re

import pytest

from tests.sim.command import call
from yahtzee_sim.cli.arguments import parse_arguments


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("play", {"game": "handheld", "new": False, "coach": False, "seed": None}),
        ("play --new table --coach", {"game": "table", "new": True, "coach": True}),
        ("run - --coach --rules official", {"script": "-", "coach": True, "rules": "official"}),
        ("web", {"game": "handheld"}),
        ("web table", {"game": "table"}),
        ("export verilog --part scorer", {"clock": None, "display": None, "name": None}),
        ("export verilog --display vga --name top --coach", {"display": "vga", "name": "top"}),
        ("build a.b:C --coach", {"board": "a.b:C", "coach": True}),
        ("flash b", {"programmer_args": []}),
        ("flash b --ram -- -d -- --ram", {"ram": True, "programmer_args": ["-d", "--", "--ram"]}),
        ("flash --ram -- b", {"board": "b", "programmer_args": []}),
        ("run -- -odd.txt", {"script": "-odd.txt"}),
    ],
)
def test_a_call(line, wanted):
    assert wanted.items() <= vars(parse_arguments(line.split())).items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("ply", "unknown command 'ply'; did you mean play?"),
        ("play tabel", "unknown game 'tabel'; did you mean table?"),
        ("play --port=", "it is empty"),
        ("play table --port p --new", "switch it off and on"),
        ("play table --port p --rules classic", "give --rules to yahtzee flash"),
        ("play table --port p --seed 0", "its own dice"),
        ("play --port p --seed 0", "its own dice"),
        ("play table --record x", "for the handheld"),
        ("play --display vim-878 --coach", "is a preview"),
        ("web -o page.png", "makes a .html file"),
        ("run x --jsn", "did you mean --json?"),
        ("run x --rules oficial", "unknown --rules 'oficial'; did you mean official?"),
        ("run x --engine 7", "choose from auto, python, compiled"),
        ("run x --seed -1", "whole number"),
        ("run x y", "one argument too many"),
        ("export verlog", "unknown format 'verlog'; did you mean verilog?"),
        ("export verilog --clock 1000", "too slow"),
        ("export verilog --clock nan", "at most"),
        ("build b -- -d", "'--'|'-d'"),
    ],
)
def test_a_wrong_call(capsys, line, cause):
    status, out, err = call(capsys, *line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(cause.replace("?", r"\?"), err)


@pytest.mark.parametrize("line", ["--help nonsense", "flash --help", "export verilog --help"])
def test_help(capsys, line):
    with pytest.raises(SystemExit, match="0"):
        parse_arguments(line.split())
    assert capsys.readouterr().out.startswith("usage: yahtzee")
