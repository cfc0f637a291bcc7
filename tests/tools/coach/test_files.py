from pathlib import Path

import pytest

import yahtzee_hdl.coach
from tools.coach.files import as_toml
from yahtzee_hdl.coach.weights import Weights
from yahtzee_parts.model.scoring import RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_package_s_files_are_as_the_tool_writes_them(rules):
    file = Path(yahtzee_hdl.coach.__file__).with_name("fitted") / f"{rules}.toml"
    assert as_toml(Weights.fitted(rules), rules) == file.read_text("utf-8")
