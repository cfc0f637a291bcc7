import json
import shutil

import pytest

from tests.needs import needs
from tests.sim.table.play import FIXTURE, FIXTURE_LOG, set_up
from yahtzee_plumbing.errors import UsageError
from yahtzee_sim.table.kept import FOLLOWED, KeptMatch
from yahtzee_sim.table.machine import TableMachine

pytestmark = needs("compiled")


class Terminal:
    def __init__(self, rules="classic", new=False):
        self.machine = TableMachine(rules, 0, terminal=False)
        self.kept = KeptMatch(self.machine)
        self.kept.resume(new=new)

    def type(self, keys):
        self.machine.send(keys.encode())
        self.machine.settle()
        self.kept.keep()
        return self.machine.log


@pytest.fixture
def path(state_folder):
    path = state_folder / "amaranth-yahtzee/table-classic.json"
    path.parent.mkdir(parents=True)
    return path


def saved(path):
    return json.loads(path.read_text())["log"]


@pytest.mark.slow
def test_a_match_is_kept_for_each_rule_set(path):
    log = Terminal().type(set_up("Ann") + "1")
    assert json.loads(path.read_text()) == {"version": 1, "rules": "classic", "log": log}
    assert Terminal("official").type("") == ""
    assert Terminal().type("") == log


def test_the_fixture_is_a_save(path):
    shutil.copy(FIXTURE, path)
    assert Terminal().type("") == FIXTURE_LOG


def test_starting_anew_gives_the_match_up(path):
    Terminal().type(set_up("Ann"))
    terminal = Terminal(new=True)
    assert terminal.type("") == saved(path) == ""
    assert terminal.type(set_up("Bo")) == saved(path) and not terminal.kept.notices


def test_a_terminal_follows_another_and_never_overwrites_it(path):
    first, second = Terminal(), Terminal()
    log = first.type(set_up("Ann") + "1")
    assert second.type(set_up("Bo")) == saved(path) == log
    assert (list(first.kept.notices), list(second.kept.notices)) == ([], [FOLLOWED])

    assert second.type("2") == saved(path) == f"{log} 2"
    assert first.type("3") == saved(path) == f"{log} 2"
    assert first.type("3") == saved(path) == f"{log} 2 3"


@pytest.mark.parametrize("new", [False, True])
@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"version": 1, "rules": "classic", "log": "fire fi', "not JSON"),
        ('{"version": 2, "rules": "classic", "log": ""}', "later version"),
        ('{"version": 1, "rules": "official", "log": ""}', "classic rules"),
        ('{"version": 1, "rules": "classic", "log": ["fire"]}', "classic rules"),
        ('{"version": 1, "rules": "classic", "log": "fire 77777"}', "word 2"),
    ],
)
def test_a_save_that_cannot_be_played_is_set_aside(path, text, why, new):
    path.write_text(text)
    terminal = Terminal(new=new)
    assert terminal.type(set_up("Ann")) == saved(path)
    (aside,), (notice,) = path.parent.glob("*set-aside*"), terminal.kept.notices
    assert aside.read_text() == text and why in notice and aside.name in notice


def test_damage_during_play_does_not_cost_the_match(path):
    terminal = Terminal()
    log = terminal.type(set_up("Ann"))
    path.write_text('{"version": 1, "rules": "classic", "log": "fire 77777"}')
    assert terminal.type("1") == saved(path) == f"{log} 1"


def test_a_folder_that_cannot_be_written_costs_one_notice(path):
    path.parent.rmdir()
    path.parent.write_text("a file in its place")
    terminal = Terminal()
    log = terminal.type(set_up("Ann"))
    assert terminal.type("1") == f"{log} 1"
    (notice,) = terminal.kept.notices
    assert "cannot be saved" in notice


def test_a_save_that_a_full_disk_left_behind_is_not_followed(path, monkeypatch):
    def refuse(*_):
        raise UsageError("No space left on device")

    terminal = Terminal()
    log = terminal.type(set_up("Ann"))
    with monkeypatch.context() as patch:
        patch.setattr("yahtzee_sim.host.store.write_whole", refuse)
        terminal.type("1")
        terminal.type("2")
    assert terminal.type("3") == saved(path) == f"{log} 1 2 3"
