from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.sim.handheld.page.tab import WOUND_CLOCK, Tab, chromium
from yahtzee_sim.handheld.page import render_page


# Playwright runs an event loop, which must not outlive these tests.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**chromium()) as browser:
        yield browser


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    @cache
    def write(rules="handheld", seed=7):
        path = tmp_path_factory.mktemp("page") / "yahtzee.html"
        path.write_text(render_page(rules, seed), encoding="utf-8")
        return path

    return write


@pytest.fixture
def problems():
    """Any test fails on a console message, an error or a request."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def visit(browser, page_file, problems):
    """Opens a tab. A test's tabs share their storage, and the first one's ``options``."""
    contexts = []

    def visit(rules="handheld", seed=7, *, url=None, script="", **options):
        if not contexts:
            # Fades cost CPU time, so only the tests of motion have them.
            contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | options))
            contexts[0].add_init_script(WOUND_CLOCK + script)
        return Tab(contexts[0], url or page_file(rules, seed).as_uri(), problems)

    yield visit
    for context in contexts:
        context.close()
