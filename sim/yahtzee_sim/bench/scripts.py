"""Long scripts, timed through the real command."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from yahtzee_plumbing.errors import Failure

from ..handheld.view import CATEGORIES

__all__ = ["Run", "games", "time_script"]


class Run(NamedTuple):
    games: int
    seconds: float
    megabytes: float


def games(count: int) -> Iterator[str]:
    """A script of whole games. The left die differs from the next, so any category will do."""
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
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "yahtzee_sim", *arguments], stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        raise Failure(f"the benchmark's script failed on the {engine} engine")
    return Run(count, seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
