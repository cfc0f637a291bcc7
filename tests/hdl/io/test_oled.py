"""The OLED, judged by what a model of its controller makes of the pins."""

import pytest

from tests.hdl.handheld.oled_rig import Rig
from tests.hdl.io.oled_models import MODELS
from tests.hdl.simulation import simulate
from tests.needs import needs
from yahtzee_hdl.io.oled import Artwork, OledDriver
from yahtzee_sim.handheld.device import BITS, Button
from yahtzee_sim.handheld.view import read_view

EVERYTHING = sum(BITS.values())


def view(picture):
    return read_view(picture, picture)


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize(("controller", "address"), [("ssd1306", 0x3C), ("sh1106", 0x3D)])
def test_the_picture_follows_the_face(controller, address):
    rig = Rig(controller, address=address)
    assert rig.settle() == rig.shown()
    assert view(rig.shown()).dice == ()
    rig.press(Button.ROLL, then=0.5)
    rig.press(Button.HOLD_2)
    rig.press(Button.SELECT)
    assert rig.settle() == rig.shown()
    shown = view(rig.shown())
    assert (len(shown.dice), shown.held, shown.roll_value) == (5, (2,), shown.dice.count(1))


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize(("controller", "address"), [("sh1106", 0x3C), ("ssd1306", 0x3D)])
def test_the_self_test_lights_every_segment(controller, address):
    rig = Rig(controller, address=address)
    rig.press(Button.SELECT, then=0.5)
    assert rig.shown() == EVERYTHING
    rig.design.set("buttons", Button.HOLD_4)
    rig.wait(0.08)
    assert rig.shown() == EVERYTHING - BITS["held.4"]


@pytest.mark.slow
@needs("compiled")
def test_the_game_runs_without_a_module_and_finds_one_that_comes_and_goes():
    rig = Rig(address=None)
    rig.wait(0.01)
    rig.press(Button.ROLL, then=0.5)
    for address, button, leds in [(0x3D, Button.HOLD_1, 0b00001), (0x3C, Button.HOLD_5, 0b10001)]:
        rig.press(button)
        assert rig.design.get("leds") == leds
        rig.plug(address)
        assert rig.settle() == rig.shown()
        rig.plug(None)


@pytest.mark.slow
@needs("compiled")
def test_dark_in_sleep_and_back_on_waking():
    rig = Rig(clock_hz=16384)  # a picture takes 2.5 s
    rig.wait(29.5)
    assert rig.model.picture()
    rig.wait(4)
    assert not rig.model.on
    rig.press(Button.NEW_GAME, then=3)
    assert view(rig.shown()).score == 0


@pytest.mark.slow
@needs("compiled")
@pytest.mark.parametrize(("controller", "mhz"), [("ssd1306", 12), ("sh1106", 25)])
def test_at_a_boards_clock(controller, mhz):
    """The bus is slowest at 25 MHz, and the same at 12 and 27. test_i2c.py has every pairing."""
    rig = Rig(controller, mhz * 1_000_000)
    assert rig.settle() == rig.shown()
    begun = rig.model.pictures_begun
    rig.wait(0.2)
    assert rig.model.pictures_begun - begun >= 7


def test_a_module_is_found_set_up_and_sent_its_first_columns():
    artwork = Artwork({(0, 0): (0, 1), (0, 1): (0, 2), (1, 7): (0, 1)}, printed={(2, 3)})
    driver = OledDriver(clock_hz=1000, tick_hz=1000, controller="ssd1306", artwork=artwork)
    model = MODELS["ssd1306"](0x3D)

    @simulate(driver)
    async def _(ctx):
        ctx.set(driver.tick, 1)
        ctx.set(driver.contents.segments, 0b010)
        for clock in range(2100):
            await ctx.tick()
            scl_oe, sda_oe = ctx.get(driver.scl_oe), ctx.get(driver.sda_oe)
            model.pins(clock * 1e6, 1 - scl_oe, 1 - sda_oe)
            ctx.set(driver.sda_i, not (sda_oe or model.acknowledging))

    assert model.pumping() and not model.on
    assert model.ram[0][:4] == bytes([0x01, 0x80, 0x08, 0x00])
