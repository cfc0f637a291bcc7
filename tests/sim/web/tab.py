"""A page in Chromium, on a clock that the test winds."""

import shutil
from functools import cached_property

from tests.needs import CHROMIUMS

INPUTS = [
    *("pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture"),
    *("mousedown", "click", "keydown", "keyup", "beforeinput", "input", "blur"),
]
#: Time passes a frame of the LCD at once, so a test knows the cycle of every press. An event
#: was made `late` seconds before it is handled, unless `ownTimeStamps` is set.
FRAMES_A_SECOND = 64
WOUND_CLOCK = f"""{{
  let now = 0;
  const timers = [];
  performance.now = () => now;
  window.setInterval = (callback, period) => timers.push({{ callback, period, last: now }});
  window.stall = (seconds) => {{ now += 1000 * seconds; }};
  window.jump = (seconds) => {{
    stall(seconds);
    for (const timer of timers.filter(({{ period, last }}) => now - last >= period)) {{
      timer.last = now;
      timer.callback();
    }}
  }};
  Object.assign(window, {{ late: 0, ownTimeStamps: false }});
  for (const type of {INPUTS}) {{
    addEventListener(type, (event) => {{
      if (!ownTimeStamps) Object.defineProperty(event, "timeStamp", {{ value: now - 1000 * late }});
    }}, {{ capture: true }});
  }}
  window.wind = (frames) => {{ while (frames--) jump(1 / {FRAMES_A_SECOND}); }};
}}"""
#: Puts a button at a place, as some size of window would.
MOVE_TO = """(button, [x, y]) => Object.assign(button.style, {
  position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, width: "40px", height: "40px",
})"""


def expect(subject):
    """Playwright's, which is installed only once a test that needs it has been collected."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect(subject)


def chromium():
    """Playwright's launch options for the system's browser."""
    found = next(filter(None, map(shutil.which, CHROMIUMS)))
    # An emulated GPU, and the address bar's own renderers, only cost CPU time.
    unwanted = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding"
    return {"executable_path": found, "args": ["--disable-gpu", f"--disable-features={unwanted}"]}


class Tab:
    """``problems`` collects console messages, errors, and requests for anything but the page."""

    def __init__(self, context, url, problems):
        self.page = page = context.new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        own = (url, "blob:")  # a worker's script, which the page makes itself
        page.on("request", lambda it: it.url.startswith(own) or problems.append(it.url))
        page.goto(url)
        self.keyboard = page.keyboard
        self.started()

    def started(self):
        expect(self.page.locator("body[aria-busy]")).to_have_count(0)

    def reload(self):
        self.page.reload()
        self.started()

    def wait(self, seconds):
        self.page.evaluate("frames => wind(frames)", round(seconds * FRAMES_A_SECOND))

    def type(self, *keys):
        """Strike each key, and give it a second."""
        for key in keys:
            self.keyboard.press(key)
            self.wait(1)

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def store(self, slots):
        self.page.evaluate("slots => { Object.assign(localStorage, slots); }", slots)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        self.wait(1)

    def middle(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *points, **when):
        """A finger's ``touchStart``, ``touchMove`` or ``touchEnd``, as the browser gets it."""
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points], **when}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def throttle(self):
        """From now on the page is slow, and each event has the time that it is sent with."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
        self.page.evaluate("ownTimeStamps = true")
        # Go on from the wound clock, by which the taps so far were made.
        self._made = self.page.evaluate("(performance.timeOrigin + performance.now()) / 1000")

    def slow_taps(self, place, *gaps, pointer):
        """Taps, each made so long after the one before. The page takes a second over each."""
        for gap in gaps:
            self._made += gap
            if pointer == "finger":
                self.touch("touchStart", place, timestamp=self._made)
                self.touch("touchEnd", timestamp=self._made)
            else:
                click = {"x": place[0], "y": place[1], "button": "left", "clickCount": 1}
                for kind in ("mousePressed", "mouseReleased"):
                    event = {"type": kind, "timestamp": self._made, **click}
                    self.devtools.send("Input.dispatchMouseEvent", event)
            self.wait(1)

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)
