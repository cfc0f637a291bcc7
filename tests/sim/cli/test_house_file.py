"""`--rules FILE.toml`: how the file is read, and how far its figures reach."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.hdl.table.seat import RIGHT, UP
from tests.needs import needs
from tests.sim.command import call, replay
from tests.sim.handheld.terminal.emulator import ENTER, playing
from tests.sim.table.play import KEEP_ALL, line, set_up
from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import UsageError
from yahtzee_sim import SimulatedHandheld, SimulatedTable
from yahtzee_sim.cli.house_file import read_house_rules

DOCS = (Path(__file__).parents[3] / "docs/reference/rules.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1]
HOUSE = HouseRules(base="official", rolls=2, full_house=30)


@pytest.fixture
def house(tmp_path):
    (path := tmp_path / "house.toml").write_text(EXAMPLE)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_is_read_as_editors_save_it(house, encoding):
    house.write_text(f"# Grandma’s rules\n\n  {EXAMPLE}", encoding, newline="\r\n")  # noqa: RUF001
    assert read_house_rules(house) == HOUSE and f"`{HOUSE}`" in DOCS


@pytest.mark.parametrize(
    "text",
    [
        'base = "OFFICIAL"\nRolls = 2\nfull_house = 30',
        'BASE = "Official"\nROLLS = 2\nFull-House = 30',
    ],
)
def test_case_and_underscores_are_forgiven(house, text):
    house.write_text(text)
    assert read_house_rules(house) == HOUSE and str(read_house_rules(house)) == str(HOUSE)


def test_an_empty_file_is_the_games_own_rules(house):
    house.write_text("")
    assert read_house_rules(house) == HouseRules()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fullhouse = 30", "unknown key 'fullhouse'; the keys are base, rolls, full-house, "),
        ("Full_Hose = 30", "unknown key 'Full_Hose'"),
        ("full-house = 30\nFull_House = 31", "full-house is given twice"),
        ("rolls = 4", "rolls must be a whole number from 1 to 3, not 4"),
        ("yahtzee = 100", "yahtzee must be a whole number from 1 to 63, not 100"),
        ("rolls = true", "rolls must be a whole number"),
        ('upper-bonus = "35"', "upper-bonus must be a whole number"),
        ('base = "offical"', "base must be one of handheld, official, classic, not 'offical'"),
        ("base = [1]", "base must be one of"),
        ("base = official", "(at line 1, column 8)"),
        ("#" * 20_000, "16"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_what_is_allowed(house, text, message):
    house.write_text(text)
    with pytest.raises(UsageError, match=re.escape(message)):
        read_house_rules(house)


def test_a_script_and_its_picture_follow_it(house, tmp_path, capsys):
    (script := tmp_path / "turn.txt").write_text(
        "roll\nroll 2 2 3 3 3\nexpect flashing arrow enter-score select\n"
        "roll\nexpect rolls 2\nscore full-house\nexpect score 30"
    )
    picture = tmp_path / "lcd.svg"
    flags = ("--rules", house, "--engine", "python", "--picture", picture)
    assert call(capsys, "run", script, *flags).err == ""
    marks = {part.get("data-segment"): len(part) for part in ElementTree.parse(picture).iter()}
    assert marks["rolls.2"] and not marks["rolls.3"]


@pytest.mark.slow
@needs("terminal", "compiled")
def test_a_house_has_its_own_save_and_its_own_help(house, state_folder):
    with playing("--rules", house) as terminal:
        terminal.type("r" + ENTER)
        terminal.sees("ROLL VALUE")
        terminal.type("?")
        terminal.until(lambda: re.search(r"FULL HOUSE.*30", terminal.text))
        terminal.type("\x03")
    (save,) = state_folder.glob("*/*.json")
    assert save.name == f"handheld-{HOUSE}.json"
    assert json.loads(save.read_text())["rules"] == str(HOUSE)
    with playing("--rules", house) as terminal:
        terminal.sees("ROLL VALUE")
        terminal.quit()


@pytest.mark.slow
@needs("terminal", "compiled")
def test_a_recording_replays_without_the_file(house, tmp_path, capsys):
    with playing("--rules", house, "--record", recording := tmp_path / "game.txt") as terminal:
        terminal.type("rrr")
        terminal.sees("ROLL VALUE")
        terminal.quit()
    house.unlink()
    assert recording.read_text().startswith(f"rules {HOUSE}\n")
    end = replay(capsys, recording)[-1]
    assert end["rolls"] == 2 and "enter-score" in end["flashing"]


@pytest.mark.slow
@needs("compiled")
def test_the_coach_plays_the_turn_by_it():
    handheld = SimulatedHandheld(rules=HouseRules(rolls=1, full_house=1), coach=True)
    handheld.roll(6, 6, 6, 5, 5)
    assert handheld.hint().arrow == "three-of-a-kind"


@pytest.mark.slow
@needs("compiled")
def test_the_table_game_and_its_help_follow_it():
    table = SimulatedTable(rules=HOUSE)
    table.load(2, 2, 3, 3, 3)
    table.type(set_up("Ann"))
    assert line(table.type(UP), "FULL HOUSE")[0] == "30,"
    assert line(table.type(RIGHT * 2), "You may roll")[:2] == ["once", "more."]
    table.type("\r")
    assert line(table.type(KEEP_ALL), "FULL HOUSE")[0] == "30?"
