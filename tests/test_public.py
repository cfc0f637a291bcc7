"""A program written against a release keeps working: nothing that it could see has gone."""

import re
from pathlib import Path

import pytest

from tests.surface import surface

RELEASES = sorted(Path(__file__).with_name("released").glob("*/surface.txt"))
#: What has gone on purpose. CHANGELOG.md has the upgrade step for each.
REMOVED = (
    r"yahtzee_hdl\.Coach (takes|has) judge",
    r"yahtzee_sim\.Review (takes|has) rough",
    r"yahtzee_hdl\.Scorer\.(open|automatic) ",
    r"yahtzee_hdl\.LfsrDice\.(source\.|seed |state )",
    r"yahtzee_hdl\.(DiceSource|Roller\.source|HandheldCore\.source)\.position ",
    r"yahtzee_hdl\.GlassDriver\.face\.",
)


def breaks(released, today):
    """What has gone, and the arguments that a released function now demands."""
    gone = {fact for fact in released - today if " needs " not in fact}
    demanded = {fact for fact in today - released if " needs " in fact}
    called = {fact.partition(" ")[0] for fact in released}
    return sorted(gone | {fact for fact in demanded if fact.partition(" ")[0] in called})


@pytest.fixture(scope="module")
def today():
    return set(surface())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_the_released_surface_is_still_there(release, today):
    released = set(release.read_text().splitlines())
    assert "module yahtzee_scorer: output [5:0] points" in released
    broken = breaks(released, today)
    assert [fact for fact in broken if not re.match("|".join(REMOVED), fact)] == []


def test_the_surface_has_every_command_and_part_and_no_internal_argument(today):
    assert today >= {
        "yahtzee new --output",
        "yahtzee check glass",
        "yahtzee review --json",
        "yahtzee export project --display",
        "module yahtzee_dice: output [2:0] face",
        "your own yahtzee_control: input press_roll",
        "yahtzee_hdl.Handheld takes glass",
    }
    assert "yahtzee_hdl.Handheld takes display" not in today


def test_what_counts_as_a_break():
    released = {"f", "f takes a", "f needs a", "g"}
    assert breaks(released, {"f", "f takes a", "f takes b", "g", "h", "h needs c"}) == []
    assert breaks(released, released - {"g"}) == ["g"]
    assert breaks(released, released | {"f needs b"}) == ["f needs b"]
