import os

import pytest

pytest_plugins = ["pytester", "tests.needs", "tests.hdl.table.fixtures"]


def pytest_xdist_auto_num_workers(config):
    """One file runs soonest with no worker. Else there is one more than the cores, as some tests
    wait: for a game in real time, or for a build."""
    if len(config.args) == 1 and not os.path.isdir(config.args[0]):
        return 0
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(autouse=True)
def state_folder(monkeypatch, tmp_path_factory):
    """No test sees the user's saved games, or another test's."""
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(folder))
    return folder
