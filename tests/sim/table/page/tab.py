"""The table game's page in a tab."""

import json

from tests.sim.web.tab import Tab

SLOT = "yahtzee/table/classic"
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}


class TableTab(Tab):
    def play(self, keys, seconds=0.25):
        """Type `keys`, with a newline for Enter, and then let time pass."""
        self.keyboard.type(keys)
        self.wait(seconds)

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.middle(name))
            self.wait(0.25)

    def lines(self):
        return self.page.locator("#text p").all_text_contents()

    def news(self):
        return self.page.get_by_role("status", name="Display").locator("p").all_text_contents()

    def shows(self, text):
        return any(text in line for line in self.lines())

    def notice(self):
        return self.page.locator("#notice").text_content()

    def log(self):
        return json.loads(self.storage()[SLOT])["log"]
