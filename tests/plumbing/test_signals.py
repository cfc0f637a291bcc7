import signal
import subprocess
import sys

import pytest

from tests.sim.command import PATIENCE_S
from yahtzee_plumbing.signals import ending_at_signals

STUCK = """
import signal, threading
from yahtzee_plumbing.signals import ending_at_signals

with ending_at_signals(lambda status: None, within=0):
    signal.raise_signal(signal.SIGTERM)
    threading.Event().wait()
"""


def test_only_the_first_signal_counts_and_the_handlers_are_put_back():
    before, statuses = signal.getsignal(signal.SIGTERM), []
    with ending_at_signals(statuses.append, signal.SIGUSR1):
        signal.raise_signal(signal.SIGUSR1)
        signal.raise_signal(signal.SIGTERM)
    assert statuses == [128 + signal.SIGUSR1]
    assert signal.getsignal(signal.SIGTERM) == before


@pytest.mark.timeout(PATIENCE_S)
def test_a_program_that_is_stuck_ends_all_the_same():
    assert subprocess.run([sys.executable, "-c", STUCK]).returncode == 128 + signal.SIGTERM
