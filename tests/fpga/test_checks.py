import gc
import warnings

import pytest
from amaranth import Module

from yahtzee_fpga.checks import elaborating
from yahtzee_plumbing.errors import UsageError


def half_a_design(error):
    m = Module()
    m.submodules.part = Module()
    raise error


@pytest.mark.parametrize(
    ("error", "raised"),
    [(ValueError("too slow"), UsageError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_what_stops_an_elaboration_leaves_no_warning_of_unused_parts(error, raised):
    with warnings.catch_warnings(record=True, action="always") as heard:
        with pytest.raises(raised, match=r"^(cannot go on: too slow)?$"), elaborating("go on"):
            half_a_design(error)
        error.__traceback__ = None
        gc.collect()
    assert heard == []
