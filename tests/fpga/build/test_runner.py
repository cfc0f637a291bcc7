import pytest

from tests.fpga.support import script
from yahtzee_fpga.build.runner import ToolRunner
from yahtzee_plumbing.errors import Failure


@pytest.fixture
def stages(tmp_path):
    with (tmp_path / "log").open("w") as log:
        yield ToolRunner(tmp_path, log)


def test_a_tool_runs_in_the_folder_and_into_the_log(stages, tmp_path, monkeypatch):
    monkeypatch.setenv("ICEPACK", str(script(tmp_path / "tool", 'cp "$1" out; echo done')))
    stages.write({"in/put": "text"})
    stages.run(["icepack", "in/put"])
    assert stages.read("out") == b"text"
    assert (tmp_path / "log").read_text().split() == ["$", str(tmp_path / "tool"), "in/put", "done"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("echo 'ERROR: out of cheese'; echo bye; exit 3", r"\(status 3\): out of cheese"),
        ("echo hello; echo bye; exit 1", r"\(status 1\): bye"),
    ],
)
def test_a_failure_gives_its_cause(stages, text, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("ICEPACK", str(script(tmp_path / "tool", text)))
    with pytest.raises(Failure, match=f"icepack failed {cause}$"):
        stages.run(["icepack"])
