"""A page in Chromium, on a clock that the test winds."""

import shutil

from tests.needs import CHROMIUMS

#: Time passes a frame of the LCD at once, so a test knows the cycle of every press.
FRAMES_A_SECOND = 64
WOUND_CLOCK = f"""{{
  let now = 0;
  const timers = [];
  performance.now = () => now;
  window.setInterval = (callback, period) => timers.push({{ callback, period, last: now }});
  window.jump = (seconds) => {{
    now += 1000 * seconds;
    for (const timer of timers.filter(({{ period, last }}) => now - last >= period)) {{
      timer.last = now;
      timer.callback();
    }}
  }};
  window.wind = (frames) => {{ while (frames--) jump(1 / {FRAMES_A_SECOND}); }};
}}"""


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
        page.on("request", lambda request: request.url == url or problems.append(request.url))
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
