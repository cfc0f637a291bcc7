import json
import re
from pathlib import Path

import pytest

from tests.sim.handheld.saves.samples import (
    CHOICE,
    MOVE,
    NEW,
    SCORING,
    WRONG_CHOICES,
    WRONG_FIELDS,
    in_version,
)
from yahtzee_sim.handheld.saves import SCHEMA, Save


def test_fields_become_ports_and_come_back():
    save = Save.from_json(SCORING)
    assert save.to_json() == SCORING
    assert (save.ports["dice"], save.ports["held"], save.ports["arrow"]) == (0o32666, 0b111, 5)
    assert save.but(held=[3, 1, 2]) == save


@pytest.mark.parametrize(("name", "values"), WRONG_FIELDS)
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
    assert fields["dice"].items() >= {"choices": [], "length": 5, "bits": 3, "most": 6}.items()
    assert fields["held"].items() >= {"is_set": True, "choices": [1, 2, 3, 4, 5]}.items()


def test_the_docs_describe_every_field():
    page = Path(__file__).parents[4].joinpath("docs/reference/saves.md").read_text("utf-8")
    example = json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert Save.from_json(example).to_json() == example == SCORING | {"moves": [MOVE]}
    assert [name for name in SCORING if f"\n| `{name}` |" not in page] == []


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_version_opens_with_no_moves(version):
    assert Save.from_json(in_version(version, SCORING)).to_json() == SCORING


def test_a_damaged_record_costs_only_itself():
    reviewed = SCORING | {"choices": [CHOICE], "moves": [MOVE]}
    assert Save.from_json(reviewed).to_json() == reviewed
    for wrong in [None, 7, [], {}, MOVE | {"by": "me"}, *(CHOICE | each for each in WRONG_CHOICES)]:
        damaged = SCORING | {"choices": [wrong, CHOICE], "moves": [MOVE, wrong]}
        assert Save.from_json(damaged).to_json() == reviewed
    assert Save.from_json(SCORING | {"choices": None, "moves": "all"}).to_json() == SCORING
