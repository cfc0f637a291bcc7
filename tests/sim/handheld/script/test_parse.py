"""Lines that are refused."""

import tracemalloc

import pytest

from tests.needs import needs
from tests.sim.command import call
from yahtzee_sim.handheld.script.parse import parse

pytestmark = needs("compiled")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol", "did you mean roll?"),
        ("score ful-house", "did you mean full-house?"),
        ("score ful house", "did you mean full-house?"),
        ("score", "the category is missing"),
        ("high", "did you mean high-score?"),
        ("expect rol-value 3", "did you mean roll-value?"),
        ("roll 6662", "5 faces or none, but has 4"),
        ("roll 1 2 3 4 10", "not '10'"),
        ("wait 1,500ms", "could be 1500ms or 1.500ms"),
        ("expect score 1,5", "whole number"),
        ("expect dice 1 2 3 4 -", "not '-'"),
        ("hint", "add --coach"),
        ("roll 1 2 3 4 7", "a face is 1 to 6, not '7'"),
        ("roll 1 2 3", "5 faces or none, but has 3"),
        ("hold", "at least one"),
        ("hold 6", "1 to 5"),
        ("left 2", "takes no value"),
        ("wait 5", "duration"),
        ("wait -1s", "duration"),
        ("wait 3601s", "longest wait"),
        ("expect score", "takes a value"),
        ("expect score ²", "whole number"),
        ("expect dice 1 2", "5 faces"),
        ("expect asleep maybe", "yes, no"),
        ("seed 3", "before the first command"),
        ("\x1b[2J", r"'\x1b[2j'"),
        ("#" * 5000, "longer than 4,096"),
        ("\0\1\2", "binary"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_line_is_refused_before_any_runs(capsys, script, line, cause):
    status, out, err = call(capsys, "run", script(f"roll\n{line}\n"))
    assert (status, out) == (2, "")
    assert err.startswith("yahtzee: line 2: ")
    assert cause in err
    assert err.count("\n") == 1


@pytest.mark.slow
def test_parsing_keeps_no_lines():
    tracemalloc.start()
    count = sum(1 for _ in parse((n, f"wait {n}ms") for n in range(20_000)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000
    assert peak < 1_000_000
