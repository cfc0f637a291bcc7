import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("yahtzee_parts.edition", {"pyslang", "psutil"}),
        ("yahtzee_parts.reading.source", {"pyslang"}),  # which the command line imports
    ],
)
def test_the_libraries_for_reading_a_part_are_not_loaded_before_one_is_read(module, unwanted):
    program = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert module in loaded and unwanted.isdisjoint(loaded)
