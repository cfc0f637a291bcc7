"""Recordings, made by a player who does not wait for real time."""

from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.command import call, replay
from yahtzee_hdl import Rules
from yahtzee_parts.edition import Edition
from yahtzee_plumbing.errors import UsageError
from yahtzee_sim import Button, SimulatedHandheld, View
from yahtzee_sim.handheld.device import ButtonPress
from yahtzee_sim.handheld.engines import CompiledEngine
from yahtzee_sim.handheld.script.recorder import Recorder
from yahtzee_sim.handheld.terminal.player import Player

pytestmark = needs("compiled")

ROLL, SELECT, RIGHT, HINT = Button.ROLL, Button.SELECT, Button.RIGHT, Button.HINT


class Dawdler(Player):
    """A step is a button to press, seconds to let pass, or something to do to the device."""

    def __init__(self, engine, recorder, steps):
        super().__init__(engine, recorder)
        for step in steps:
            self.press(ButtonPress(step) if isinstance(step, Button) else step)
        self.stop()

    def _make(self, step):
        if isinstance(step, ButtonPress):
            super()._make(step)
        elif callable(step):
            step(SimulatedHandheld(engine=self.device))
            self._await_ready()
        else:
            self._pass(step)


@pytest.fixture
def record(tmp_path, capsys):
    """Plays the steps. Gives the live view, the replay's, the script, and the notices."""

    def record(*steps, engine=None, rules=Rules.HANDHELD):
        engine, path = engine or CompiledEngine(rules, 0), tmp_path / "game.txt"
        Dawdler(engine, recorder := Recorder(path, rules, overwrite=True), steps).run()
        live = vars(SimulatedHandheld(engine=engine).view) | {"flashing": None}
        live = {key: list(v) if isinstance(v, tuple) else v for key, v in live.items()}
        replayed = [view | {"flashing": None} for view in replay(capsys, path)]
        return live, replayed and replayed[-1], path.read_text(), list(recorder.notices)

    return record


@pytest.mark.slow
@pytest.mark.parametrize("button", [ROLL, Button.HOLD_2, Button.NEW_GAME])
def test_a_recording_replays_whenever_the_game_fell_asleep(record, button):
    endings = set()
    for fiftieths in range(1490, 1512):
        engine = CompiledEngine(Rules.HANDHELD, fiftieths)
        steps = (ROLL, Button.HOLD_1, fiftieths / 50, button, ROLL)
        live, replayed, script, notices = record(*steps, engine=engine)
        assert (replayed, notices) == (live, [])
        endings.add("wait" in script)
    assert endings == {False, True}


@pytest.mark.parametrize("ending", [(), (3,), (3, ROLL), (ROLL,), (31,), (31, ROLL)], ids=str)
def test_it_ends_on_the_same_view(record, ending):
    live, replayed, _, notices = record(ROLL, ROLL, ROLL, Button.HIGH_SCORE, *ending)
    assert (replayed, notices) == (live, [])


@pytest.mark.parametrize("after", [(), (RIGHT,)], ids=["last", "not last"])
@pytest.mark.parametrize(
    "meddle",
    [SimulatedHandheld.roll, SimulatedHandheld.reset, lambda board: board.hold(3)],
    ids=["roll", "reset", "hold"],
)
def test_a_press_on_the_board_itself_ends_it_there(record, meddle, after):
    _, replayed, script, (notice,) = record(ROLL, Button.HOLD_1, meddle, *after)
    assert (replayed["rolls"], replayed["held"], replayed["roll_value"]) == (1, [1], None)
    assert "recording ends here" in notice
    assert script.endswith(f"hold 1\n# {notice}\n")


def test_a_press_on_the_board_at_the_moment_of_ours_ends_it_too(record):
    engine = CompiledEngine(Rules.HANDHELD, 0)
    press = engine.set_buttons
    engine.set_buttons = lambda ours: press(ours | Button.HOLD_1 * (ours == Button.HOLD_4))
    live, replayed, _, (notice,) = record(ROLL, Button.HOLD_4, ROLL, engine=engine)
    assert (live["held"], replayed["held"]) == ([1], [])
    assert "recording ends here" in notice


def test_on_a_board_in_mid_game_it_starts_with_the_next(record):
    SimulatedHandheld(engine=(engine := CompiledEngine(Rules.HANDHELD, 0))).roll()
    steps = (ROLL, ButtonPress(Button.NEW_GAME, long=True), ROLL)
    live, replayed, script, (notice,) = record(*steps, engine=engine)
    assert replayed == live
    assert [line.split()[0] for line in script.splitlines()] == ["rules", "new-game", "roll"]
    assert "starts with the next" in notice


@pytest.mark.slow
@pytest.mark.parametrize("detour", [(), (Button.HOLD_2,), (RIGHT, RIGHT), (HINT,)], ids=str)
def test_a_hint_is_written_as_the_presses_that_it_stood_for(record, detour, tmp_path, capsys):
    engine = CompiledEngine(Edition(coach=True), len(detour))
    engine.notes_moves = True
    turn = (HINT, ROLL, *detour, HINT, ROLL, *detour, HINT, ROLL, HINT, SELECT, SELECT)
    live, replayed, script, notices = record(*turn * 13, engine=engine)
    assert (replayed, notices, live["open"]) == (live, [], [])
    assert {line for line in script.splitlines() if "hint" in line} == {"# hinted"}
    reviewed = call(capsys, "review", tmp_path / "game.txt", "--json").views
    played = SimulatedHandheld(engine=engine, judge=True).review().choices
    assert ["hinted" in choice for choice in reviewed] == [choice.hinted for choice in played]
    assert sum(choice.hinted for choice in played) >= 13


@pytest.mark.slow
def test_a_recording_does_not_overwrite_unasked(tmp_path):
    (path := tmp_path / "game.txt").write_text("precious")
    with pytest.raises(UsageError, match="--force"):
        Recorder(path, Rules.HANDHELD)
    assert path.read_text() == "precious"
    Recorder(path, Rules.OFFICIAL, overwrite=True).close(View())
    assert path.read_text() == "rules official\n"


def test_a_full_disk_is_named():
    with pytest.raises(UsageError, match="cannot write /dev/full: No space"):
        Recorder(Path("/dev/full"), Rules.HANDHELD, overwrite=True)
