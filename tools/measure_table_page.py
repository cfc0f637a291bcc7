"""What the table game's page costs in headless Chromium: ``python -m tools.measure_table_page``."""

import json
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.sim.web.tab import chromium
from yahtzee_hdl import Rules
from yahtzee_sim.table.kept import save_of
from yahtzee_sim.table.machine import TableMachine
from yahtzee_sim.table.page import render_page


def match_of_three_experts(rounds: int) -> str:
    machine = TableMachine(Rules.CLASSIC, 0, terminal=False)
    machine.send(b"\r\r3\r" + b"\x1b[D\x1b[D\r" * 3 + b"%d\r" % rounds)
    machine.settle()
    start, log = time.process_time(), machine.log
    machine.replay(log)
    print(f"Resuming a log of {len(log)} bytes in Python: {time.process_time() - start:.2f} s")
    return log


def measure(browser: Browser, url: str, log: str, seconds: int) -> None:
    session, page = browser.new_browser_cdp_session(), browser.new_page()

    def cpu(kind: str = "") -> float:
        """The seconds that the browser's processes have used: all, or those of a kind."""
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(p["cpuTime"] for p in processes if kind in p["type"]))

    def share(name: str, keys: str = "") -> None:
        own, used, start = cpu("renderer"), cpu(), time.monotonic()
        for second in range(seconds):
            page.keyboard.type(keys and keys[second % len(keys)])
            page.wait_for_timeout(1000)
        took = time.monotonic() - start
        own, used = (cpu("renderer") - own) / took, (cpu() - used) / took
        print(f"{name}: {own:.0%} of a core in the renderers, {used:.0%} in all")

    def load(log: str) -> float:
        save, used = json.dumps(save_of(Rules.CLASSIC, log)), cpu()
        page.add_init_script(f"localStorage['yahtzee/table/classic'] = {save!r}")
        page.goto(url)
        page.wait_for_selector("#text p", state="attached")
        return cpu() - used

    share("An empty tab")
    load("")
    page.wait_for_timeout(3000)  # the title's tune
    share("Waiting for a key")
    page.keyboard.type("\n" * 5)
    share("A roll every second", "rr\n")
    load("fire fire 1 fire left left fire 1 fire 12346")
    share("A computer playing")
    print(f"Resuming that log in the page: {load(log):.2f} s")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for each share of a core")
    parser.add_argument("--rounds", type=int, default=9, help="of the match that is resumed")
    options = parser.parse_args(arguments)
    log = match_of_three_experts(options.rounds)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "table.html")
        print(f"The page: {path.write_bytes(render_page().encode())} bytes")
        with playwright.chromium.launch(**chromium()) as browser:
            measure(browser, path.as_uri(), log, options.seconds)


if __name__ == "__main__":
    main()
