from tests.needs import needs
from tests.sim.command import replay
from yahtzee_sim.bench.scripts import games, time_script

pytestmark = needs("compiled")


def test_the_script_plays_whole_games(capsys, tmp_path):
    (script := tmp_path / "games.txt").write_text("\n".join(games(2)))
    assert sum("game-over" in view["flashing"] for view in replay(capsys, script)) == 2


def test_the_command_is_timed():
    assert time_script("compiled", 1).megabytes > 0
