from functools import cache

import pytest

from tests.sim.handheld.page.tab import HandheldTab
from tests.sim.web.fixtures import *  # noqa: F403
from yahtzee_sim.handheld.page import render_page


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    @cache
    def write(rules="handheld", seed=7):
        path = tmp_path_factory.mktemp("page") / "yahtzee.html"
        path.write_text(render_page(rules, seed), encoding="utf-8")
        return path

    return write


@pytest.fixture
def visit(open_tab, page_file):
    def visit(rules="handheld", seed=7, *, url=None, **options):
        return open_tab(url or page_file(rules, seed).as_uri(), HandheldTab, **options)

    return visit
