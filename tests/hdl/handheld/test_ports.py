from yahtzee_hdl import Buttons
from yahtzee_hdl.handheld.ports import BUTTON_PINS, buttons_layout


def test_the_buttons_are_in_the_order_that_flashed_boards_know():
    holds = [f"hold_{n}" for n in range(1, 6)]
    assert list(BUTTON_PINS) == [
        *("roll", *holds, "left", "right", "select", "new_game", "high_score", "hint")
    ]
    assert BUTTON_PINS["hold_1"] == ("btn_hold", 0)
    assert BUTTON_PINS["hold_5"] == ("btn_hold", 4)
    assert BUTTON_PINS["new_game"] == ("btn_new_game", 0)


def test_hint_is_there_only_with_a_coach():
    assert buttons_layout(coach=False) is Buttons
    assert buttons_layout(coach=True)["hint"].offset == 11
