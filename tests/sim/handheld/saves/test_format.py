import json
import re
from pathlib import Path

import pytest

from tests.sim.handheld.saves.samples import CHOICE, NEW, SCORING, WRONG_CHOICES
from yahtzee_hdl.rules import MOST_SCORE
from yahtzee_sim.handheld.saves import SCHEMA, Save


def test_fields_become_ports_and_come_back():
    save = Save.from_json(SCORING)
    assert save.to_json() == SCORING
    assert (save.ports["dice"], save.ports["held"], save.ports["arrow"]) == (0o32666, 0b111, 5)
    assert save.but(held=[3, 1, 2]) == save


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("version", [0, 3, "1", 1.0, True]),
        ("rules", [[], None]),
        ("phase", ["napping", 3, [], {}]),
        ("dice", [[1] * 4, [1] * 6, [1, 1, 1, 1, 7], [1, 1, 1, 1, -1], [True] * 5, "11111"]),
        ("held", [[0], [6], [1, 1], [1.0], [True], [[1]], 1]),
        ("rolls", [4, -1, 1.0, "1", True, None]),
        ("open", [["aces", "aces"], ["ones"], "aces", {"aces": 1}]),
        ("score", [MOST_SCORE + 1, 10**30]),
        ("upper", [106]),
        ("high_score", [MOST_SCORE + 1, -1]),
        ("asleep", [0, 1, "no"]),
    ],
)
def test_a_field_out_of_range_is_named(name, values):
    for value in values:
        with pytest.raises(ValueError, match=name):
            Save.from_json(SCORING | {name: value})


def test_the_fields_are_exactly_these():
    without = ({key: NEW[key] for key in NEW if key != gone} for gone in NEW.keys() - {"version"})
    for document in (NEW | {"extra": 1}, NEW | {"version": 1}, *without):
        with pytest.raises(ValueError, match="missing or unknown"):
            Save.from_json(document)


def test_the_schema_is_plain_json():
    fields = json.loads(json.dumps(SCHEMA))["fields"]
    assert fields["dice"] == {"kind": "list", "length": 5, "bits": 3, "max": 6}
    assert fields["held"] == {"kind": "set", "of": [1, 2, 3, 4, 5]}


def test_the_docs_describe_every_field():
    page = Path(__file__).parents[4].joinpath("docs/saves.md").read_text("utf-8")
    example = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert Save.from_json(example).to_json() == example == SCORING | {"choices": example["choices"]}
    assert [name for name in SCORING if f"\n| `{name}` |" not in page] == []


def test_version_1_opens_with_no_choices():
    first = {key: value for key, value in SCORING.items() if key != "choices"} | {"version": 1}
    assert Save.from_json(first).to_json() == SCORING


def test_choices_are_kept_unless_one_is_wrong():
    reviewed = SCORING | {"choices": [CHOICE]}
    assert Save.from_json(reviewed).to_json() == reviewed
    for wrong in [None, [None], [CHOICE] * 40, *([CHOICE | change] for change in WRONG_CHOICES)]:
        with pytest.raises(ValueError, match="choices is out of range"):
            Save.from_json(SCORING | {"choices": wrong})
