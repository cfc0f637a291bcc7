"""The self-test and the LEDs, seen on the pins of `GlassHandheld`."""

import pytest

from yahtzee_hdl.handheld.displays import GlassHandheld
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.handheld.device import BITS, Button, lit_names
from yahtzee_sim.handheld.lcd import picture_of, volts
from yahtzee_sim.handheld.view import read_view

CLOCK_HZ = 1024
FRAME = 16  # clocks
PINS = ["com", "com_oe", "seg"]

ECHOES = {
    Button.ROLL: ("prompt.roll", 0b11111),
    **{Button[f"HOLD_{n}"]: (f"held.{n}", 1 << n - 1) for n in range(1, 6)},
    Button.LEFT: ("arrow.aces", 0b00011),
    Button.RIGHT: ("arrow.yahtzee", 0b11000),
    Button.SELECT: ("prompt.select", 0b01110),
    Button.NEW_GAME: ("prompt.game-over", 0b10001),
    Button.HIGH_SCORE: ("label.high-score", 0b10101),
}


class Glass:
    def __init__(self, build):
        self.design, self.samples = CompiledDesign(build), []

    def hold(self, buttons, seconds):
        self.design.set("buttons", buttons)
        rows = self.design.run(round(seconds * CLOCK_HZ), watch=PINS)
        ends = [cycle for cycle, _ in rows[1:]] + [self.design.cycle]
        for (cycle, pins), end in zip(rows, ends, strict=True):
            self.samples += [pins] * (end - cycle)

    def press(self, button, then=0.1):
        self.hold(button, 0.05)
        self.hold(0, then)

    @property
    def picture(self):
        return picture_of(tuple(self.samples[-FRAME:]))

    @property
    def dark(self):
        return BITS.keys() - lit_names(self.picture)

    @property
    def view(self):
        return read_view(self.picture, self.picture)

    @property
    def leds(self):
        return self.design.get("leds")


@pytest.fixture(scope="module")
def build():
    return Netlist.of(GlassHandheld(clock_hz=CLOCK_HZ)).build()


@pytest.fixture
def glass(build):
    return Glass(build)


@pytest.mark.parametrize("button", Button, ids=lambda button: button.name)
def test_any_button_at_power_up_lights_everything(glass, button):
    glass.press(button)
    assert (glass.dark, glass.leds) == (set(), 0)


def test_each_button_has_its_echo(glass):
    glass.press(Button.LEFT)
    for button, (segment, leds) in ECHOES.items():
        glass.hold(button, 0.1)
        assert (glass.dark, glass.leds) == ({segment}, leds)


def test_it_lasts_while_buttons_are_pressed_and_leaves_a_new_game_and_no_dc(glass):
    for button in [Button.ROLL, Button.ROLL, Button.SELECT, Button.SELECT, Button.ROLL]:
        glass.press(button, then=9.9)
        assert not glass.dark
    glass.hold(0, 0.4)
    assert (glass.view.dice, len(glass.view.open), glass.view.score) == ((), 13, 0)
    # The pins lag by a clock, so whole pairs of phases end one sample after a multiple of four.
    samples = glass.samples[: len(glass.samples) // 4 * 4 - 3]
    for place in [(0, 0), (2, 14), (0, 29), (3, 27)]:
        assert sum(volts(pins, *place) for pins in samples) == 0


def test_a_stuck_button_only_delays_the_game(glass):
    glass.hold(Button.LEFT, 10.4)
    glass.hold(Button.LEFT | Button.ROLL, 1)
    assert glass.view.rolls == 1


def test_without_it_the_leds_show_the_held_dice_until_sleep(glass):
    glass.hold(0, 0.01)
    glass.press(Button.ROLL, then=1)
    glass.press(Button.HOLD_1)
    glass.press(Button.HOLD_4, then=12)
    assert (glass.view.held, glass.leds) == ((1, 4), 0b01001)
    glass.hold(0, 19)
    assert (glass.samples[-1], glass.leds) == ((0, 0b1111, 0), 0)
