"""`yahtzee new` and `yahtzee check`, and the page that teaches them."""

import json
import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from tests.needs import needs, slow
from tests.own_parts import SCORER, edited, write
from tests.sim.command import call, shell
from yahtzee_fpga.export.area import area_of
from yahtzee_fpga.export.verilog import export

PAGE = (Path(__file__).parents[3] / "docs/build-it-yourself.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.slow
@needs("compiled", "nextpnr")
def test_the_page_takes_a_student_from_new_to_a_playing_scorer(tmp_path, monkeypatch):
    monkeypatch.delenv("YAHTZEE_LAUNCHER", raising=False)

    def follow(session):
        for command, printed in re.findall(r"^\$ (.*)\n([^$]*)", session, re.MULTILINE):
            status, out, err = shell(command, tmp_path)
            assert fnmatchcase(out, printed.replace("...\n", "*")), command + out + err
            assert status == (", got " in printed), command + err

    begin, go_on, finish = blocks("console")
    scorer, to_do = tmp_path / "scorer.v", "// To do: the other twelve categories.\n"
    follow(begin)
    verdict = shell("yahtzee check scorer scorer.v --rules classic --json", tmp_path)
    assert json.loads(verdict.out) == json.loads(blocks("json")[0])
    scorer.write_text(edited(scorer.read_text(), to_do, blocks("verilog")[0]))
    follow(go_on)
    scorer.write_text(SCORER)
    follow(finish)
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
    assert verdict["area"]["luts"] == area_of(export(part)).luts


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
