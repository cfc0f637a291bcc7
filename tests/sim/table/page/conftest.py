from functools import cache

import pytest

from tests.sim.table.page.tab import TableTab
from tests.sim.web.fixtures import *  # noqa: F403
from yahtzee_sim.table.page import render_page


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    @cache
    def write(seed):
        path = tmp_path_factory.mktemp("page") / "table.html"
        path.write_text(render_page("classic", seed), encoding="utf-8")
        return path

    return write


@pytest.fixture
def visit(open_tab, page_file):
    """Opens the page, and lets it draw its first screen."""

    def visit(seed=None, **options):
        tab = open_tab(page_file(seed).as_uri(), TableTab, **options)
        tab.wait(0.25)
        return tab

    return visit
