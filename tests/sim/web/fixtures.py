"""The browser's fixtures. A folder's conftest.py takes them by ``import *``."""

import pytest

from tests.sim.web.tab import WOUND_CLOCK, Tab, chromium

__all__ = ["browser", "open_tab", "playwright", "problems"]


# Playwright runs an event loop, which must not outlive these tests.
@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**chromium()) as browser:
        yield browser


@pytest.fixture
def problems():
    """Any test fails on a console message, an error or a request."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def open_tab(browser, problems):
    """Opens a tab. A test's tabs share their storage, and the first one's ``options``."""
    contexts = []

    def open_tab(url, kind=Tab, *, script="", **options):
        if not contexts:
            # Fades cost CPU time, so only the tests of motion have them.
            contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | options))
            contexts[0].add_init_script(WOUND_CLOCK + script)
        return kind(contexts[0], url, problems)

    yield open_tab
    for context in contexts:
        context.close()
