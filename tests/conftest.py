import pytest

pytest_plugins = ["tests.hdl.table.fixtures"]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="make the long runs too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture
def full(request):
    """Whether this is a long run."""
    return request.config.getoption("--full")
