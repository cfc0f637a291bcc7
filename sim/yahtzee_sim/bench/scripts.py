"""Long scripts, timed through the real command."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from yahtzee_plumbing.errors import Failure

from ..handheld.view import CATEGORIES

__all__ = ["Run", "games", "time_script"]

# A process inherits the peak memory of its parent. So a small parent starts the command.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


class Run(NamedTuple):
    games: int
    seconds: float
    megabytes: float


def games(count: int) -> Iterator[str]:
    """A script of whole games. It rolls no five alike, so every category is allowed."""
    chance = random.Random(0)
    for _ in range(count):
        yield "new-game"
        for category in CATEGORIES:
            left, second = chance.sample(range(1, 7), 2)
            yield f"roll {left} {second} - - -"
            yield "hold 1 2"
            yield "roll"
            yield f"score {category}"
        yield "expect open none"


def time_script(engine: str, count: int) -> Run:
    """``yahtzee run --json`` on ``count`` games, from its start to its exit."""
    with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
        script = Path(scratch, "games.txt")
        script.write_text("\n".join(games(count)), encoding="utf-8")
        arguments = ["run", str(script), "--json", "--engine", engine]
        command = [sys.executable, "-m", "yahtzee_sim", *arguments]
        done = subprocess.run([sys.executable, "-c", _MEASURE, *command], stdout=subprocess.PIPE)
    if done.returncode:
        raise Failure(f"the benchmark's script failed on the {engine} engine")
    seconds, peak = map(float, done.stdout.split())
    return Run(count, seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
