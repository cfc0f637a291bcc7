"""The figures of docs/table-simulation.md: `python -m tests.sim.table.page.measure`."""

import json
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.sim.table.page.tab import SLOT
from tests.sim.table.play import EXPERT, set_up
from tests.sim.web.tab import chromium
from yahtzee_sim.table.kept import save_of
from yahtzee_sim.table.machine import TableMachine
from yahtzee_sim.table.page import render_page

SECONDS = 10


def longest_match():
    machine = TableMachine("classic", 0, terminal=False)
    machine.send(set_up(EXPERT, EXPERT, EXPERT, rounds=9).encode())
    start = time.process_time()
    machine.settle()
    played, log = time.process_time(), machine.log
    machine.replay(log)
    print(f"Nine rounds for three experts: {played - start:.1f} s to play, {len(log)} bytes of log")
    print(f"Resuming it in Python: {time.process_time() - played:.2f} s")
    return log


def measure(browser, url, log):
    session, page = browser.new_browser_cdp_session(), browser.new_page()

    def cpu(kind=None):
        """The seconds that the browser's processes have used: all, or those of a kind."""
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(p["cpuTime"] for p in processes if kind in (None, p["type"]))

    def share(name, each_second=lambda: None):
        own, used, start = cpu("renderer"), cpu(), time.monotonic()
        for _ in range(SECONDS):
            each_second()
            page.wait_for_timeout(1000)
        took = time.monotonic() - start
        own, used = (cpu("renderer") - own) / took, (cpu() - used) / took
        print(f"{name}: {own:.0%} of a core in the renderers, {used:.0%} in all")

    def load():
        used = cpu()
        page.goto(url)
        page.wait_for_selector("#text p", state="attached")
        return cpu() - used

    share("An empty tab")
    load()
    page.wait_for_timeout(3000)  # the title's tune
    share("Waiting for a key")
    page.keyboard.type("\n" * 5)
    moves = iter(["r", "r", "\n"] * SECONDS)
    share("A roll every second", lambda: page.keyboard.type(next(moves)))

    page.get_by_role("button", name="New match").click()
    page.get_by_role("button", name="Erase it").click()
    for key in ("Enter", "Enter", "Enter", "ArrowLeft", "ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    share("A computer playing")

    save = json.dumps(save_of("classic", log))
    page.add_init_script(f"localStorage[{SLOT!r}] = {save!r}")
    print(f"Opening the page with the nine rounds: {load():.2f} s")


if __name__ == "__main__":
    log = longest_match()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "table.html")
        print(f"The page: {path.write_bytes(render_page().encode())} bytes")
        with playwright.chromium.launch(**chromium()) as browser:
            measure(browser, path.as_uri(), log)
