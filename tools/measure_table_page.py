"""What the table game's page costs in headless Chromium: ``python -m tools.measure_table_page``."""

import json
import shutil
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, sync_playwright

from yahtzee_hdl import Rules
from yahtzee_sim.table.kept import save_of
from yahtzee_sim.table.machine import TableMachine
from yahtzee_sim.table.page import render_page

#: An emulated GPU, and the address bar's own renderers, would be counted with the page.
FLAGS = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding",
]


class CpuUse(NamedTuple):
    renderers: float
    total: float


def cpu_seconds(session: CDPSession) -> CpuUse:
    """What the browser's processes have used so far."""
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = sum(process["cpuTime"] for process in processes if process["type"] == "renderer")
    return CpuUse(renderers, sum(process["cpuTime"] for process in processes))


def share_of_a_core(session: CDPSession, activity: Callable[[], object]) -> CpuUse:
    before, start = cpu_seconds(session), time.monotonic()
    activity()
    after, took = cpu_seconds(session), time.monotonic() - start
    return CpuUse((after.renderers - before.renderers) / took, (after.total - before.total) / took)


def match_of_three_experts(rounds: int) -> str:
    machine = TableMachine(Rules.CLASSIC, 0, terminal=False)
    machine.send(b"\r\r3\r" + b"\x1b[D\x1b[D\r" * 3 + b"%d\r" % rounds)
    machine.settle()
    start, log = time.process_time(), machine.log
    machine.replay(log)
    print(f"Resuming a log of {len(log)} bytes in Python: {time.process_time() - start:.2f} s")
    return log


def measure(browser: Browser, url: str, log: str, seconds: int) -> None:
    """Each measurement waits for the screen that it is named after, and fails if none comes."""
    session, page = browser.new_browser_cdp_session(), browser.new_page()

    def wait_for(text: str) -> None:
        page.locator("#text p", has_text=text).first.wait_for(state="attached")

    def report(name: str, keys: str = "") -> None:
        def press_a_key_each_second() -> None:
            for second in range(seconds):
                page.wait_for_timeout(1000)
                page.keyboard.type(keys and keys[second % len(keys)])

        share = share_of_a_core(session, press_a_key_each_second)
        print(f"{name}: {share.renderers:.0%} of a core in the renderers, {share.total:.0%} in all")

    def resume(log: str, text: str) -> None:
        save = json.dumps(save_of(Rules.CLASSIC, log))
        page.add_init_script(f"localStorage['yahtzee/table/classic'] = {save!r}")
        page.goto(url)
        wait_for(text)

    report("An empty tab")
    resume("", "PRESS FIRE")
    page.wait_for_timeout(3000)  # the title's tune
    report("Waiting for a key")
    resume("fire fire 1 fire fire 1 fire 12346", "ROLL 1/3")
    report("A roll every second", "rr\n")
    resume("fire fire 1 fire left left fire 1 fire 12346", "The computer plays")
    report("A computer playing")
    before = cpu_seconds(session)
    resume(log, "Fire another match")
    print(f"Resuming that log in the page: {cpu_seconds(session).total - before.total:.2f} s")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for each share of a core")
    parser.add_argument("--rounds", type=int, default=9, help="of the match that is resumed")
    parser.add_argument("--browser", default="chromium", help="the name or path of its program")
    options = parser.parse_args(arguments)
    if not (program := shutil.which(options.browser)):
        parser.error(f"there is no program {options.browser}: name Chromium's with --browser")
    log = match_of_three_experts(options.rounds)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "table.html")
        print(f"The page: {path.write_bytes(render_page().encode())} bytes")
        with playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
            measure(browser, path.as_uri(), log, options.seconds)


if __name__ == "__main__":
    main()
