import time

import pytest

from tests.needs import needs
from tests.sim.command import replay
from yahtzee_plumbing.errors import Failure
from yahtzee_sim import SimulatedHandheld
from yahtzee_sim.bench.scripts import games, time_script

pytestmark = needs("compiled")


def test_the_script_plays_whole_games(capsys, tmp_path):
    (script := tmp_path / "games.txt").write_text("\n".join(games(2)))
    assert sum("game-over" in view["flashing"] for view in replay(capsys, script)) == 2


def test_the_time_and_the_memory_are_the_commands_own():
    """The bounds hold under any load. The ballast makes this process larger than the command."""
    SimulatedHandheld(engine="compiled")  # so that the command need not run the compiler
    ballast, start = b"x" * 400_000_000, time.perf_counter()
    run = time_script("compiled", 1)
    elapsed = time.perf_counter() - start
    assert 20 < run.megabytes < len(ballast) / 1e6
    assert 0.05 < run.seconds < elapsed  # no machine loads Amaranth sooner


def test_a_command_that_fails_gives_no_figure():
    with pytest.raises(Failure, match="failed on the missing engine"):
        time_script("missing", 1)
