"""`yahtzee new` and `yahtzee check`, and the page that teaches them."""

import json
import re
import signal
import time
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from vcd.reader import TokenKind, tokenize

from tests.needs import needs, slow
from tests.own_controls import REGISTERED
from tests.own_parts import SCORER, edited, write
from tests.sim.command import call, shell, started
from yahtzee_parts.reading import source

DOCS = Path(__file__).parents[3] / "docs"
GUIDE, REFERENCE = DOCS / "build-it-yourself.md", DOCS / "reference/check.md"


def blocks(language, page=GUIDE):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.slow
@needs("compiled", "nextpnr")
def test_the_page_takes_a_student_from_new_to_a_playing_scorer(tmp_path, monkeypatch):
    monkeypatch.delenv("YAHTZEE_LAUNCHER", raising=False)

    def follow(session):
        for command, printed in re.findall(r"^\$ (.*)\n([^$]*)", session, re.MULTILINE):
            status, out, err = shell(command, tmp_path)
            assert fnmatchcase(out, printed.replace("...\n", "*")), command + out + err
            assert status == (", got " in printed), command + err

    begin, go_on, finish, control = blocks("console")
    scorer, to_do = tmp_path / "scorer.v", "// To do: the other twelve categories.\n"
    follow(begin)
    verdict = shell("yahtzee check scorer scorer.v --rules classic --json", tmp_path)
    assert json.loads(verdict.out) == json.loads(blocks("json", REFERENCE)[0])
    scorer.write_text(edited(scorer.read_text(), to_do, blocks("verilog")[0]))
    follow(go_on)
    scorer.write_text(SCORER)
    follow(finish)
    follow(control)
    assert "your own scorer" in (tmp_path / "table.html").read_text("utf-8")
    assert (tmp_path / "icestick/yahtzee.bin").stat().st_size


@pytest.mark.parametrize(
    ("part", "ending", "verdict"),
    [
        slow("scorer", ".py", "1 1 1 1 2 in aces: expected 4, got 0"),
        slow("scorer", ".sv", "1 1 1 1 2 in aces: expected 4, got 0"),
        slow("dice", ".py", "The faces repeat after 6: that is a short period."),
        slow("dice", ".v", "The faces repeat after 6: that is a short period."),
        slow("glass", ".py", "of DC"),
        ("glass", ".v", "of DC"),
        *(
            pytest.param(part, ".vhd", verdict, marks=[pytest.mark.slow, needs("ghdl")])
            for part, verdict in [
                ("scorer", "1 1 1 1 2 in aces: expected 4, got 0"),
                ("dice", "The faces repeat after 6"),
                ("glass", "of DC"),
                ("control", "After `roll"),
            ]
        ),
    ],
)
def test_a_skeleton_compiles_and_fails_its_check(part, ending, verdict, tmp_path, capsys):
    path = tmp_path / f"mine{ending}"
    assert call(capsys, "new", part, "-o", path).status == 0
    status, out, err = call(capsys, "check", part, path)
    assert (status, err) == (1, "") and verdict in out


def test_new_replaces_nothing(tmp_path, capsys):
    (path := tmp_path / "mine.v").write_text("my work")
    status, _, err = call(capsys, "new", "dice", "-o", path)
    assert status == 2 and "exists" in err and path.read_text() == "my work"


@pytest.mark.slow
@pytest.mark.parametrize("part", ["scorer", "dice", "glass"])
def test_our_exported_part_passes_with_the_area_of_ours(part, tmp_path, capsys):
    path = tmp_path / "ours.v"
    call(capsys, "export", "verilog", "--part", part, "-o", path)
    status, out, _ = call(capsys, "check", part, path, "--json")
    verdict = json.loads(out)
    assert (status, verdict["result"]) == (0, "right")
    assert verdict["area"] == verdict["our_area"]


@pytest.mark.slow
def test_a_scorer_is_judged_by_the_house_rules(tmp_path, capsys):
    (house := tmp_path / "house.toml").write_text('base = "classic"\nlarge-straight = 45')
    usual = call(capsys, "check", "scorer", write(tmp_path, "scorer"), "--rules", house)
    assert usual.out.startswith("1 2 3 4 5 in large-straight: expected 45, got 40\n")
    changed = write(tmp_path, "scorer", "? 40", "? 45")
    assert call(capsys, "check", "scorer", changed, "--rules", house).status == 0


def test_a_file_that_cannot_be_read_is_json_too(tmp_path, capsys):
    path = write(tmp_path, "dice", "[2:0] face", "[3:0] face")
    status, out, err = call(capsys, "check", "dice", path, "--json")
    verdict = json.loads(out)
    assert (status, verdict["result"], verdict["area"]) == (2, "unreadable", None)
    assert err == f"yahtzee: {verdict['verdict']}\n" and "line 1: face must be" in err


@pytest.mark.slow
def test_a_class_is_graded_in_one_call(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(source, "READING", source.READING._replace(seconds=4))
    Path("endless.py").write_text("while True: pass")
    Path("right.v").write_text(SCORER)
    Path("two\x1b.v").write_text(edited(SCORER, "? 25", "? 24", "? 40", "? 41"))
    words = ("check", "scorer", "--rules", "classic", "right.v", "two\x1b.v")

    status, out, err = call(capsys, *words, "endless.py", "gone.v", "--json")
    right, two, endless, gone = map(json.loads, out.splitlines())
    assert status == 2 and len(err.splitlines()) == 4
    assert all(right["marks"].values()) and right["warnings"] == []
    assert [name for name, mark in two["marks"].items() if not mark] == [
        "full-house",
        "large-straight",
    ]
    assert endless["verdict"].startswith("endless.py: reading it takes more than 4 s")
    assert gone["marks"] == dict.fromkeys(right["marks"], False)

    status, out, err = call(capsys, *words)
    assert status == 1 and "\x1b" not in out + err
    assert re.search(r"two\\x1b.v +wrong +14 of 16 +\+{8}-\+-\+{5} ", out)


def last_values(path):
    names, values = {}, {}
    with path.open("rb") as file:
        for token in tokenize(file):
            if token.kind is TokenKind.VAR:
                names[token.var.reference] = token.var.id_code
            elif token.kind is TokenKind.CHANGE_VECTOR:
                values[token.data.id_code] = token.data.value
    return {name: values.get(code) for name, code in names.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "text", "values"),
    [
        ("scorer", edited(SCORER, "? 25", "? 24"), {"category": 8, "points": 24, "sum": 7}),
        ("control", edited(REGISTERED, "left) arrow <= arrow == 0 ? 12 : arrow - 1;\n" + " " * 20,
                           "left) arrow <= 9;"),
         {"arrow": 9, "state": 0}),
    ],
    ids=["scorer", "control"],
)  # fmt: skip
def test_the_waveform_ends_on_the_fault_in_the_students_own_names(
    part, text, values, tmp_path, capsys
):
    (path := tmp_path / "mine.v").write_text(text)
    vcd = tmp_path / "case.vcd"
    assert call(capsys, "check", part, path, "--rules", "classic", "--vcd", vcd).status == 1
    assert last_values(vcd).items() >= values.items()


@pytest.mark.slow
def test_what_a_part_prints_stays_out_of_the_json_and_a_signal_is_not_its_fault(tmp_path):
    (path := tmp_path / "mine.py").write_text(
        f"import os\nos.system('echo hello')\nopen('{tmp_path}/started', 'w')\nwhile True: pass"
    )
    with started("check", "dice", path, "--json") as process:
        while not (tmp_path / "started").exists():
            time.sleep(0.02)
        process.terminate()
        # The pipes close only once the worker is gone too.
        assert process.communicate() == ("", "hello\n")
    assert process.returncode == 128 + signal.SIGTERM
