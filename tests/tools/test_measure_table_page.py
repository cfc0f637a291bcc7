"""No check here depends on how fast the machine is, or how busy."""

import re
from types import SimpleNamespace

import psutil
import pytest

from tests.needs import needs
from tests.sim.web.tab import chromium
from yahtzee_sim.table.page import render_page

pytestmark = [pytest.mark.slow, needs("compiled", "chromium")]

BUSY_WORK = "() => { let sum = 0; for (let n = 0; n < 1e8; n++) sum += Math.sqrt(n); return sum; }"
SLACK_S = 0.05  # the system counts each process's time in ticks


@pytest.fixture
def tool():
    """It imports Playwright, which is installed only once these tests have been collected."""
    from tools import measure_table_page

    return measure_table_page


def test_a_share_is_the_cpu_time_of_the_activity_over_its_length(tool, monkeypatch):
    clock = SimpleNamespace(now=100.0)
    first, second, other = processes = [
        {"type": "renderer", "cpuTime": 3.0},
        {"type": "renderer", "cpuTime": 5.0},
        {"type": "browser", "cpuTime": 7.0},
    ]

    def activity():
        clock.now += 8
        first["cpuTime"] += 1.5
        second["cpuTime"] += 0.5
        other["cpuTime"] += 4

    monkeypatch.setattr(tool, "time", SimpleNamespace(monotonic=lambda: clock.now))
    session = SimpleNamespace(send=lambda _: {"processInfo": processes})
    assert tool.share_of_a_core(session, activity) == (0.25, 0.75)


def test_its_cpu_seconds_lie_between_two_readings_by_the_system(tool):
    with (
        tool.sync_playwright() as playwright,
        playwright.chromium.launch(**chromium()) as browser,
    ):
        session, page = browser.new_browser_cdp_session(), browser.new_page()

        def by_the_system():
            listed = session.send("SystemInfo.getProcessInfo")["processInfo"]
            seconds = {"renderers": 0, "total": 0}
            for process in (psutil.Process(entry["id"]) for entry in listed):
                used = process.cpu_times().user + process.cpu_times().system
                seconds["total"] += used
                if "--type=renderer" in " ".join(process.cmdline()):
                    seconds["renderers"] += used
            return seconds

        while by_the_system()["renderers"] < 10 * SLACK_S:
            page.evaluate(BUSY_WORK)
        before, measured, after = by_the_system(), tool.cpu_seconds(session), by_the_system()

    for kind, seconds in measured._asdict().items():
        assert before[kind] - SLACK_S <= seconds <= after[kind] + SLACK_S, kind


def test_it_reaches_each_screen_that_it_measures(tool, capsys):
    program = chromium()["executable_path"]
    tool.main(["--seconds", "1", "--rounds", "1", "--browser", program])
    printed = capsys.readouterr().out
    assert f"The page: {len(render_page().encode())} bytes" in printed
    assert len(re.findall(r": \d+% of a core in the renderers, \d+% in all", printed)) == 4
    assert len(re.findall(r"Resuming .*: [\d.]+ s", printed)) == 2
