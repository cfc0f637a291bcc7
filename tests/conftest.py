import os

import pytest

pytest_plugins = ["tests.hdl.table.fixtures"]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="make the long runs too")


def pytest_xdist_auto_num_workers():
    """One more than the cores, as some tests wait: for a game in real time, or for a build."""
    return min(os.cpu_count() + 1, 8)


def pytest_collection_modifyitems(config, items):
    # The whole builds take longest. Left to the end, they would keep one core busy alone.
    items.sort(key=lambda item: item.path.name != "test_flow.py")
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def state_folder(monkeypatch, tmp_path_factory):
    """No test sees the user's saved games, or another test's."""
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(folder))
    return folder


@pytest.fixture
def full(request):
    """Whether this is a long run."""
    return request.config.getoption("--full")
