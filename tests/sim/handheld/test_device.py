from yahtzee_hdl.handheld.ports import BUTTON_PINS
from yahtzee_sim.handheld.device import Button


def test_the_buttons_are_the_gatewares_and_keep_their_values():
    assert [name.lower() for name in Button.__members__] == list(BUTTON_PINS)
    assert (Button.ROLL, Button.HOLD_5, Button.HIGH_SCORE, Button.HINT) == (1, 32, 1024, 2048)


def test_a_loop_and_an_inversion_cover_all_the_buttons():
    assert (len(Button), sum(Button), ~Button.ROLL) == (12, 4095, 4094)
