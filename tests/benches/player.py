"""A player who presses each button on the design and on the model, and compares the two."""

import functools
import os
import random
from bisect import bisect
from collections import defaultdict

import cocotb

from tests.benches.handheld_model import HOLDS, Handheld
from tests.benches.rig import Rig
from tests.benches.voltmeter import Voltmeter
from yahtzee_sim.cocotb import Button
from yahtzee_sim.handheld.device import BITS, lit_names
from yahtzee_sim.handheld.view import prompting, read_view

#: The model's names for the buttons.
WITH_HINT = {
    button.name.lower().replace("_", "-").replace("new-game", "on"): button for button in Button
}
BUTTONS = {name: button for name, button in WITH_HINT.items() if name != "hint"}
MOVES = (*HOLDS, "left", "right")

#: Each bench module's scenarios.
SCENARIOS = defaultdict(list)


@functools.cache
def segments(*prefixes):
    return sum(bit for name, bit in BITS.items() if name.startswith(prefixes))


def scenario(function):
    """Makes a cocotb test of ``async def function(player)``."""
    SCENARIOS[function.__module__].append(function)

    @functools.wraps(function)
    async def test(dut):
        seed = int(os.environ.get("COCOTB_RANDOM_SEED", 1))
        cocotb.log.info(await play(function, Rig(dut, seed), seed))

    return cocotb.test(test)


def seeds(count):
    """A scenario's faults lie in few of many cases, so the compiled engine plays it that often."""

    def mark(function):
        function.seeds = count
        return function

    return mark


async def play(function, rig, seed):
    """Play a scenario. Then all that the LCD showed must be legible, and safe for the glass."""
    await rig.start()
    await function(Player(rig, function.__name__, seed))
    await rig.lcd.picture()
    for _, picture in rig.lcd.pictures:
        read_view(picture, picture)
        assert not picture & ~segments(""), "a crossing of COM and SEG with no segment is driven"
    return Voltmeter(rig.lcd.changes, rig.now()).check(rig.lcd.pictures)


def as_model(view):
    """A view in the form that the model gives."""
    fields = {k: list(v) if isinstance(v, tuple) else v for k, v in vars(view).items()}
    return fields | {"flashing": sorted(view.flashing)}


def assert_same(shown, expected):
    wrong = {key: (shown[key], value) for key, value in expected.items() if shown[key] != value}
    assert not wrong, f"(shown, expected): {wrong}, of {expected}"


class Player:
    """Every press is the shortest that must act, with the longest bounce, unless told otherwise."""

    def __init__(self, rig, name, seed):
        self.rig, self.buttons, self.lcd = rig, rig.buttons, rig.lcd
        self.now, self.wait = rig.now, rig.wait
        self.buttons.bounce = 0.01
        self.model = Handheld(rig.rules)
        self.seed, self.random = seed, random.Random(f"{name} {seed}")
        self._model_time = self.now()

    async def wait_until(self, time):
        await self.wait(time - self.now())

    async def pause(self):
        """A moment, to meet the design's dividers in another phase."""
        await self.wait(self.random.uniform(0, 0.125))

    async def press(self, *names, seconds=0.03):
        """Press each in turn, with no look at the display. None of them may roll."""
        for name in names:
            self.tell_model(name)
            await self.buttons.press(WITH_HINT[name], seconds)

    def tell_model(self, name, faces=None, advice=None):
        self._age_model()
        self.model.press(name, faces, advice)

    def would_roll(self):
        model = self.model
        return not (model.asleep or model.card.complete or model.scoring or len(model.held) == 5)

    async def roll(self, faces=None, *, meddle=()):
        """Press ROLL, and ``meddle`` while the dice tumble. ``faces`` loads the dice."""
        assert self.would_roll()
        if faces:
            self.rig.load(faces)
        self._age_model()
        start, before = self.now(), self.model.view()
        await self.buttons.press(Button.ROLL)
        for name in meddle:
            await self.buttons.press(WITH_HINT[name])
        shown = await self.look()
        self.model.press("roll", faces or shown["dice"])
        assert_same(shown, self.model.view())
        self._check_tumble(start, before)

    def _check_tumble(self, start, before):
        pictures = self.pictures(start + 0.05)
        ready = min(time for time, picture in pictures if prompting(picture)) - start
        assert 0.43 <= ready <= 0.8, f"the roll took {ready:.3f} s"
        for time, picture in pictures:
            if time < start + 0.4:
                view = as_model(read_view(picture, picture))
                assert view["rolls"] == before["rolls"] + 1
                assert_same(
                    view,
                    {
                        key: before[key]
                        for key in ("held", "open", "arrow", "sub_total", "roll_value")
                    },
                )
                assert all(view["dice"][n - 1] == before["dice"][n - 1] for n in before["held"])

    def pictures(self, since):
        """The pictures that came up after ``since``."""
        return self.lcd.pictures[bisect(self.lcd.pictures, (since,)) :]

    async def look(self):
        """The view. What it leaves out of the picture is checked here."""
        lit, dark = await self.lcd.flash()
        view = read_view(lit, dark)
        if not view.asleep:
            assert len(view.dice) in (0, 5), f"only some dice show: {view.dice}"
            changed = lit_names((lit ^ dark) & ~(lit & segments("prompt.", "arrow.")))
            assert not changed, f"{sorted(changed)} changed within a flash"
            assert dark & BITS["label.sub-total"]
            assert bool(dark & BITS["label.roll-value"]) == (view.roll_value is not None)
        return as_model(view)

    async def check(self):
        """The LCD must show what the model does."""
        self._age_model()
        if self.model.showing_high_score and self.model.idle > 1:
            await self.wait(2.4 - self.model.idle)  # or it might end during the look
            self._age_model()
        assert_same(await self.look(), self.model.view())

    async def glance(self):
        """As ``check``, but for what flashes, which saves the wait."""
        picture = await self.lcd.picture()
        expected = self.model.view()
        del expected["flashing"], expected["arrow"]
        assert_same(as_model(read_view(picture, picture)), expected)

    async def enter(self, category):
        """Walk the arrow to ``category``, by the shorter way, check the offer, and enter it."""
        if not self.model.scoring:
            await self.press("select")
        ring = [
            c for c in self.model.card.unfilled if c in self.model.card.allowed(self.model.dice)
        ]
        steps = (ring.index(category) - ring.index(self.model.arrow)) % len(ring)
        await self.press(*min(["right"] * steps, ["left"] * (len(ring) - steps), key=len))
        await self.glance()
        await self.press("select")

    async def new_game(self):
        self._age_model()
        await self.buttons.press(Button.NEW_GAME, 1.3)
        self.model.new_game()

    async def reset(self, seconds):
        self.rig.set_reset(1)
        await self.wait(seconds)
        self.rig.set_reset(0)
        self._age_model()
        self.model.reset()

    async def random_turn(self, throw=lambda: None):
        """Press anything until the turn ends, mostly with no pause for the display."""
        choose = self.random.choice
        await self.roll(throw())
        while self.model.rolls:
            name = choose([choose(HOLDS), choose(MOVES), "roll", "select", choose(list(BUTTONS))])
            if name == "roll" and self.would_roll():
                await self.roll(throw())
            else:
                await self.press(name)
                if self.random.random() < 0.4:
                    await self.check()

    def _age_model(self):
        self.model.wait(self.now() - self._model_time)
        self._model_time = self.now()
