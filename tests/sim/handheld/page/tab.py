"""The handheld's page in Chromium."""

from tests.sim.web.tab import Tab


class HandheldTab(Tab):
    @property
    def display(self):
        return self.page.get_by_role("status", name="Display")

    def words(self):
        """The screen reader's text, as ``{"Dice": "1, 2, 3, 4, 5", ...}``."""
        lines = self.display.locator("p").all_text_contents()
        return dict(line.removesuffix(".").split(": ") for line in lines if line)

    def lit(self):
        names = "all => all.map(segment => segment.dataset.segment)"
        return set(self.page.locator("[data-segment].lit").evaluate_all(names))

    def cycles(self):
        """The inside panel's count."""
        return int(self.page.locator("#clocks").text_content().split()[0])
